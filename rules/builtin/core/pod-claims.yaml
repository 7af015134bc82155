type: core.v1.PodResourceClaim
fields:
  name: {required: true, format: dns-label}
  (resourceClaimName|resourceClaimTemplateName): {format: dns-subdomain}
  source:
    exactlyOneOf: [resourceClaimName, resourceClaimTemplateName]
    fields:
      (resourceClaimName|resourceClaimTemplateName): {format: dns-subdomain}
rules:
  - {since: "1.31", exactlyOneOf: [resourceClaimName, resourceClaimTemplateName]}
examples:
  in: core.v1.PodSpec resourceClaims[]
  since: "1.34"
  base: {name: gpu, resourceClaimName: shared-gpu}
  cases:
    schema/required:
      - wrong: {name: null}
    format/dns-label:
      - wrong: {name: gpu.large}
    format/dns-subdomain:
      - wrong: {resourceClaimName: GPU}
      - wrong: {resourceClaimName: null, resourceClaimTemplateName: ""}
    schema/union:
      - wrong: {resourceClaimName: null}
      - wrong: {resourceClaimTemplateName: gpu}
---
define: container-claims
fields:
  claims: {unique: [name, request]}
  claims[].request: {format: dns-label}
  claims[].name:
    - required: true
    - id: pod/unknown-claim
      explain: A container uses a device claim by the name that the Pod's resourceClaims give it.
      refersTo: ^PodSpec.resourceClaims[].name
  claims[?request].name:
    id: pod/claim-and-request
    explain: A container uses either the whole of a claim, or some of its requests.
    message: the whole of claim {value} is already listed; remove that entry or this one
    notAmong: ^ResourceRequirements.claims[?!request].name
examples:
  in: core.v1.PodSpec .
  since: "1.34"
  base: {resourceClaims: [{name: gpu, resourceClaimName: shared-gpu}]}
  cases:
    pod/unknown-claim:
      - wrong: {containers: [{name: app, image: cuda, resources: {claims: [{name: shared-gpu}]}}]}
        right: {containers: [{name: app, image: cuda, resources: {claims: [{name: gpu}]}}]}
    schema/required:
      - wrong: {containers: [{name: app, image: cuda, resources: {claims: [{}]}}]}
    format/dns-label:
      - wrong: {containers: [{name: app, image: cuda, resources: {claims: [{name: gpu, request: Big}]}}]}
    schema/duplicate:
      - wrong: {containers: [{name: app, image: cuda, resources: {claims: [{name: gpu}, {name: gpu}]}}]}
      - wrong: {containers: [{name: app, image: cuda, resources: {claims: [{name: gpu, request: a}, {name: gpu, request: a}]}}]}
    pod/claim-and-request:
      - wrong: {containers: [{name: app, image: cuda, resources: {claims: [{name: gpu, request: a}, {name: gpu}]}}]}
        right: {containers: [{name: app, image: cuda, resources: {claims: [{name: gpu, request: a}, {name: gpu, request: b}]}}]}
