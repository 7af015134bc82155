type: autoscaling.v2.HorizontalPodAutoscaler
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
examples:
  base: {spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 5}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Web}}
---
type: autoscaling.v2.HorizontalPodAutoscalerSpec
use: autoscaler
fields:
  minReplicas: {when: {minReplicas: 0}, unless: {"metrics[].type": [Object, External]}, use: no-scale-to-zero}
examples:
  in: autoscaling.v2.HorizontalPodAutoscaler spec
  base: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 5}
  cases:
    schema/required:
      - wrong: {maxReplicas: null}
      - wrong: {scaleTargetRef: {kind: null}}
      - wrong: {scaleTargetRef: {name: null}}
    schema/range:
      - wrong: {maxReplicas: -1}
        right: {maxReplicas: 1}
      - wrong: {minReplicas: -1}
      - wrong: {minReplicas: 6}
        right: {minReplicas: 5}
      - {wrong: {minReplicas: 0}, until: "1.36"}
    format/path-segment:
      - wrong: {scaleTargetRef: {kind: apps/Deployment}}
      - wrong: {scaleTargetRef: {name: shop/web}}
    autoscaler/target-group:
      - {wrong: {scaleTargetRef: {apiVersion: v1}}, right: {scaleTargetRef: {apiVersion: v1, kind: ReplicationController}}, since: "1.34"}
      - {wrong: {scaleTargetRef: {apiVersion: null}}, right: {scaleTargetRef: {apiVersion: apps/}}, since: "1.34"}
    autoscaler/target-api-version:
      - {wrong: {scaleTargetRef: {apiVersion: apps/v1/scale}}, right: {}, since: "1.34"}
    autoscaler/scale-to-zero:
      - wrong: {minReplicas: 0}
        right: {minReplicas: 0, metrics: [{type: External, external: {metric: {name: queue}, target: {type: Value, value: 1}}}]}
        since: "1.37"
---
define: autoscaler
fields:
  minReplicas: [{ifGate: HPAScaleToZero, min: 0}, {unlessGate: HPAScaleToZero, min: 1}]
  maxReplicas: [{required: true, min: 1}, {min: {field: minReplicas}}]
  scaleTargetRef:
    use: autoscaler-reference
    fields:
      apiVersion:
        id: autoscaler/target-group
        since: "1.34"
        explain: The autoscaler finds its target by API group and kind. ReplicationController is the only scalable kind with no group.
        unless: {kind: ReplicationController}
        message: the target's apiVersion needs its API group, as in apps/v1
        required: true
        pattern: "^[^/]+/"
---
define: autoscaler-reference
fields:
  (kind|name): {required: true, format: path-segment}
  apiVersion:
    id: autoscaler/target-api-version
    since: "1.34"
    explain: An apiVersion is a version, or a group and a version with one slash between them.
    message: "{value} has more than one slash; write GROUP/VERSION, as in apps/v1"
    not: {pattern: "(?s)/.*/"}
---
define: no-scale-to-zero
id: autoscaler/scale-to-zero
ifGate: HPAScaleToZero
explain: With no Pods there are no Pod or resource metrics, so only an Object or External metric could scale the workload up again.
message: scaling to zero needs an Object or External metric; add one, or write 1
min: 1
---
type: autoscaling.v2.HPAScalingRules
fields:
  stabilizationWindowSeconds: {min: 0, max: 3600}
  selectPolicy: {enum: [Max, Min, Disabled]}
  tolerance: {gate: HPAConfigurableTolerance, min: 0}
  policies: {when: {policies: {written: true}}, required: true, message: "policies is empty; list a policy, or leave it out for the default ones"}
  policies[]:
    fields:
      type: {required: true, enum: [Pods, Percent]}
      value: {required: true, min: 1}
      periodSeconds: {required: true, min: 1, max: 1800}
examples:
  in: autoscaling.v2.HorizontalPodAutoscalerSpec behavior.scaleUp
  base: {}
  cases:
    schema/required:
      - wrong: {policies: []}
        right: {}
      - wrong: {policies: [{value: 1, periodSeconds: 15}]}
      - wrong: {policies: [{type: Pods, periodSeconds: 15}]}
      - wrong: {policies: [{type: Pods, value: 1}]}
    schema/enum:
      - wrong: {selectPolicy: Average}
        right: {selectPolicy: Disabled}
      - wrong: {policies: [{type: Replicas, value: 1, periodSeconds: 15}]}
    schema/range:
      - wrong: {stabilizationWindowSeconds: -1}
        right: {stabilizationWindowSeconds: 0}
      - wrong: {stabilizationWindowSeconds: 3601}
        right: {stabilizationWindowSeconds: 3600}
      - wrong: {stabilizationWindowSeconds: 3601}
        in: autoscaling.v2.HorizontalPodAutoscalerSpec behavior.scaleDown
      - wrong: {policies: [{type: Pods, value: -1, periodSeconds: 15}]}
      - wrong: {policies: [{type: Pods, value: 1, periodSeconds: 1801}]}
        right: {policies: [{type: Percent, value: 1, periodSeconds: 1800}]}
      - {wrong: {tolerance: -0.1}, right: {tolerance: 0}, since: "1.35"}
