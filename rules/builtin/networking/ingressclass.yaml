type: networking.v1.IngressClass
nameFormat: dns-subdomain
fields:
  spec.controller: {required: true, maxLength: 250, format: domain-prefixed-path}
examples:
  base: {spec: {controller: example.com/ingress}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: NGINX}}}
    schema/required:
      - {wrong: {spec: {controller: null}}}
    format/domain-prefixed-path:
      - {wrong: {spec: {controller: nginx}}, right: {spec: {controller: k8s.io/ingress/nginx}}}
      - {wrong: {spec: {controller: Example.com/ingress}}}
      - {wrong: {spec: {controller: example.com/my ingress}}}
    schema/size:
      - wrong: {spec: {controller: {$concat: [example.com/, {$repeat: 239, text: a}]}}}
        right: {spec: {controller: {$concat: [example.com/, {$repeat: 238, text: a}]}}}
---
type: networking.v1.IngressClassParametersReference
use: ingress-reference
fields:
  scope: {default: Cluster, enum: [Cluster, Namespace]}
  namespace:
    - {when: {scope: Namespace}, required: true, format: dns-label}
    - {when: {scope: Cluster}, forbidden: true}
examples:
  in: networking.v1.IngressClass spec.parameters
  base: {kind: Settings, name: external}
  cases:
    schema/required:
      - {wrong: {kind: null}}
      - {wrong: {name: null}}
      - {wrong: {scope: Namespace}, right: {scope: Namespace, namespace: edge}}
    schema/enum:
      - {wrong: {scope: Namespaced}}
    schema/forbidden:
      - {wrong: {namespace: edge}}
    format/dns-label:
      - {wrong: {scope: Namespace, namespace: Edge}}
    format/dns-subdomain:
      - {wrong: {apiGroup: example.com/v1}}
    format/path-segment:
      - {wrong: {kind: v1/Settings}}
      - {wrong: {name: edge/external}}
