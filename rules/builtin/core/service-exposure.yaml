define: external-traffic-policy
rules:
  - id: service/internal-only
    explain: externalTrafficPolicy steers traffic that arrives by a node port, a load balancer or an external IP. A Service with none of them cannot have it.
    message: externalTrafficPolicy needs type NodePort or LoadBalancer, or externalIPs
    unless: [{^ServiceSpec.type: [NodePort, LoadBalancer]}, {^ServiceSpec.type: ClusterIP, ^ServiceSpec.externalIPs: {set: true}}]
    forbidden: true
  - enum: [Cluster, Local]
examples:
  in: core.v1.ServiceSpec .
  cases:
    service/internal-only:
      - wrong: {externalTrafficPolicy: Local}
        right: {externalTrafficPolicy: Local, type: NodePort}
      - wrong: {externalTrafficPolicy: Cluster}
        right: {externalTrafficPolicy: Cluster, externalIPs: [192.0.2.1]}
    schema/enum:
      - wrong: {type: NodePort, externalTrafficPolicy: local}
---
define: traffic-distribution
rules:
  - {unlessGate: PreferSameTrafficDistribution, enum: [PreferClose]}
  - {ifGate: PreferSameTrafficDistribution, enum: [PreferSameZone, PreferSameNode, PreferClose]}
  - id: service/prefer-close
    severity: warning
    explain: PreferClose is a deprecated name for PreferSameZone.
    message: PreferClose is deprecated; write PreferSameZone, which means the same
    since: "1.35"
    differs: PreferClose
examples:
  in: core.v1.ServiceSpec trafficDistribution
  cases:
    schema/enum:
      - {since: "1.31", until: "1.33", wrong: PreferSameZone, right: PreferClose}
      - {since: "1.34", wrong: Nearest, right: PreferSameNode}
    service/prefer-close:
      - {since: "1.35", wrong: PreferClose, right: PreferSameZone}
---
define: external-ips
rules:
  - fields:
      "[]": [{use: legacy-ip}, {format: endpoint-ip}]
  - id: service/external-ips
    severity: warning
    explain: externalIPs is deprecated, and some clusters route nothing to these addresses.
    message: externalIPs is deprecated; use a LoadBalancer Service or a Gateway
    since: "1.36"
    unless: [{^ServiceSpec.type: ExternalName}, {^ServiceSpec.clusterIP: None}]
    forbidden: true
examples:
  in: core.v1.ServiceSpec externalIPs
  cases:
    format/ip:
      - {since: "1.36", wrong: [192.0.2.01]}
      - {since: "1.36", wrong: ["::ffff:192.0.2.1"]}
      - {since: "1.36", wrong: [example.com]}
    format/lenient-ip:
      - {until: "1.35", wrong: [example.com], right: [192.0.2.01]}
    format/endpoint-ip:
      - {wrong: [0.0.0.0], right: [192.0.2.1]}
      - {wrong: ["::1"]}
      - {wrong: [169.254.1.1]}
      - {wrong: [224.0.0.1], right: [224.0.1.1]}
    service/external-ips:
      - {since: "1.36", wrong: [192.0.2.1], right: []}
---
define: external-name
rules:
  - when: {type: ExternalName}
    fields:
      (clusterIP|clusterIPs|ipFamilies|ipFamilyPolicy): {forbidden: true}
      externalName: {required: true, format: absolute-dns-subdomain}
  - id: service/ignored-field
    severity: warning
    explain: The server stores this field, but it has no effect on this sort of Service.
    fields:
      externalName:
        unless: {type: ExternalName}
        message: externalName has no effect unless type is ExternalName
        forbidden: true
      externalIPs:
        when: {type: ExternalName}
        message: externalIPs has no effect when type is ExternalName
        forbidden: true
examples:
  in: core.v1.ServiceSpec .
  base: {type: ExternalName, externalName: db.example.com}
  cases:
    schema/required:
      - {wrong: {externalName: null}, right: {ports: null}}
    format/absolute-dns-subdomain:
      - {wrong: {externalName: "db.example.com:5432"}, right: {externalName: db.example.com.}}
      - {wrong: {externalName: .}}
    schema/forbidden:
      - {wrong: {clusterIP: None}}
      - {wrong: {ipFamilies: [IPv4]}}
      - {wrong: {ipFamilyPolicy: SingleStack}}
    service/ignored-field:
      - {wrong: {type: ClusterIP, ports: [{port: 80}]}, right: {}}
      - {wrong: {externalIPs: [192.0.2.1]}}
