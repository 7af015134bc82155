type: autoscaling.v1.HorizontalPodAutoscaler
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  spec: {required: true}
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
