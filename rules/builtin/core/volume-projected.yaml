type: core.v1.ProjectedVolumeSource
fields:
  defaultMode: {when: {.: {set: true}}, use: file-mode}
  defaultUser: {gate: AtomicWriteVolumeUserFields, format: unix-id}
rules:
  - id: volume/same-path
    explain: The sources of a projected volume share one folder, so each file needs a path of its own.
    unique:
      across:
        - sources[].(secret|configMap|downwardAPI).items[].path
        - sources[].clusterTrustBundle.path
        - sources[].podCertificate.(credentialBundlePath|keyPath|certificateChainPath)
  - id: volume/overlapping-paths
    severity: warning
    disjointPaths:
      - sources[].(secret|configMap|downwardAPI).items[].path
      - sources[].(clusterTrustBundle|serviceAccountToken).path
      - sources[].podCertificate.(credentialBundlePath|keyPath|certificateChainPath)
examples:
  in: core.v1.Volume projected
  base: {}
  cases:
    volume/file-mode:
      - wrong: {defaultMode: 644}
    volume/same-path:
      - wrong: {sources: [{configMap: {name: a, items: [{key: a, path: a}]}}, {secret: {name: b, items: [{key: b, path: a}]}}]}
        right: {sources: [{configMap: {name: a, items: [{key: a, path: a}]}}, {secret: {name: b, items: [{key: b, path: b}]}}]}
      - wrong: {sources: [{configMap: {name: a, items: [{key: a, path: a}, {key: b, path: a}]}}]}
      - wrong: {sources: [{downwardAPI: {items: {$repeat: 2, item: {path: a, fieldRef: {fieldPath: metadata.name}}}}}]}
      - {wrong: {sources: {$repeat: 2, item: {clusterTrustBundle: {name: roots, path: a}}}}, since: "1.37"}
      - wrong: {sources: {$repeat: 2, item: {podCertificate: {signerName: example.com/pods, keyType: ED25519, credentialBundlePath: a, keyPath: a, certificateChainPath: a}}}}
        since: "1.37"
    volume/overlapping-paths:
      - wrong: {sources: [{configMap: {name: a, items: [{key: a, path: a}]}}, {secret: {name: b, items: [{key: b, path: a/b}]}}]}
---
type: core.v1.VolumeProjection
atMostOneOf: [secret, configMap, downwardAPI, serviceAccountToken, clusterTrustBundle, podCertificate]
fields:
  (secret|configMap):
    fields:
      name: {required: true}
  serviceAccountToken:
    fields:
      path: {required: true, use: file-path}
      expirationSeconds: {use: token-lifetime}
      user: {gate: AtomicWriteVolumeUserFields, format: unix-id}
  clusterTrustBundle: {gate: ClusterTrustBundleProjection}
  podCertificate: {gate: PodCertificateRequest}
rules:
  - id: volume/empty-projection
    severity: warning
    explain: An entry of sources that names nothing adds no file. Its fields are often indented one level too little.
    unless: [{clusterTrustBundle: {written: true}}, {podCertificate: {written: true}}]
    message: this source is empty, so it adds no file; name a secret, configMap or other source in it, or remove it
    atLeastOneOf: [secret, configMap, downwardAPI, serviceAccountToken]
examples:
  in: core.v1.ProjectedVolumeSource sources[]
  base: {}
  cases:
    schema/union:
      - wrong: {secret: {name: a}, configMap: {name: b}}
    schema/required:
      - wrong: {secret: {}}
      - wrong: {configMap: {}}
      - wrong: {downwardAPI: {items: [{fieldRef: {fieldPath: metadata.name}}]}}
    volume/empty-projection:
      - wrong: {}
        right: {downwardAPI: {}}
