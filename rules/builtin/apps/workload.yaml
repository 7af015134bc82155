define: replicated-pods
fields:
  minReadySeconds: {min: 0}
  selector:
    - required: true
    - id: workload/empty-selector
      explain: A selector with no terms would make the controller adopt every Pod in the namespace.
      message: the selector has no terms; list the template's labels under matchLabels
      atLeastOneOf: [matchLabels, matchExpressions]
  template: {use: long-running-template}
use: template-selector
examples:
  in: apps.v1.Deployment spec
  base: {selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}}
  cases:
    workload/empty-selector:
      - wrong: {selector: {matchLabels: null}}
        right: {selector: {matchLabels: null, matchExpressions: [{key: app, operator: Exists}]}}
    workload/selector-mismatch:
      - wrong: {selector: {matchLabels: {app: api}}}
        right: {template: {metadata: {labels: {tier: front}}}}
      - wrong: {template: {metadata: null}}
    workload/always-restart:
      - wrong: {template: {spec: {restartPolicy: Never}}}
        right: {template: {spec: {restartPolicy: Always}}}
    workload/no-deadline:
      - wrong: {template: {spec: {activeDeadlineSeconds: 60}}}
        right: {}
---
define: template-selector
id: workload/selector-mismatch
explain: A controller finds its Pods by its selector, so the labels of its Pod template must satisfy it.
fields:
  selector: {selects: template.metadata.labels}
---
define: long-running-template
fields:
  spec.restartPolicy:
    id: workload/always-restart
    explain: This controller keeps its Pods running. Work that ends belongs in a Job.
    message: "{value} would let the Pods end; write Always, or use a Job"
    equals: Always
  spec.activeDeadlineSeconds:
    id: workload/no-deadline
    explain: This controller keeps its Pods running, so they cannot have a deadline. Work that ends belongs in a Job.
    message: these Pods run until they are replaced; remove activeDeadlineSeconds, or use a Job
    forbidden: true
---
define: pod-name-prefix
id: workload/name-in-hostname
severity: warning
explain: A Pod's hostname comes from its workload's name. A dot in it reads as a domain, and it is cut at 63 characters.
message: "{value} goes into the hostnames of the Pods; use at most 63 characters and no dots"
format: dns-label
examples:
  in: apps.v1.Deployment metadata.name
  cases:
    workload/name-in-hostname:
      - wrong: web.v2
        right: web-v2
---
define: pod-count
min: 0
format: percent
examples:
  in: apps.v1.RollingUpdateDeployment maxSurge
  cases:
    schema/range:
      - wrong: -1
        right: 0
    format/percent:
      - wrong: "1"
        right: 200%
---
define: pod-share
use: pod-count
max: 100%
---
define: no-pods
anyOf: [{is: integer, max: 0}, {is: string, max: 0%}]
---
define: rollout-can-start
id: workload/stuck-rollout
explain: A rolling update must be allowed to stop an old Pod or to start an extra one, or it could never begin.
when: {maxSurge: {use: no-pods}}
message: maxUnavailable and maxSurge are both zero, so no Pod could be replaced; raise one of them
fields:
  maxUnavailable: {not: {use: no-pods}}
examples:
  in: apps.v1.DeploymentStrategy rollingUpdate
  base: {}
  cases:
    workload/stuck-rollout:
      - wrong: {maxSurge: 0, maxUnavailable: 0}
        right: {maxSurge: 1, maxUnavailable: 0}
      - wrong: {maxSurge: 0%, maxUnavailable: 0%}
        right: {maxSurge: 0%}
