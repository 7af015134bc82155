define: cluster-ips
fields:
  ipFamilies: {unique: true}
  "ipFamilies[]": {enum: [IPv4, IPv6]}
  ipFamilyPolicy: {enum: [SingleStack, PreferDualStack, RequireDualStack]}
rules:
  - {when: {clusterIP: None}, use: headless}
  - {when: {clusterIP: {set: true}}, unless: {clusterIP: None}, use: fixed-cluster-ip}
  - when: [{clusterIPs: {set: true}}, {"ipFamilies[1]": {set: true}}]
    use: dual-stack
examples:
  in: core.v1.ServiceSpec .
  cases:
    schema/enum:
      - {wrong: {ipFamilies: [ipv4]}, right: {ipFamilies: [IPv4]}}
      - {wrong: {ipFamilyPolicy: DualStack}, right: {ipFamilyPolicy: PreferDualStack}}
    schema/duplicate:
      - wrong: {ipFamilyPolicy: PreferDualStack, ipFamilies: [IPv4, IPv4]}
---
define: headless
fields:
  clusterIP:
    id: service/headless-type
    explain: A node port or load balancer forwards to the cluster IP, which a headless Service lacks.
    message: a NodePort or LoadBalancer Service cannot be headless; remove clusterIP, or make the type ClusterIP
    when: {type: [NodePort, LoadBalancer]}
    forbidden: true
  "clusterIPs[1]": {when: {^ServiceSpec.clusterIP: None}, forbidden: true}
rules:
  - id: service/ignored-field
    severity: warning
    message: "{field} has no effect on a headless Service"
    since: "1.34"
    when: {type: ClusterIP}
    fields:
      (loadBalancerIP|externalIPs): {forbidden: true}
      sessionAffinity: {differs: ClientIP}
examples:
  in: core.v1.ServiceSpec .
  base: {clusterIP: None, ports: [{port: 80}]}
  cases:
    service/headless-type:
      - {wrong: {type: NodePort}, right: {type: ClusterIP}}
      - {wrong: {type: LoadBalancer}}
    schema/forbidden:
      - {wrong: {clusterIPs: [None, 10.96.7.7]}, right: {clusterIPs: [None]}}
    service/ignored-field:
      - {since: "1.34", wrong: {sessionAffinity: ClientIP}, right: {sessionAffinity: None}}
      - {since: "1.34", wrong: {externalIPs: [192.0.2.1]}}
      - {since: "1.34", wrong: {loadBalancerIP: 192.0.2.1}}
---
define: fixed-cluster-ip
fields:
  clusterIP:
    - id: service/headless-spelling
      explain: Only the exact word None makes a Service headless.
      message: '{value} is not an IP address; write "None" for a headless Service'
      not: {pattern: "^(?i:none)$"}
    - use: legacy-ip
    - {when: {"ipFamilies[0]": IPv4}, format: lenient-ipv4}
    - {when: {"ipFamilies[0]": IPv6}, format: lenient-ipv6}
    - id: service/cluster-ip-range
      severity: warning
      explain: A server refuses a fixed cluster IP outside its range for Services, which each cluster chooses. kubeadm's default is 10.96.0.0/12.
      message: "{value} is outside 10.96.0.0/12, the usual range for Services; a cluster refuses it unless its own range holds it"
      help: remove clusterIP to let the server choose one
      unless: {clusterIP: {contains: ":"}}
      inside: 10.96.0.0/12
  "clusterIPs[1]":
    - use: legacy-ip
    - {when: {"^ServiceSpec.ipFamilies[1]": IPv4}, format: lenient-ipv4}
    - {when: {"^ServiceSpec.ipFamilies[1]": IPv6}, format: lenient-ipv6}
  clusterIPs: {use: one-per-family}
examples:
  in: core.v1.ServiceSpec .
  base: {clusterIP: 10.96.7.7, ports: [{port: 80}]}
  cases:
    service/headless-spelling:
      - {wrong: {clusterIP: none}, right: {clusterIP: None}}
    format/ip:
      - {since: "1.36", wrong: {clusterIP: 10.96.7}}
      - {since: "1.36", wrong: {ipFamilyPolicy: PreferDualStack, clusterIPs: [10.96.7.7, None]}}
    format/lenient-ip:
      - {until: "1.35", wrong: {clusterIP: 10.96.7}}
    format/lenient-ipv4:
      - {wrong: {clusterIP: "fd00::77", ipFamilies: [IPv4]}, right: {ipFamilies: [IPv4]}}
    format/lenient-ipv6:
      - {wrong: {ipFamilies: [IPv6]}}
    network/one-per-family:
      - wrong: {ipFamilyPolicy: PreferDualStack, clusterIPs: [10.96.7.7, 10.96.7.8]}
      - wrong: {ipFamilyPolicy: PreferDualStack, clusterIPs: [10.96.7.7, "fd00::77", 10.96.7.8]}
    service/cluster-ip-range:
      - {wrong: {clusterIP: 10.0.0.10}, right: {}}
---
define: dual-stack
rules:
  - id: service/first-cluster-ip
    explain: clusterIPs is the longer form of clusterIP. It needs clusterIP beside it, with the value of its first entry.
    when: {clusterIPs: {set: true}}
    fields:
      clusterIP: {required: true}
      "clusterIPs[0]": {equals: {field: ^ServiceSpec.clusterIP}}
  - id: service/single-stack
    explain: A Service has one IP family unless ipFamilyPolicy asks for two. Only a headless Service with no selector has two by default.
    message: a second entry needs ipFamilyPolicy PreferDualStack or RequireDualStack
    unless:
      - ipFamilyPolicy: [PreferDualStack, RequireDualStack]
      - {ipFamilyPolicy: {set: false}, clusterIP: None, selector: {set: false}}
    fields:
      "(clusterIPs|ipFamilies)[1]": {forbidden: true}
examples:
  in: core.v1.ServiceSpec .
  cases:
    service/first-cluster-ip:
      - wrong: {clusterIPs: [10.96.7.7]}
        right: {clusterIPs: [10.96.7.7], clusterIP: 10.96.7.7}
      - wrong: {clusterIPs: [10.96.7.8], clusterIP: 10.96.7.7}
    service/single-stack:
      - wrong: {ipFamilies: [IPv4, IPv6]}
        right: {ipFamilies: [IPv4, IPv6], clusterIP: None}
      - wrong: {ipFamilies: [IPv4, IPv6], clusterIP: None, selector: {app: web}}
      - wrong: {ipFamilyPolicy: SingleStack, clusterIP: 10.96.7.7, clusterIPs: [10.96.7.7, "fd00::77"]}
