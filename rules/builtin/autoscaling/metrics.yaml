type: autoscaling.v2.MetricSpec
atMostOneOf: [resource, containerResource, pods, object, external]
fields:
  type: {required: true, enum: [Resource, ContainerResource, Pods, Object, External]}
  resource: {when: {type: Resource}, required: true}
  containerResource: {when: {type: ContainerResource}, required: true}
  pods: {when: {type: Pods}, required: true}
  object: {when: {type: Object}, required: true}
  external: {when: {type: External}, required: true}
examples:
  in: autoscaling.v2.HorizontalPodAutoscalerSpec metrics[]
  base: {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 80}}}
  cases:
    schema/required:
      - wrong: {type: null}
      - wrong: {resource: null}
      - wrong: {type: ContainerResource, resource: null}
      - wrong: {type: Pods}
      - wrong: {type: Object, resource: null}
      - wrong: {type: External, resource: null}
    schema/enum:
      - wrong: {type: Custom}
    schema/union:
      - wrong: {pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: 1}}}
---
type: autoscaling.v2.MetricTarget
fields:
  type: {required: true, enum: [Utilization, Value, AverageValue]}
  (value|averageValue): {above: 0}
  averageUtilization: {min: 1}
examples:
  in: autoscaling.v2.MetricSpec resource.target
  base: {type: Utilization, averageUtilization: 80}
  cases:
    schema/required:
      - wrong: {type: null}
    schema/enum:
      - wrong: {type: Average}
    schema/range:
      - wrong: {averageUtilization: 0}
        right: {averageUtilization: 150}
      - wrong: {value: 0}
      - wrong: {averageUtilization: null, averageValue: 0}
        right: {averageUtilization: null, averageValue: 1m}
---
type: autoscaling.v2.ResourceMetricSource
fields:
  name: {required: true}
  target: {exactlyOneOf: [averageUtilization, averageValue]}
examples:
  in: autoscaling.v2.MetricSpec resource
  base: {name: cpu, target: {type: Utilization, averageUtilization: 80}}
  cases:
    schema/required:
      - wrong: {name: null}
    schema/union:
      - wrong: {target: {averageUtilization: null}}
      - wrong: {target: {averageValue: 1}}
---
type: autoscaling.v2.ContainerResourceMetricSource
fields:
  name: {required: true, format: container-resource-name}
  container: {required: true, format: dns-label}
  target: {exactlyOneOf: [averageUtilization, averageValue]}
examples:
  in: autoscaling.v2.HorizontalPodAutoscalerSpec metrics[]
  base: {type: ContainerResource, containerResource: {name: cpu, container: app, target: {type: Utilization, averageUtilization: 80}}}
  cases:
    schema/required:
      - wrong: {containerResource: {name: null}}
      - wrong: {containerResource: {container: null}}
    format/container-resource-name:
      - wrong: {containerResource: {name: gpu}}
        right: {containerResource: {name: memory}}
    format/dns-label:
      - wrong: {containerResource: {container: App}}
    schema/union:
      - wrong: {containerResource: {target: {averageUtilization: null}}}
      - wrong: {containerResource: {target: {averageValue: 1}}}
---
type: autoscaling.v2.MetricIdentifier
fields:
  name: {required: true, format: path-segment}
  selector: {typeRules: skip}
---
type: autoscaling.v2.PodsMetricSource
fields:
  target.averageValue: {required: true}
examples:
  in: autoscaling.v2.HorizontalPodAutoscalerSpec metrics[]
  base: {type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: 10}}}
  cases:
    schema/required:
      - wrong: {pods: {target: {averageValue: null, value: 10}}}
      - wrong: {pods: {metric: {name: null}}}
    format/path-segment:
      - wrong: {pods: {metric: {name: requests/s}}}
        right: {pods: {metric: {selector: {matchLabels: {path: /shop}}}}}
---
type: autoscaling.v2.ObjectMetricSource
fields:
  describedObject: {use: autoscaler-reference}
  target: {atLeastOneOf: [value, averageValue]}
examples:
  in: autoscaling.v2.HorizontalPodAutoscalerSpec metrics[]
  base: {type: Object, object: {describedObject: {kind: Service, name: web}, metric: {name: requests}, target: {type: Value, value: 10}}}
  cases:
    schema/required:
      - wrong: {object: {describedObject: {kind: null}}}
    autoscaler/target-api-version:
      - {wrong: {object: {describedObject: {apiVersion: a/b/c}}}, since: "1.34"}
    schema/union:
      - wrong: {object: {target: {value: null}}}
        right: {object: {target: {averageValue: 1}}}
---
type: autoscaling.v2.ExternalMetricSource
fields:
  target: {exactlyOneOf: [value, averageValue]}
examples:
  in: autoscaling.v2.HorizontalPodAutoscalerSpec metrics[]
  base: {type: External, external: {metric: {name: queue}, target: {type: Value, value: 10}}}
  cases:
    schema/union:
      - wrong: {external: {target: {value: null}}}
      - wrong: {external: {target: {averageValue: 1}}}
