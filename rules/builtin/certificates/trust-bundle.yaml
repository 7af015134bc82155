kind: certificates.k8s.io/ClusterTrustBundle
fields:
  spec.signerName: {format: signer-name}
  spec.trustBundle:
    - {required: true, maxLength: 1048576}
    - id: certificate/trust-anchors
      explain: A trust bundle is one or more distinct CA certificates, as PEM blocks without headers.
      check: trust-anchors
rules:
  - {unless: {spec.signerName: {set: true}}, nameFormat: dns-subdomain}
  - id: certificate/bundle-name
    explain: A signer's trust bundle is named for the signer, with colons for slashes. The signer example.com/issuer has names such as example.com:issuer:live.
    when: {spec.signerName: {set: true}}
    message: "the name must be the signer's name with colons for slashes, then a colon and a DNS subdomain"
    rules:
      - nameFormat: path-segment
      - fields:
          metadata.(name|generateName):
            cel: "self.startsWith(object.spec.signerName.replace('/', ':') + ':')"
          metadata.name:
            pattern: '^[^:]*:[^:]*:[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'
            not: {pattern: '[^:]{254}$'}
examples:
  since: "1.37"
  base:
    apiVersion: certificates.k8s.io/v1
    spec:
      trustBundle: &ca |
        -----BEGIN CERTIFICATE-----
        MIIBBDCBt6ADAgECAgEBMAUGAytlcDASMRAwDgYDVQQDEwdleGFtcGxlMB4XDTIz
        MTExNDIyMTMyMFoXDTQ2MDExOTE4NDAwMFowEjEQMA4GA1UEAxMHZXhhbXBsZTAq
        MAUGAytlcAMhAIOQKyccvQW5jpOmuRwkmvqke/d4OrjPKVemkiMN3dbpozIwMDAP
        BgNVHRMBAf8EBTADAQH/MB0GA1UdDgQWBBRN9rkpeYPsZEH1hLMel5yxhGU2PDAF
        BgMrZXADQQBUoDg8iGxNT+Rbj6Q0mVN5NGKkm0PLKDWqmDGCmRB3jBdSArj+ZKPu
        ODqjyK6thnRKpnZHWQfJv+T886CbzgwC
        -----END CERTIFICATE-----
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: "example.com:issuer:live"}}}
      - {wrong: {metadata: {name: Roots}}}
    certificate/bundle-name:
      - wrong: {metadata: {name: live}, spec: {signerName: example.com/issuer}}
        right: {metadata: {name: "example.com:issuer:live"}, spec: {signerName: example.com/issuer}}
      - wrong: {metadata: {name: "example.com:issuer:Live"}, spec: {signerName: example.com/issuer}}
      - wrong: {metadata: {name: null, generateName: live-}, spec: {signerName: example.com/issuer}}
        right: {metadata: {name: null, generateName: "example.com:issuer:live-"}, spec: {signerName: example.com/issuer}}
    format/signer-name:
      - {wrong: {metadata: {name: "issuer:live"}, spec: {signerName: issuer}}}
    schema/required:
      - {wrong: {spec: {trustBundle: ""}}}
    schema/size:
      - {wrong: {spec: {trustBundle: {$repeat: 1048577, text: a}}}}
    certificate/trust-anchors:
      - {wrong: {spec: {trustBundle: to come}}, right: {}}
      - {wrong: {spec: {trustBundle: {$concat: [*ca, *ca]}}}}
      - {wrong: {spec: {trustBundle: "-----BEGIN PUBLIC KEY-----\naGk=\n-----END PUBLIC KEY-----\n"}}}
      - {wrong: {spec: {trustBundle: "-----BEGIN CERTIFICATE-----\nNote: a\n\naGk=\n-----END CERTIFICATE-----\n"}}}
      - {wrong: {spec: {trustBundle: "-----BEGIN CERTIFICATE-----\naGk=\n-----END CERTIFICATE-----\n"}}}
      - wrong:
          spec:
            trustBundle: |
              -----BEGIN CERTIFICATE-----
              MIHQMIGDoAMCAQICAQEwBQYDK2VwMBIxEDAOBgNVBAMTB2V4YW1wbGUwHhcNMjMx
              MTE0MjIxMzIwWhcNNDYwMTE5MTg0MDAwWjASMRAwDgYDVQQDEwdleGFtcGxlMCow
              BQYDK2VwAyEASATz/nBrARS9/NeTaMlvsdOfW4AIqYP/75hRCY8ABYMwBQYDK2Vw
              A0EAIu9yKcyGsrrVospZTge3urZZ7JDqOo+0PO/IA0/Si/dXMqX2PUQPvDGfPpc4
              5q18DeYyPa32Y2W98WWirPQIBw==
              -----END CERTIFICATE-----
