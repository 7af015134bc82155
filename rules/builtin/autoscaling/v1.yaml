type: autoscaling.v1.HorizontalPodAutoscaler
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  "metadata.annotations[autoscaling.alpha.kubernetes.io/metrics]": {check: autoscaler-metrics}
  "metadata.annotations[autoscaling.alpha.kubernetes.io/behavior]": {check: autoscaler-behavior}
examples:
  base: {spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 5}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Web}}
    schema/required:
      - wrong: {spec: null}
      - wrong: {spec: {maxReplicas: 0}}
    schema/range:
      - wrong: {spec: {targetCPUUtilizationPercentage: 0}}
        right: {spec: {targetCPUUtilizationPercentage: 150}}
      - wrong: {spec: {minReplicas: 6}}
      - wrong: {spec: {minReplicas: -1, maxReplicas: -1}}
    autoscaler/scale-to-zero:
      - wrong: {spec: {minReplicas: 0}}
        right:
          metadata: {annotations: {autoscaling.alpha.kubernetes.io/metrics: '[{"type": "External", "external": {"metricName": "queue", "targetValue": 1}}]'}}
          spec: {minReplicas: 0}
        since: "1.37"
---
type: autoscaling.v1.HorizontalPodAutoscalerSpec
use: autoscaler
fields:
  targetCPUUtilizationPercentage: {min: 1}
  minReplicas:
    when: {minReplicas: 0}
    unless: {"^.metadata.annotations[autoscaling.alpha.kubernetes.io/metrics]": {contains: ['"Object"', '"External"']}}
    use: no-scale-to-zero
---
describe: autoscaler/annotation
explain: >-
  autoscaling/v1 holds further metrics, and the scaling behavior, as JSON in annotations.
  The server converts them to the fields of autoscaling/v2 and validates those.
examples:
  in: autoscaling.v1.HorizontalPodAutoscaler metadata.annotations[autoscaling.alpha.kubernetes.io/metrics]
  cases:
    autoscaler/annotation:
      - wrong: '[{"type": "Pods", "pods": {"metricName": "requests"}}]'
        right: '[{"type": "Pods", "pods": {"metricName": "requests", "targetAverageValue": "10"}}]'
      - wrong: '[{"type": "Resource", "resource": {"name": "memory"}}]'
        right: '[{"type": "Resource", "resource": {"name": "memory", "targetAverageUtilization": 80}}]'
      - wrong: '[{"type": "ContainerResource", "containerResource": {"name": "cpu", "targetAverageValue": 1}}]'
        right: '[{"type": "ContainerResource", "containerResource": {"name": "cpu", "container": "app", "targetAverageValue": 0.5}}]'
      - wrong: '[{"type": "External", "external": {"metricName": "queue", "targetValue": 1, "targetAverageValue": 1}}]'
      - wrong: '[{"type": "Object", "object": {"metricName": "requests", "targetValue": 1}}]'
        right: '[{"type": "Object", "object": {"target": {"kind": "Service", "name": "web"}, "metricName": "requests", "targetValue": 1}}]'
      - wrong: &average '[{"type": "Object", "object": {"target": {"kind": "Service", "name": "web"}, "metricName": "requests", "averageValue": 1}}]'
        until: "1.35"
      - {right: *average, since: "1.36"}
      - in: autoscaling.v1.HorizontalPodAutoscaler metadata.annotations[autoscaling.alpha.kubernetes.io/behavior]
        wrong: '{"ScaleUp": {"StabilizationWindowSeconds": 60}}'
        right: '{"ScaleUp": {"Policies": [{"Type": "Pods", "Value": 1, "PeriodSeconds": 15}]}}'
---
describe: autoscaler/ignored-annotation
severity: warning
explain: The server discards a metrics or behavior annotation that it cannot decode, and the autoscaler runs without it.
examples:
  in: autoscaling.v1.HorizontalPodAutoscaler metadata.annotations[autoscaling.alpha.kubernetes.io/metrics]
  cases:
    autoscaler/ignored-annotation:
      - wrong: '{"type": "Resource"}'
        right: "[]"
      - wrong: '[{"type": "Pods", "pods": {"metricName": "requests", "targetAverageValue": "ten"}}]'
