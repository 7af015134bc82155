define: legacy-ip
rules:
  - {unlessGate: StrictIPCIDRValidation, format: lenient-ip}
  - {ifGate: StrictIPCIDRValidation, format: ip}
  - use: standard-ip
---
define: standard-ip
id: network/ip-spelling
severity: warning
explain: Programs disagree about an address that is not in its standard form. Kubernetes refuses leading zeros and mapped IPv4 addresses from 1.36.
format: canonical-ip
examples:
  in: core.v1.ServiceSpec loadBalancerIP
  cases:
    network/ip-spelling:
      - {wrong: "2001:DB8::1", right: "2001:db8::1"}
      - {wrong: 192.0.2.01, right: 192.0.2.1}
---
define: legacy-cidr
rules:
  - {unlessGate: StrictIPCIDRValidation, format: lenient-cidr}
  - {ifGate: StrictIPCIDRValidation, format: cidr}
  - use: standard-cidr
examples:
  in: networking.v1.IPBlock cidr
  cases:
    format/lenient-cidr:
      - {until: "1.35", wrong: 10.0.0.0, right: 10.0.0.1/8}
    format/cidr:
      - {since: "1.36", wrong: 10.0.0.0, right: 10.0.0.0/8}
      - {since: "1.36", wrong: 10.0.0.1/8}
      - {since: "1.36", wrong: 010.0.0.0/8}
      - {since: "1.36", wrong: "::ffff:10.0.0.0/104"}
    network/cidr-spelling:
      - {wrong: "2001:DB8::/64", right: "2001:db8::/64"}
      - {until: "1.35", wrong: 10.0.0.1/8}
---
define: standard-cidr
id: network/cidr-spelling
severity: warning
explain: Programs disagree about a range that is not in its standard form. From 1.36 Kubernetes refuses leading zeros, mapped IPv4 addresses, and an address that is not the first of its range.
format: canonical-cidr
---
define: one-per-family
id: network/one-per-family
explain: A dual-stack list has one IPv4 entry and one IPv6 entry, in either order.
maxItems: 2
rules:
  - when: {".[0]": &ipv6 {contains: ":", not: {prefix: "::ffff:"}}}
    message: "{value} is a second IPv6 entry; the other one must be IPv4"
    fields: {"[1]": {not: *ipv6}}
  - unless: {".[0]": *ipv6}
    message: "{value} is a second IPv4 entry; the other one must be IPv6"
    fields: {"[1]": *ipv6}
examples:
  in: core.v1.NodeSpec podCIDRs
  cases:
    network/one-per-family:
      - wrong: [10.244.0.0/24, 10.244.1.0/24]
        right: [10.244.0.0/24, "fd00:1::/64"]
      - wrong: [10.244.0.0/24, "fd00:1::/64", "fd00:2::/64"]
