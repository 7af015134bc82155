kind: certificates.k8s.io/PodCertificateRequest
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  spec:
    use: pod-signer
    fields:
      (podName|serviceAccountName|nodeName): {required: true, format: dns-subdomain}
      (podUID|serviceAccountUID|nodeUID): {required: true, maxLength: 128}
      unverifiedUserAnnotations: {use: signer-annotations}
    rules:
      - id: certificate/pod-key
        explain: A request proves that it holds an Ed25519, ECDSA (P-256, P-384 or P-521) or RSA (3072 or 4096 bits) key, with a signed PKCS#10 request in DER. The API's older versions take a public key and its signature of the Pod's UID.
        check: pod-key
examples:
  since: "1.37"
  base:
    apiVersion: certificates.k8s.io/v1
    spec:
      signerName: example.com/issuer
      podName: web-0
      podUID: pod-uid
      serviceAccountName: web
      serviceAccountUID: account-uid
      nodeName: worker-1
      nodeUID: node-uid
      stubPKCS10Request: MH8wMwIBADAAMCowBQYDK2VwAyEAg5ArJxy9BbmOk6a5HCSa+qR793g6uM8pV6aSIw3d1umgADAFBgMrZXADQQCzpBLVDQiyqoiLq1GI8LBVb//0TRuFKQKECVsjUsJjXhK2JokcydheVoScTxN+sJNjMSPZMOkrqAE/vPrHf8gF
  cases:
    format/signer-name:
      - {wrong: {spec: {signerName: issuer}}}
    format/dns-subdomain:
      - {wrong: {metadata: {name: Web}}}
      - {wrong: {spec: {podName: Web, serviceAccountName: Web, nodeName: Worker}}}
    schema/required:
      - {wrong: {spec: {podUID: null, serviceAccountUID: null, nodeUID: null}}}
    schema/size:
      - wrong: {spec: {podUID: &long {$repeat: 129, text: a}, serviceAccountUID: *long, nodeUID: *long}}
        right: {spec: {podUID: {$repeat: 128, text: a}}}
    schema/range:
      - {wrong: {spec: {maxExpirationSeconds: 3599}}, right: {spec: {maxExpirationSeconds: 3600}}}
      - {wrong: {spec: {maxExpirationSeconds: 7862401}}, right: {spec: {maxExpirationSeconds: 7862400}}}
    certificate/lifetime:
      - wrong: {spec: {signerName: pods.kubernetes.io/issuer, maxExpirationSeconds: 86401}}
        right: {spec: {signerName: pods.kubernetes.io/issuer, maxExpirationSeconds: 86400}}
    certificate/annotation-domain:
      - wrong: {spec: {unverifiedUserAnnotations: {team: shop}}}
        right: {spec: {unverifiedUserAnnotations: {Example.com/Team: shop}}}
    certificate/pod-key:
      - {wrong: {spec: {stubPKCS10Request: null}}, right: {}}
      - {wrong: {spec: {stubPKCS10Request: aGk=}}}
      - {wrong: {spec: {stubPKCS10Request: {$repeat: 3414, text: AAAA}}}}
      - since: "1.35"
        gates: {PodCertificateRequest: true}
        wrong: {apiVersion: certificates.k8s.io/v1beta1, spec: {<<: &proven {stubPKCS10Request: null, pkixPublicKey: MCowBQYDK2VwAyEASATz/nBrARS9/NeTaMlvsdOfW4AIqYP/75hRCY8ABYM=, proofOfPossession: haybsXqqe1Tmry9NNvHYb13WfaMQNhQ8sSvEP2bPMFlIEzyNWz0LwkYNXypXMVoQLfBr555usKb+p+AnDuEvDA==}, podUID: another}}
        right: {apiVersion: certificates.k8s.io/v1beta1, spec: *proven}
      # An X25519 key, a broken signature, a P-224 key, and an RSA key of 1024 bits.
      - {wrong: {spec: {stubPKCS10Request: MH8wMwIBADAAMCowBQYDK2VuAyEASATz/nBrARS9/NeTaMlvsdOfW4AIqYP/75hRCY8ABYOgADAFBgMrZXADQQDLgV3zFZWbR7QRwiUZzUNzX+7Vco5ZUfAJCpGDDWulMtzKgYQhS27Njc3fD9EnyNOVx48AF+VdpvsfWZB/evAA}}}
      - {wrong: {spec: {stubPKCS10Request: MH8wMwIBADAAMCowBQYDK2VwAyEAg5ArJxy9BbmOk6a5HCSa+qR793g6uM8pV6aSIw3d1umgADAFBgMrZXADQQCzpBLVDQiyqoiLq1GI8LBVb//0TRuFKQKECVsjUsJjXhK2JokcydheVoScTxN+sJNjMSPZMOkrqQE/vPrHf8gF}}}
      - {wrong: {spec: {stubPKCS10Request: MIGnMFcCAQAwADBOMBAGByqGSM49AgEGBSuBBAAhAzoABB0ZTvz+hEVu8gIXqzYNWbsvcio91YhYRuVv3rnDRnD4NYvDGvZvUI21G+Mumc7t9Qu4mln2Z1OdoAAwCgYIKoZIzj0EAwIDQAAwPQIcNQSyjXS6GmvaaHZzpakDhPCdSrj6l8bzx6jO+wIdAM605v7f04kGAwcWGcRJmcdmye0N2wZIbpLSN2w=}}}
      - {wrong: {spec: {stubPKCS10Request: MIIBPzCBqQIBADAAMIGfMA0GCSqGSIb3DQEBAQUAA4GNADCBiQKBgQDYi4WFrjp4oH6zTRz4rmRnJWyM+IAvtWKvwGx3mD0F7Sz0hPGoRW9DNNrTLCQ2pF2ZREmAHYA9DmzfN7dZjiwl7CkHYkJoMjf2wmgPS2UtQb2upu1PT+Ob03rhba6pQUQTYdO/l4hn29cMQGT35OP0jsZghgKVm/7+e3PrinuQ7wIDAQABoAAwDQYJKoZIhvcNAQELBQADgYEAG2gDJIigIoizcCtOw+PwlO9unC8yYS0AvseJtWPnuIbmzxcyasTAJ7Tmsz15mDQgN+jWJUMcY8da32Omp9ducCH5xchExGtZpJfBb5LFoJCBM4UJr4p0twDIk9qj5inPB/mBkcX8KNPWaJ/ac+79ok698UOQ2ZcK2tlwati+LxU=}}}
---
define: pod-signer
fields:
  signerName: {required: true, format: signer-name}
  maxExpirationSeconds:
    - {min: 3600, max: 7862400}
    - id: certificate/lifetime
      explain: Kubernetes' own signers issue a Pod's certificate for a day at most. Others may go up to 91 days.
      message: "{value} is more than the 86400 seconds that a kubernetes.io signer allows"
      when: {signerName: {pattern: '^([^/]*\.)?kubernetes\.io/'}}
      max: 86400
---
define: signer-annotations
maxTotalLength: 262144
keys:
  - format: annotation-key
  - id: certificate/annotation-domain
    explain: Each key starts with a domain, so that a signer can tell its own annotations from those of others.
    message: "{value} needs a domain, as in example.com/team"
    contains: /