---
define: load-balancer
fields:
  loadBalancerClass: {format: qualified-name}
  "loadBalancerSourceRanges[]": [{split: {each: {use: legacy-cidr}}}, {until: "1.32", use: standard-cidr}]
  healthCheckNodePort:
    - {unless: {externalTrafficPolicy: Local}, forbidden: true}
    - {format: port, use: node-port}
    - id: service/node-port-clash
      message: "{value} is already the nodePort of a port"
      notAmong: "ports[].nodePort"
  "ports[].port":
    id: service/kubelet-port
    explain: Before 1.33 a load balancer could not use port 10250, on which every node's kubelet listens.
    message: a LoadBalancer Service cannot use the kubelet's port, 10250, before 1.33
    until: "1.32"
    differs: 10250
examples:
  in: core.v1.ServiceSpec .
  base: {type: LoadBalancer, ports: [{port: 80}]}
  cases:
    format/qualified-name:
      - {wrong: {loadBalancerClass: ""}, right: {loadBalancerClass: internal}}
    format/cidr:
      - since: "1.36"
        wrong: {loadBalancerSourceRanges: [10.1.2.3/8]}
        right: {loadBalancerSourceRanges: [" 10.0.0.0/8 "]}
    format/lenient-cidr:
      - until: "1.35"
        wrong: {loadBalancerSourceRanges: [10.1.2.3]}
        right: {loadBalancerSourceRanges: [" 10.1.2.3/8 "]}
    schema/forbidden:
      - wrong: {healthCheckNodePort: 31999}
        right: {healthCheckNodePort: 31999, externalTrafficPolicy: Local}
    format/port:
      - wrong: {healthCheckNodePort: 65536, externalTrafficPolicy: Local}
    service/node-port-clash:
      - wrong: {healthCheckNodePort: 31999, externalTrafficPolicy: Local, ports: [{port: 80, nodePort: 31999}]}
    service/kubelet-port:
      - {until: "1.32", wrong: {ports: [{port: 10250}]}, right: {ports: [{port: 10251}]}}
---
define: node-ports
fields:
  "ports[].nodePort":
    - id: service/node-port-type
      explain: Only a NodePort or LoadBalancer Service opens ports on the nodes.
      message: nodePort needs type NodePort or LoadBalancer
      when: {^ServiceSpec.type: ClusterIP}
      forbidden: true
    - {when: {^ServiceSpec.type: [NodePort, LoadBalancer]}, use: node-port}
  ports:
    id: service/node-port-clash
    explain: A node port leads to one port of the Service. Two entries can share it only if they have the same port and different protocols.
    rules:
      - unique: [nodePort, protocol]
      - when: {^ServiceSpec.type: [NodePort, LoadBalancer], ".[?protocol!=TCP].nodePort": {set: true}}
        message: two entries with different ports have the same nodePort
        cel: self.all(a, self.all(b, a.?nodePort.orValue(0) == 0 || a.nodePort != b.?nodePort.orValue(0) || a.?port == b.?port))
examples:
  in: core.v1.ServiceSpec .
  base: {type: NodePort, ports: [{port: 80}]}
  cases:
    service/node-port-type:
      - wrong: {type: null, ports: [{port: 80, nodePort: 30080}]}
        right: {ports: [{port: 80, nodePort: 30080}]}
    service/node-port-clash:
      - wrong: {ports: [{name: a, port: 53, nodePort: 30053}, {name: b, port: 54, nodePort: 30053, protocol: UDP}]}
        right: {ports: [{name: a, port: 53, nodePort: 30053}, {name: b, port: 53, nodePort: 30053, protocol: UDP}]}
      - wrong: {ports: [{name: a, port: 53, nodePort: 30053}, {name: b, port: 54, nodePort: 30053}]}
      - wrong: {type: ExternalName, externalName: a.example, ports: [{name: a, port: 53, nodePort: 1}, {name: b, port: 54, nodePort: 1}]}
    service/node-port-range:
      - wrong: {ports: [{port: 80, nodePort: 8080}]}
        right: {ports: [{port: 80, nodePort: 30000}]}
      - wrong: {ports: [{port: 80, nodePort: 65536}]}
        right: {ports: [{port: 80, nodePort: 32767}]}
---
define: node-port
id: service/node-port-range
severity: warning
explain: A server refuses a node port outside its --service-node-port-range, which is 30000 to 32767 unless the cluster changes it. A dry run does not check this.
message: "{value} is outside 30000 to 32767, so a cluster with the default node port range refuses it"
min: 30000
max: 32767
