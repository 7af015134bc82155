# KubeRay adds volumes, ports and probes to each group's template.
kind: ray.io/RayCluster
fields:
  spec: {use: ray-cluster}
examples:
  cases:
    embedded/port-name:
      - wrong: {spec: {headGroupSpec: {template: {spec: {containers: [{name: head, ports: [{containerPort: 8265, name: Dashboard}]}]}}}}}
        right: {spec: {headGroupSpec: {template: {spec: {containers: [{name: head, ports: [{containerPort: 8265, name: dashboard}]}]}}}}}
---
kind: ray.io/RayJob
fields:
  spec.rayClusterSpec: {use: ray-cluster}
  spec.submitterPodTemplate: {embeds: core.v1.PodTemplateSpec}
examples:
  cases:
    embedded/dns-label:
      - wrong: {spec: {rayClusterSpec: {workerGroupSpecs: [{template: {spec: {containers: [{name: Worker}]}}}]}}}
        right: {spec: {rayClusterSpec: {workerGroupSpecs: [{template: {spec: {containers: [{name: worker}]}}}]}}}
---
kind: ray.io/RayService
fields:
  spec.rayClusterConfig: {use: ray-cluster}
---
define: ray-cluster
fields:
  headGroupSpec.template: {embeds: core.v1.PodTemplateSpec}
  workerGroupSpecs[].template: {embeds: core.v1.PodTemplateSpec}
