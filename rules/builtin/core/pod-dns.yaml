define: pod-own-dns
id: pod/no-name-server
explain: With dnsPolicy None a Pod inherits no resolver settings, so dnsConfig has to name a server.
message: dnsPolicy None needs at least one address in dnsConfig.nameservers
fields:
  dnsConfig.nameservers: {required: true}
examples:
  in: core.v1.PodSpec .
  base: {dnsPolicy: None}
  cases:
    pod/no-name-server:
      - wrong: {dnsConfig: {searches: [example.com]}}
        right: {dnsConfig: {nameservers: [10.0.0.10]}}
      - wrong: {dnsConfig: null}
---
type: core.v1.PodDNSConfig
fields:
  nameservers: {maxItems: 3}
  nameservers[]: {use: legacy-ip}
  searches:
    - maxItems: 32
    - id: pod/search-list-length
      explain: The search domains share one line of resolv.conf, which may take 2048 characters with the spaces between them.
      message: the search domains take more than 2048 characters together
      when: {searches: {minItems: 9}}
      cel: size(self.join(' ')) <= 2048
  searches[]:
    - {ifGate: RelaxedDNSSearchValidation, format: relaxed-search-domain}
    - {unlessGate: RelaxedDNSSearchValidation, format: search-domain}
  options[].name: {required: true}
examples:
  in: core.v1.PodSpec dnsConfig
  base: {nameservers: [10.0.0.10]}
  cases:
    schema/size:
      - wrong: {nameservers: {$repeat: 4, item: 10.0.0.$i}}
        right: {nameservers: {$repeat: 3, item: 10.0.0.$i}}
      - wrong: {searches: {$repeat: 33, item: zone-$i.example.com}}
        right: {searches: {$repeat: 32, item: zone-$i.example.com}}
    format/ip:
      - {since: "1.36", wrong: {nameservers: [dns.example.com]}}
    pod/search-list-length:
      - wrong: {searches: {$repeat: 9, item: {$repeat: 227, text: a}}}
        right: {searches: {$repeat: 9, item: {$repeat: 226, text: a}}}
    format/search-domain:
      - {until: "1.32", wrong: {searches: [_tcp.example.com]}, right: {searches: [example.com.]}}
    format/relaxed-search-domain:
      - {since: "1.33", wrong: {searches: [Example.com]}, right: {searches: [_tcp.example.com., .]}}
    schema/required:
      - wrong: {options: [{value: "2"}]}
---
type: core.v1.HostAlias
fields:
  ip: {required: true, use: legacy-ip}
  hostnames[]: {format: dns-subdomain}
examples:
  in: core.v1.PodSpec hostAliases[]
  base: {ip: 10.0.0.1, hostnames: [db.example.com]}
  cases:
    schema/required:
      - wrong: {ip: null}
    format/ip:
      - {since: "1.36", wrong: {ip: 10.0.0.256}}
    format/dns-subdomain:
      - wrong: {hostnames: [DB]}
