type: discovery.v1.EndpointSlice
nameFormat: dns-subdomain
fields:
  addressType:
    - {required: true, enum: [IPv4, IPv6, FQDN]}
    - id: endpointslice/fqdn
      severity: warning
      explain: FQDN endpoints are deprecated, and kube-proxy sends no traffic to them.
      message: the address type FQDN is deprecated; an ExternalName Service points at a name
      differs: FQDN
  endpoints: {maxItems: 1000}
  ports: [{maxItems: 20000}, {unique: name, help: give each port a name of its own}]
rules:
  - when: {addressType: IPv4}
    fields:
      "endpoints[].addresses[]": [{use: legacy-ip}, {format: lenient-ipv4}, {format: endpoint-ip}]
  - when: {addressType: IPv6}
    fields:
      "endpoints[].addresses[]": [{format: lenient-ipv6}, {since: "1.33", format: canonical-ip}, {format: endpoint-ip}]
  - when: {addressType: FQDN}
    fields:
      "endpoints[].addresses[]": {format: domain-name}
examples:
  base: {addressType: IPv4, endpoints: []}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: Web-1}}}
    schema/required:
      - {wrong: {addressType: null}}
    schema/enum:
      - {wrong: {addressType: IP}}
    endpointslice/fqdn:
      - {wrong: {addressType: FQDN}, right: {addressType: IPv6}}
    schema/size:
      - wrong: {endpoints: {$repeat: 1001, item: {addresses: [192.0.2.1]}}}
        right: {endpoints: {$repeat: 1000, item: {addresses: [192.0.2.1]}}}
      - wrong: {ports: {$repeat: 20001, item: {name: p$i}}}
    schema/duplicate:
      - {wrong: {ports: [{name: web}, {name: web}]}}
      - {wrong: {ports: [{port: 80}, {port: 443}]}, right: {ports: [{port: 80}, {name: https, port: 443}]}}
    format/ip:
      - {since: "1.36", wrong: {endpoints: [{addresses: [192.0.2.01]}]}}
    format/lenient-ipv4:
      - {wrong: {endpoints: [{addresses: ["2001:db8::1"]}]}}
    format/lenient-ipv6:
      - {wrong: {addressType: IPv6, endpoints: [{addresses: [192.0.2.1]}]}}
    format/canonical-ip:
      - since: "1.33"
        wrong: {addressType: IPv6, endpoints: [{addresses: ["2001:DB8::1"]}]}
        right: {addressType: IPv6, endpoints: [{addresses: ["2001:db8::1"]}]}
    format/endpoint-ip:
      - {wrong: {endpoints: [{addresses: [127.0.0.1]}]}}
      - {wrong: {addressType: IPv6, endpoints: [{addresses: ["::1"]}]}}
    format/domain-name:
      - wrong: {addressType: FQDN, endpoints: [{addresses: [db]}]}
        right: {addressType: FQDN, endpoints: [{addresses: [db.example.com.]}]}
      - wrong: {addressType: FQDN, endpoints: [{addresses: [db_1.example.com]}]}
      - wrong: {addressType: FQDN, endpoints: [{addresses: [""]}]}
      - wrong: {addressType: FQDN, endpoints: [{addresses: [{$concat: [{$repeat: 64, text: a}, .com]}]}]}
---
type: discovery.v1.Endpoint
fields:
  addresses: {required: true, maxItems: 100}
  hostname: {format: dns-label}
  nodeName: {format: dns-subdomain}
  deprecatedTopology: {dropped: true}
  hints.forNodes: {gate: PreferSameTrafficDistribution}
  hints.(forZones|forNodes): {maxItems: 8, unique: name}
  "hints.forZones[].name": {default: "", format: label-value}
  "hints.forNodes[]": {fields: {name: {required: true, format: dns-subdomain}}}
examples:
  in: discovery.v1.EndpointSlice endpoints[]
  base: {addresses: [192.0.2.1]}
  cases:
    schema/required:
      - {wrong: {addresses: []}}
      - {since: "1.34", wrong: {hints: {forNodes: [{}]}}}
    schema/size:
      - {wrong: {addresses: {$repeat: 101, item: 192.0.2.$i}}, right: {addresses: {$repeat: 100, item: 192.0.2.$i}}}
      - {wrong: {hints: {forZones: {$repeat: 9, item: {name: z$i}}}}, right: {hints: {forZones: {$repeat: 8, item: {name: z$i}}}}}
      - {since: "1.34", wrong: {hints: {forNodes: {$repeat: 9, item: {name: n$i}}}}}
    schema/duplicate:
      - {wrong: {hints: {forZones: [{name: a}, {name: a}]}}}
      - {wrong: {hints: {forZones: [{}, {}]}}, right: {hints: {forZones: [{}]}}}
      - {since: "1.34", wrong: {hints: {forNodes: [{name: a}, {name: a}]}}}
    format/dns-label:
      - {wrong: {hostname: ""}, right: {hostname: web-0}}
    format/dns-subdomain:
      - {wrong: {nodeName: Worker}}
      - {since: "1.34", wrong: {hints: {forNodes: [{name: Worker}]}}}
    format/label-value:
      - {wrong: {hints: {forZones: [{name: zone a}]}}, right: {deprecatedTopology: {zone: zone a}}}
---
type: discovery.v1.EndpointPort
fields:
  name: [{default: ""}, {unless: {name: ""}, format: dns-label}]
  protocol: {enum: [TCP, UDP, SCTP]}
  appProtocol: {format: qualified-name}
examples:
  in: discovery.v1.EndpointSlice ports[]
  base: {port: 80}
  cases:
    format/dns-label:
      - {wrong: {name: HTTP}, right: {name: ""}}
    schema/enum:
      - {wrong: {protocol: ""}, right: {protocol: UDP}}
    format/qualified-name:
      - {wrong: {appProtocol: http 2}}