---
define: token-lifetime
min: 600
max: 4294967296
examples:
  in: core.v1.Pod spec
  base: {serviceAccountName: app, containers: [{name: app, image: nginx}]}
  cases:
    schema/range:
      - wrong: {volumes: [{name: token, projected: {sources: [{serviceAccountToken: {path: token, expirationSeconds: 599}}]}}]}
        right: {volumes: [{name: token, projected: {sources: [{serviceAccountToken: {path: token, expirationSeconds: 600}}]}}]}
      - wrong: {volumes: [{name: token, projected: {sources: [{serviceAccountToken: {path: token, expirationSeconds: 4294967297}}]}}]}
    schema/required:
      - wrong: {volumes: [{name: token, projected: {sources: [{serviceAccountToken: {}}]}}]}
    format/relative-path:
      - wrong: {volumes: [{name: token, projected: {sources: [{serviceAccountToken: {path: /token}}]}}]}
---
type: core.v1.ClusterTrustBundleProjection
exactlyOneOf: [name, signerName]
fields:
  name: {format: trust-bundle-reference}
  signerName: {format: signer-name}
  labelSelector: {when: {name: {set: true}}, forbidden: true}
  path: {required: true, use: file-path}
  user: {gate: AtomicWriteVolumeUserFields, format: unix-id}
examples:
  in: core.v1.VolumeProjection clusterTrustBundle
  since: "1.37"
  base: {name: roots, path: ca.crt}
  cases:
    schema/union:
      - wrong: {name: null}
        right: {name: null, signerName: example.com/pods, labelSelector: {}}
      - wrong: {signerName: example.com/pods}
    format/trust-bundle-reference:
      - wrong: {name: Roots}
        right: {name: "example.com:pods:roots"}
      - wrong: {name: ""}
      - wrong: {name: "example.com:pods:Roots"}
    format/signer-name:
      - wrong: {name: null, signerName: ""}
      - wrong: {name: null, signerName: pods}
    format/label-value:
      - wrong: {name: null, signerName: example.com/pods, labelSelector: {matchLabels: {tier: "a b"}}}
    schema/forbidden:
      - wrong: {labelSelector: {}}
    schema/required:
      - wrong: {path: null}
    format/relative-path:
      - wrong: {path: /ca.crt}
---
define: format/trust-bundle-reference
noun: the name of a ClusterTrustBundle
explain: A ClusterTrustBundle is named with a DNS subdomain. If it has a signer, the signer's name comes first, with colons for slashes.
message: "write one such as roots or example.com:signer:roots"
pattern: '^([^/]+:)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
not: {pattern: "[^:]{254}$"}
---
type: core.v1.PodCertificateProjection
atLeastOneOf: [credentialBundlePath, keyPath, certificateChainPath]
use: pod-signer
fields:
  keyType: {required: true, enum: [RSA3072, RSA4096, ECDSAP256, ECDSAP384, ECDSAP521, ED25519]}
  (credentialBundlePath|keyPath|certificateChainPath): {use: file-path}
  user: {gate: AtomicWriteVolumeUserFields, format: unix-id}
  userAnnotations: {use: signer-annotations}
examples:
  in: core.v1.VolumeProjection podCertificate
  since: "1.37"
  base: {signerName: example.com/pods, keyType: ED25519, credentialBundlePath: bundle.pem}
  cases:
    schema/union:
      - wrong: {credentialBundlePath: null}
    schema/required:
      - wrong: {signerName: null}
      - wrong: {keyType: null}
    schema/enum:
      - wrong: {keyType: RSA2048}
    format/relative-path:
      - wrong: {credentialBundlePath: /bundle.pem}
      - wrong: {keyPath: /key.pem}
      - wrong: {certificateChainPath: /chain.pem}
    certificate/annotation-domain:
      - wrong: {userAnnotations: {team: shop}}
        right: {userAnnotations: {Example.com/Team: shop}}
    schema/size:
      - wrong: {userAnnotations: {example.com/note: {$repeat: 262144, text: a}}}
    schema/range:
      - wrong: {maxExpirationSeconds: 3599}
        right: {maxExpirationSeconds: 3600}
      - wrong: {maxExpirationSeconds: 7862401}
        right: {maxExpirationSeconds: 7862400}
    certificate/lifetime:
      - wrong: {signerName: kubernetes.io/pods, maxExpirationSeconds: 86401}
        right: {signerName: kubernetes.io/pods, maxExpirationSeconds: 86400}
