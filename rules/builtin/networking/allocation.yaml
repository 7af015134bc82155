kind: networking.k8s.io/IPAddress
nameFormat: canonical-ip
fields:
  spec.parentRef:
    required: true
    fields:
      group: {format: dns-subdomain}
      (resource|name): {required: true, format: path-segment}
      namespace: {format: path-segment}
examples:
  since: "1.33"
  base:
    apiVersion: networking.k8s.io/v1
    metadata: {name: 192.0.2.1}
    spec: {parentRef: {resource: services, name: web}}
  cases:
    format/canonical-ip:
      - {wrong: {metadata: {name: web}}}
      - {wrong: {metadata: {name: "2001:db8:0::1"}}, right: {metadata: {name: "2001:db8::1"}}}
    schema/required:
      - {wrong: {spec: {parentRef: null}}}
      - {wrong: {spec: {parentRef: {resource: null}}}}
      - {wrong: {spec: {parentRef: {name: null}}}}
    format/dns-subdomain:
      - {wrong: {spec: {parentRef: {group: apps/v1}}}, right: {spec: {parentRef: {group: ""}}}}
    format/path-segment:
      - {wrong: {spec: {parentRef: {resource: services/status}}}}
      - {wrong: {spec: {parentRef: {name: shop/web}}}}
      - {wrong: {spec: {parentRef: {namespace: ..}}}}
---
kind: networking.k8s.io/ServiceCIDR
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  "spec.cidrs[]": {format: canonical-cidr}
  spec.cidrs: {required: true, use: one-per-family}
examples:
  since: "1.33"
  base: {apiVersion: networking.k8s.io/v1, spec: {cidrs: [10.112.0.0/16]}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: Extra}}}
    schema/required:
      - {wrong: {spec: {cidrs: []}}}
    format/canonical-cidr:
      - {wrong: {spec: {cidrs: [10.112.0.1/16]}}}
      - {wrong: {spec: {cidrs: ["FD00:1::/108"]}}, right: {spec: {cidrs: ["fd00:1::/108", 10.112.0.0/16]}}}
    network/one-per-family:
      - {wrong: {spec: {cidrs: [10.112.0.0/16, 10.113.0.0/16]}}}
      - {wrong: {spec: {cidrs: [10.112.0.0/16, "fd00:1::/108", 10.113.0.0/16]}}}
