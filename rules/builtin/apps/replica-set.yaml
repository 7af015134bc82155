type: apps.v1.ReplicaSet
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  metadata.name: {use: pod-name-prefix}
examples:
  base:
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Web}}
    workload/name-in-hostname:
      - wrong: {metadata: {name: web.v2}}
---
type: apps.v1.ReplicaSetSpec
use: replicated-pods
fields:
  replicas: {min: 0}
examples:
  in: apps.v1.ReplicaSet spec
  base:
    selector: {matchLabels: {app: web}}
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}
  cases:
    schema/required:
      - wrong: {selector: null}
    schema/range:
      - wrong: {replicas: -1}
        right: {replicas: 0}
      - wrong: {minReadySeconds: -1}
    schema/enum:
      - wrong: {selector: {matchExpressions: [{key: app, operator: Is}]}}
    workload/empty-selector:
      - wrong: {selector: {matchLabels: null}}
    workload/selector-mismatch:
      - wrong: {selector: {matchLabels: {app: api}}}
