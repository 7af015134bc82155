type: core.v1.Service
fields:
  status: {dropped: true}
rules:
  - {unlessGate: RelaxedServiceNameValidation, nameFormat: dns-1035-label}
  - {ifGate: RelaxedServiceNameValidation, nameFormat: dns-label}
  - {when: {metadata.annotations: {set: true}}, use: service-annotations}
examples:
  base: {spec: {ports: [{port: 80}]}}
  cases:
    format/dns-1035-label:
      - until: "1.35"
        wrong: {metadata: {name: 3scale}}
        right: {metadata: {name: scale3}}
    format/dns-label:
      - since: "1.36"
        wrong: {metadata: {name: web.shop}}
        right: {metadata: {name: 3scale}}
---
define: service-annotations
rules:
  - id: service/topology-annotations
    explain: topology-mode replaces topology-aware-hints, and a Service that has both must give them the same value.
    message: "{value} differs from the value of service.kubernetes.io/topology-mode; keep only that annotation"
    fields:
      "metadata.annotations[service.kubernetes.io/topology-aware-hints]":
        equals: {field: "^Service.metadata.annotations[service.kubernetes.io/topology-mode]"}
  - id: service/topology-hints
    severity: warning
    explain: The annotation topology-aware-hints is deprecated in favour of topology-mode.
    message: this annotation is deprecated; write service.kubernetes.io/topology-mode
    fields:
      "metadata.annotations[service.kubernetes.io/topology-aware-hints]": {forbidden: true}
  - unless: {spec.loadBalancerSourceRanges: {set: true}}
    fields:
      "metadata.annotations[service.beta.kubernetes.io/load-balancer-source-ranges]":
        - {unless: {^Service.spec.type: LoadBalancer}, forbidden: true}
        - {split: {by: ",", each: {use: legacy-cidr}}}
examples:
  in: core.v1.Service .
  cases:
    service/topology-annotations:
      - wrong: {metadata: {annotations: {service.kubernetes.io/topology-aware-hints: auto, service.kubernetes.io/topology-mode: Auto}}}
        right: {metadata: {annotations: {service.kubernetes.io/topology-aware-hints: Auto, service.kubernetes.io/topology-mode: Auto}}}
    service/topology-hints:
      - wrong: {metadata: {annotations: {service.kubernetes.io/topology-aware-hints: Auto}}}
        right: {metadata: {annotations: {service.kubernetes.io/topology-mode: Auto}}}
    schema/forbidden:
      - wrong: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.0/8}}}
        right: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: " "}}, spec: {type: LoadBalancer}}
    format/cidr:
      - since: "1.36"
        wrong: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8,"}}, spec: {type: LoadBalancer}}
        right: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8, 192.0.2.0/24"}}, spec: {type: LoadBalancer}}
    format/lenient-cidr:
      - until: "1.35"
        wrong: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.1}}, spec: {type: LoadBalancer}}
        right: {metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: 10.0.0.1/8}}, spec: {type: LoadBalancer}}
---
type: core.v1.ServiceSpec
fields:
  type: {default: ClusterIP, enum: [ClusterIP, NodePort, LoadBalancer, ExternalName]}
  selector: {use: labels}
  ports: [{unique: name}, {unique: [port, protocol]}]
  sessionAffinity: {enum: [None, ClientIP]}
  sessionAffinityConfig.clientIP.timeoutSeconds: {when: {^ServiceSpec.sessionAffinity: ClientIP}, min: 1, max: 86400}
  internalTrafficPolicy: {enum: [Cluster, Local]}
  externalTrafficPolicy: {when: &set {.: {set: true}}, use: external-traffic-policy}
  trafficDistribution: {when: *set, gate: ServiceTrafficDistribution, use: traffic-distribution}
  externalIPs: {when: *set, use: external-ips}
  loadBalancerIP: {when: *set, use: standard-ip}
  (loadBalancerClass|loadBalancerSourceRanges|allocateLoadBalancerNodePorts|healthCheckNodePort):
    {unless: {type: LoadBalancer}, forbidden: true}
