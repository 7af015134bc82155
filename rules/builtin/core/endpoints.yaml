type: core.v1.Endpoints
nameFormat: dns-subdomain
examples:
  base: {subsets: [{addresses: [{ip: 192.0.2.1}]}]}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: My_DB}}, right: {metadata: {name: my.db}}}
---
type: core.v1.EndpointSubset
atLeastOneOf: [addresses, notReadyAddresses]
rules:
  - {when: {"ports[1]": {set: true}}, use: named-ports}
examples:
  in: core.v1.Endpoints subsets[]
  base: {addresses: [{ip: 192.0.2.1}]}
  cases:
    schema/union:
      - {wrong: {addresses: null}, right: {addresses: null, notReadyAddresses: [{ip: 192.0.2.1}]}}
    service/port-names:
      - {wrong: {ports: [{port: 80}, {name: https, port: 443}]}, right: {ports: [{port: 80}]}}
    format/endpoint-ip:
      - {wrong: {notReadyAddresses: [{ip: 127.0.0.1}]}}
---
type: core.v1.EndpointAddress
fields:
  ip: [{required: true, use: legacy-ip}, {format: endpoint-ip}]
  hostname: {format: dns-label}
  nodeName: {format: dns-subdomain}
examples:
  in: core.v1.EndpointSubset addresses[]
  base: {ip: 192.0.2.1}
  cases:
    schema/required:
      - {wrong: {ip: null}}
    format/ip:
      - {since: "1.36", wrong: {ip: db.example.com}}
    format/endpoint-ip:
      - {wrong: {ip: "fe80::1"}, right: {ip: "2001:db8::1"}}
    format/dns-label:
      - {wrong: {hostname: db.example}, right: {hostname: db}}
    format/dns-subdomain:
      - {wrong: {nodeName: ""}, right: {nodeName: node.example}}
---
type: core.v1.EndpointPort
fields:
  name: {format: dns-label}
  port: {required: true, format: port}
  protocol: {default: TCP, enum: [TCP, UDP, SCTP]}
  appProtocol: {format: qualified-name}
examples:
  in: core.v1.EndpointSubset ports[]
  base: {port: 80}
  cases:
    format/dns-label:
      - {wrong: {name: HTTP}, right: {name: http}}
    schema/required:
      - {wrong: {port: 0}}
    format/port:
      - {wrong: {port: 65536}, right: {port: 65535}}
    schema/enum:
      - {wrong: {protocol: tcp}, right: {protocol: UDP}}
    format/qualified-name:
      - {wrong: {appProtocol: http 2}, right: {appProtocol: http2}}
