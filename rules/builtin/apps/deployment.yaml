type: apps.v1.Deployment
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  metadata.name:
    # A hash can be shorter than usual, so only a name with no room for 5 characters of it is sure to fail.
    - id: embedded/replica-set-name
      until: "1.33"
      explain: A ReplicaSet is named after its Deployment, with a dash and a hash of up to 10 characters, and may have 253 in all.
      message: the name leaves no room for the hash in the names of its ReplicaSets; use at most 242 characters
      maxLength: 247
    - use: pod-name-prefix
  "metadata.annotations[deprecated.deployment.rollback.to]": {when: {.: {set: true}}, use: rollback-revision}
examples:
  base:
    spec:
      selector: {matchLabels: {app: web}}
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Web}}
        right: {status: {replicas: -1}}
    embedded/replica-set-name:
      - wrong: {metadata: {name: {$repeat: 253, text: a}}}
        right: {metadata: {name: {$repeat: 242, text: a}}}
        until: "1.33"
    deployment/rollback-revision:
      - wrong: {metadata: {annotations: {deprecated.deployment.rollback.to: last}}}
        right: {metadata: {annotations: {deprecated.deployment.rollback.to: "0"}}}
      - wrong: {metadata: {annotations: {deprecated.deployment.rollback.to: "-1"}}}
        right: {metadata: {annotations: {deprecated.deployment.rollback.to: ""}}}
---
define: rollback-revision
id: deployment/rollback-revision
explain: The server reads this annotation as the number of the revision to roll back to.
message: "{value} is not a revision; write a whole number, 0 or more"
anyOf: [{equals: ""}, {format: int64, not: {pattern: "^-0*[1-9]"}}]
---
type: apps.v1.DeploymentSpec
use: replicated-pods
fields:
  (replicas|revisionHistoryLimit): {min: 0}
  progressDeadlineSeconds:
    - {default: 600, min: 0}
    - id: deployment/progress-deadline
      explain: A rollout fails when it makes no progress for progressDeadlineSeconds (600 by default), and a Pod counts only after minReadySeconds.
      above: {field: minReadySeconds}
examples:
  in: apps.v1.Deployment spec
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
      - wrong: {revisionHistoryLimit: -1}
        right: {revisionHistoryLimit: 0}
      - wrong: {progressDeadlineSeconds: -1}
    schema/enum:
      - wrong: {selector: {matchExpressions: [{key: app, operator: Is}]}}
    deployment/progress-deadline:
      - wrong: {minReadySeconds: 30, progressDeadlineSeconds: 30}
        right: {minReadySeconds: 30, progressDeadlineSeconds: 31}
      - wrong: {minReadySeconds: 600}
        right: {minReadySeconds: 599}
      - wrong: {progressDeadlineSeconds: 0}
---
type: apps.v1.DeploymentStrategy
fields:
  type: {enum: [RollingUpdate, Recreate]}
  rollingUpdate: {when: {type: Recreate}, forbidden: true}
examples:
  in: apps.v1.DeploymentSpec strategy
  base: {}
  cases:
    schema/enum:
      - wrong: {type: BlueGreen}
        right: {type: ""}
    schema/forbidden:
      - wrong: {type: Recreate, rollingUpdate: {maxSurge: 1}}
        right: {type: Recreate}
      - wrong: {type: Recreate, rollingUpdate: {}}
---
type: apps.v1.RollingUpdateDeployment
fields:
  maxSurge: {use: pod-count}
  maxUnavailable: {use: pod-share}
use: rollout-can-start
examples:
  in: apps.v1.DeploymentStrategy rollingUpdate
  base: {}
  cases:
    schema/range:
      - wrong: {maxUnavailable: 101%}
        right: {maxUnavailable: 100%}
      - wrong: {maxUnavailable: -1}
        right: {maxUnavailable: 101}
    format/percent:
      - wrong: {maxUnavailable: half}
