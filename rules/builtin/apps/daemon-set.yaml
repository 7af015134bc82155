type: apps.v1.DaemonSet
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  "metadata.annotations[deprecated.daemonset.template.generation]": {format: int64}
examples:
  base:
    spec:
      selector: {matchLabels: {app: agent}}
      template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: app, image: nginx}]}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Agent}}
        right: {metadata: {name: agent.v2}}
    format/int64:
      - wrong: {metadata: {annotations: {deprecated.daemonset.template.generation: first}}}
        right: {metadata: {annotations: {deprecated.daemonset.template.generation: "-1"}}}
---
type: apps.v1.DaemonSetSpec
use: replicated-pods
fields:
  revisionHistoryLimit: {min: 0}
examples:
  in: apps.v1.DaemonSet spec
  base:
    selector: {matchLabels: {app: agent}}
    template: {metadata: {labels: {app: agent}}, spec: {containers: [{name: app, image: nginx}]}}
  cases:
    schema/required:
      - wrong: {selector: null}
    schema/range:
      - wrong: {minReadySeconds: -1}
      - wrong: {revisionHistoryLimit: -1}
        right: {revisionHistoryLimit: 0}
    workload/empty-selector:
      - wrong: {selector: {matchLabels: null}}
    workload/selector-mismatch:
      - wrong: {selector: {matchLabels: {app: web}}}
    workload/always-restart:
      - wrong: {template: {spec: {restartPolicy: OnFailure}}}
    workload/no-deadline:
      - wrong: {template: {spec: {activeDeadlineSeconds: 60}}}
---
type: apps.v1.DaemonSetUpdateStrategy
fields:
  type: {enum: [RollingUpdate, OnDelete]}
  rollingUpdate: {when: {type: OnDelete}, typeRules: skip}
examples:
  in: apps.v1.DaemonSetSpec updateStrategy
  base: {}
  cases:
    schema/enum:
      - wrong: {type: Recreate}
        right: {type: OnDelete, rollingUpdate: {maxUnavailable: -1}}
---
type: apps.v1.RollingUpdateDaemonSet
fields:
  maxSurge: {default: 0, use: pod-share}
  maxUnavailable: {default: 1, use: pod-share}
rules:
  - use: rollout-can-start
  - id: daemon-set/surge-or-unavailable
    explain: A DaemonSet either starts the new Pod beside the old one or stops the old one first. maxUnavailable is 1 by default.
    unless: {maxUnavailable: {use: no-pods}}
    message: "a DaemonSet surges only when maxUnavailable is zero; add maxUnavailable: 0, or remove maxSurge"
    fields:
      maxSurge: {use: no-pods}
examples:
  in: apps.v1.DaemonSetUpdateStrategy rollingUpdate
  base: {}
  cases:
    schema/range:
      - wrong: {maxUnavailable: 101%}
        right: {maxUnavailable: 100%}
      - wrong: {maxUnavailable: 0, maxSurge: 101%}
      - wrong: {maxUnavailable: -1}
      - wrong: {maxUnavailable: 0, maxSurge: -1}
    workload/stuck-rollout:
      - wrong: {maxUnavailable: 0}
    daemon-set/surge-or-unavailable:
      - wrong: {maxSurge: 1}
        right: {maxSurge: 1, maxUnavailable: 0}
      - wrong: {maxSurge: 10%, maxUnavailable: 10%}
        right: {maxSurge: 0%, maxUnavailable: 10%}
