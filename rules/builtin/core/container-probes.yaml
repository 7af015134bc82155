type: core.v1.Probe
exactlyOneOf: [exec, httpGet, tcpSocket, grpc]
fields:
  (initialDelaySeconds|timeoutSeconds|periodSeconds|successThreshold|failureThreshold): {min: 0}
  terminationGracePeriodSeconds: {min: 1}
examples:
  in: core.v1.Container livenessProbe
  base: {}
  cases:
    schema/union:
      - wrong: {periodSeconds: 5}
      - wrong: {exec: {command: [ok]}, httpGet: {port: 80}, tcpSocket: {port: 80}, grpc: {port: 80}}
    schema/range:
      - wrong: {grpc: {port: 80}, initialDelaySeconds: -1, timeoutSeconds: -1, periodSeconds: -1, failureThreshold: -1}
        right: {grpc: {port: 80}, initialDelaySeconds: 0, timeoutSeconds: 0, periodSeconds: 0, failureThreshold: 0}
      - wrong: {grpc: {port: 80}, successThreshold: -1}
      - wrong: {grpc: {port: 80}, terminationGracePeriodSeconds: 0}
---
type: core.v1.ExecAction
fields:
  command: {required: true}
examples:
  in: core.v1.Probe exec
  base: {command: [healthcheck]}
  cases:
    schema/required:
      - wrong: {command: []}
---
type: core.v1.HTTPGetAction
fields:
  port: {required: true, format: [port, port-name]}
  scheme: {enum: [HTTP, HTTPS]}
  httpHeaders[].name: {required: true, format: http-header-name}
  protocol: {gate: H2CContainerProbe, enum: [HTTP1, HTTP2]}
rules:
  - {when: {protocol: HTTP2}, fields: {scheme: {equals: HTTP}, host: {forbidden: true}}}
examples:
  in: core.v1.Probe httpGet
  base: {port: 80}
  cases:
    schema/required:
      - wrong: {port: null}
      - wrong: {httpHeaders: [{value: web}]}
    format/port:
      - wrong: {port: 65536}
    format/port-name:
      - wrong: {port: "80"}
        right: {port: http}
    format/http-header-name:
      - wrong: {httpHeaders: [{name: X_Probe, value: "1"}]}
        right: {httpHeaders: [{name: X-Probe}]}
    schema/enum:
      - wrong: {scheme: https}
      - {since: "1.37", gates: {H2CContainerProbe: true}, wrong: {protocol: HTTP3}}
    schema/value:
      - {since: "1.37", gates: {H2CContainerProbe: true}, wrong: {protocol: HTTP2, scheme: HTTPS}}
    schema/forbidden:
      - {since: "1.37", gates: {H2CContainerProbe: true}, wrong: {protocol: HTTP2, host: web}, right: {protocol: HTTP2}}
---
type: core.v1.TCPSocketAction
fields:
  port: {required: true, format: [port, port-name]}
examples:
  in: core.v1.Probe tcpSocket
  base: {port: 80}
  cases:
    schema/required:
      - wrong: {port: null}
    format/port:
      - wrong: {port: -1}
    format/port-name:
      - wrong: {port: my_port}
---
type: core.v1.GRPCAction
fields:
  port: {required: true, format: port}
  mode: {gate: GRPCContainerProbeTLS, enum: [Plaintext, TLS]}
examples:
  in: core.v1.Probe grpc
  base: {port: 9000}
  cases:
    schema/required:
      - wrong: {port: 0}
    format/port:
      - wrong: {port: 65536}
    schema/enum:
      - {since: "1.37", gates: {GRPCContainerProbeTLS: true}, wrong: {mode: tls}, right: {mode: TLS}}
