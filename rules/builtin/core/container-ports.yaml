type: core.v1.ContainerPort
fields:
  name: {format: port-name}
  containerPort: {required: true, format: port}
  hostPort: {format: port}
  protocol: {default: TCP, enum: [TCP, UDP, SCTP]}
  hostIP:
    id: pod/host-ip-without-port
    severity: warning
    explain: hostIP says which of the node's addresses a hostPort listens on, and does nothing without one.
    message: hostIP has no effect without a hostPort
    when: {hostPort: 0, ^PodSpec.hostNetwork: false}
    forbidden: true
examples:
  in: core.v1.Container ports[]
  base: {containerPort: 80}
  cases:
    schema/required:
      - wrong: {containerPort: 0}
    format/port:
      - wrong: {containerPort: 65536}
        right: {containerPort: 65535}
      - wrong: {hostPort: -1}
        right: {hostPort: 0}
    format/port-name:
      - wrong: {name: HTTP}
        right: {name: http}
      - wrong: {name: {$repeat: 16, text: a}}
    schema/enum:
      - wrong: {protocol: tcp}
    pod/host-ip-without-port:
      - wrong: {hostIP: 127.0.0.1}
        right: {hostIP: 127.0.0.1, hostPort: 8080}
---
define: pod-ports
unique: {across: "containers[].ports[]", by: [hostPort, protocol, hostIP]}
rules:
  - id: pod/repeated-port
    severity: warning
    explain: A Pod's containers share one network, so only one of them can listen on a port. Server-side apply refuses a port that one container lists twice.
    message: port {value} is already listed in this Pod, whose containers share one network
    unique: {across: "(initContainers|containers)[].ports[]", by: [containerPort, protocol]}
  - id: pod/repeated-port-name
    severity: warning
    explain: A Service that selects a port by name reaches only the first port of that name in the Pod.
    message: another port of this Pod is named {value}, and a Service reaches only the first
    unique: {across: "(initContainers|containers)[].ports[]", by: [name]}
examples:
  in: core.v1.PodSpec containers
  cases:
    schema/duplicate:
      - wrong:
          - {name: app, image: nginx, ports: [{containerPort: 80, hostPort: 80}]}
          - {name: proxy, image: envoy, ports: [{containerPort: 81, hostPort: 80}]}
    pod/repeated-port:
      - wrong: [{name: app, image: nginx, ports: [{containerPort: 80}]}, {name: proxy, image: envoy, ports: [{containerPort: 80}]}]
        right: [{name: app, image: nginx, ports: [{containerPort: 80}]}, {name: proxy, image: envoy, ports: [{containerPort: 81}]}]
    pod/repeated-port-name:
      - wrong:
          - {name: app, image: nginx, ports: [{name: http, containerPort: 80}]}
          - {name: proxy, image: envoy, ports: [{name: http, containerPort: 81}]}
        right:
          - {name: app, image: nginx, ports: [{name: http, containerPort: 80}]}
          - {name: proxy, image: envoy, ports: [{name: proxy, containerPort: 81}]}