rules:
  - {when: {"ports[1]": {set: true}}, use: named-ports}
  - {when: [{type: ExternalName}, {externalName: {set: true}}], use: external-name}
  - when: [{clusterIP: {set: true}}, {clusterIPs: {set: true}}, {ipFamilies: {set: true}}, {ipFamilyPolicy: {set: true}}]
    unless: {type: ExternalName}
    use: cluster-ips
  - {unless: [{type: ExternalName}, {clusterIP: None}], fields: {ports: {required: true}}}
  - {when: {type: LoadBalancer}, use: load-balancer}
  - {when: {"ports[].nodePort": {set: true}}, use: node-ports}
examples:
  in: core.v1.Service spec
  base: {ports: [{port: 80}]}
  cases:
    schema/enum:
      - {wrong: {type: Nodeport}, right: {type: NodePort}}
      - {wrong: {sessionAffinity: Cookie}, right: {sessionAffinity: ClientIP}}
      - {wrong: {internalTrafficPolicy: ""}, right: {internalTrafficPolicy: Local}}
    schema/required:
      - {wrong: {ports: null}, right: {ports: null, clusterIP: None}}
    schema/duplicate:
      - wrong: {ports: [{name: web, port: 80}, {name: web, port: 81}]}
      - wrong: {ports: [{name: a, port: 53}, {name: b, port: 53, protocol: TCP}]}
        right: {ports: [{name: a, port: 53}, {name: b, port: 53, protocol: UDP}]}
    schema/range:
      - wrong: {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 86401}}}
        right: {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 86400}}}
      - wrong: {sessionAffinity: ClientIP, sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}}
        right: {sessionAffinityConfig: {clientIP: {timeoutSeconds: 0}}}
    schema/forbidden:
      - {wrong: {loadBalancerClass: example.com/lb}, right: {type: LoadBalancer, loadBalancerClass: example.com/lb}}
      - {wrong: {loadBalancerSourceRanges: [10.0.0.0/8]}}
      - {wrong: {allocateLoadBalancerNodePorts: false}}
      - {wrong: {type: NodePort, externalTrafficPolicy: Local, healthCheckNodePort: 31999}}
    format/label-value:
      - {wrong: {selector: {app: my app}}}
    format/qualified-name:
      - {wrong: {selector: {my app: web}}}
---
type: core.v1.ServicePort
fields:
  name: {format: dns-label}
  port: {required: true, format: port}
  protocol: {default: TCP, enum: [TCP, UDP, SCTP]}
  targetPort: {unless: {targetPort: [0, ""]}, format: [port, port-name]}
  appProtocol: {format: qualified-name}
examples:
  in: core.v1.ServiceSpec ports[]
  base: {port: 80}
  cases:
    format/dns-label:
      - {wrong: {name: HTTP}, right: {name: longer-than-a-container-port}}
    schema/required:
      - {wrong: {port: null}}
    format/port:
      - {wrong: {port: 65536}, right: {port: 65535}}
      - {wrong: {targetPort: -1}, right: {targetPort: 0}}
    format/port-name:
      - {wrong: {targetPort: "8080"}, right: {targetPort: ""}}
    schema/enum:
      - {wrong: {protocol: HTTP}, right: {protocol: SCTP}}
    format/qualified-name:
      - {wrong: {appProtocol: ""}, right: {appProtocol: kubernetes.io/h2c}}
---
define: named-ports
id: service/port-names
explain: Where there are several ports, each needs a name, which pairs it with the same port of the endpoints.
message: each port needs a name when there is more than one
fields:
  "ports[]": {fields: {name: {required: true}}}
examples:
  in: core.v1.ServiceSpec .
  cases:
    service/port-names:
      - wrong: {ports: [{name: http, port: 80}, {port: 443}]}
        right: {ports: [{name: http, port: 80}, {name: https, port: 443}]}
