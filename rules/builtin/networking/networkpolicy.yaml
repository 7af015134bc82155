type: networking.v1.NetworkPolicy
nameFormat: dns-subdomain
fields:
  spec.policyTypes: {maxItems: 2}
  "spec.policyTypes[]": {enum: [Ingress, Egress]}
examples:
  base: {spec: {podSelector: {}}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: deny_all}}}
    schema/enum:
      - {wrong: {spec: {policyTypes: [ingress]}}, right: {spec: {policyTypes: [Ingress, Egress]}}}
    schema/size:
      - {wrong: {spec: {policyTypes: [Ingress, Egress, Ingress]}}, right: {spec: {policyTypes: [Ingress, Ingress]}}}
    format/label-value:
      - {wrong: {spec: {podSelector: {matchLabels: {app: "*"}}}}}
---
type: networking.v1.NetworkPolicyPort
fields:
  protocol: {enum: [TCP, UDP, SCTP]}
  port: {format: [port, port-name]}
  endPort:
    - id: networkpolicy/port-range
      explain: endPort closes a range that port opens, so port must be a number.
      message: endPort needs a port that is a number
      unless: {port: {is: integer}}
      forbidden: true
    - {format: port, min: {field: port}}
examples:
  in: networking.v1.NetworkPolicy spec.ingress[].ports[]
  base: {port: 8000}
  cases:
    schema/enum:
      - {wrong: {protocol: ICMP}, right: {protocol: SCTP}}
      - {in: "networking.v1.NetworkPolicy spec.egress[].ports[]", wrong: {protocol: ""}}
    format/port:
      - {wrong: {port: 0}, right: {port: null}}
      - {wrong: {endPort: 65536}, right: {endPort: 65535}}
    format/port-name:
      - {wrong: {port: "8000"}, right: {port: http}}
    schema/range:
      - {wrong: {endPort: 7999}, right: {endPort: 8000}}
    networkpolicy/port-range:
      - {wrong: {port: http, endPort: 9000}, right: {endPort: 9000}}
      - {wrong: {port: null, endPort: 9000}}
---
type: networking.v1.NetworkPolicyPeer
atLeastOneOf: [podSelector, namespaceSelector, ipBlock]
fields:
  ipBlock:
    id: networkpolicy/mixed-peer
    explain: A peer is either a range of addresses or a choice of Pods.
    message: a peer with a selector cannot have an ipBlock; start another list item for it
    when: [{podSelector: {set: true}}, {namespaceSelector: {set: true}}]
    forbidden: true
examples:
  in: networking.v1.NetworkPolicy spec.egress[].to[]
  base: {ipBlock: {cidr: 10.0.0.0/8}}
  cases:
    schema/union:
      - {wrong: {ipBlock: null}, right: {ipBlock: null, podSelector: {}, namespaceSelector: {}}}
      - {in: "networking.v1.NetworkPolicy spec.ingress[].from[]", wrong: {ipBlock: null}}
    networkpolicy/mixed-peer:
      - {wrong: {podSelector: {}}, right: {}}
    format/label-value:
      - {wrong: {ipBlock: null, podSelector: {matchLabels: {app: "*"}}}}
      - {wrong: {ipBlock: null, namespaceSelector: {matchLabels: {team: "*"}}}}
---
type: networking.v1.IPBlock
fields:
  cidr: {required: true, use: legacy-cidr}
  "except[]":
    - use: legacy-cidr
    - id: networkpolicy/except-outside
      explain: Each exception is a smaller range inside the block's cidr.
      message: "{value} is not a smaller range inside the block's cidr"
      inside: {field: cidr}
examples:
  in: networking.v1.NetworkPolicyPeer ipBlock
  base: {cidr: 10.0.0.0/8}
  cases:
    schema/required:
      - {wrong: {cidr: null}}
    format/cidr:
      - {since: "1.36", wrong: {except: [10.1.2.3]}}
    networkpolicy/except-outside:
      - {wrong: {except: [192.168.0.0/16]}, right: {except: [10.128.0.0/9]}}
      - {wrong: {except: [10.0.0.0/8]}}
      - {wrong: {cidr: "::/0", except: [10.0.0.0/8]}}
