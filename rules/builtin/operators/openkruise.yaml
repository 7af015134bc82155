# These add the volumes of their claim templates, or default parts of the template.
kind: [apps.kruise.io/CloneSet, apps.kruise.io/StatefulSet, apps.kruise.io/BroadcastJob]
fields:
  spec.template: {embeds: core.v1.PodTemplateSpec}
  spec.volumeClaimTemplates[].spec: {embeds: core.v1.PersistentVolumeClaimSpec}
examples:
  base: {apiVersion: apps.kruise.io/v1alpha1}
  cases:
    embedded/type:
      - wrong: {spec: {template: {spec: {containers: [{name: app, env: [{name: DEBUG, value: true}]}]}}}}
        right: {spec: {template: {spec: {containers: [{name: app, env: [{name: DEBUG, value: "true"}]}]}}}}
---
kind: apps.kruise.io/DaemonSet
fields:
  spec.template: {embeds: {type: core.v1.PodTemplateSpec, complete: true}}
---
kind: apps.kruise.io/AdvancedCronJob
fields:
  spec.template.jobTemplate: {embeds: batch.v1.JobTemplateSpec}
  spec.template.broadcastJobTemplate.spec.template: {embeds: core.v1.PodTemplateSpec}
---
kind: apps.kruise.io/UnitedDeployment
fields:
  spec.template.(statefulSetTemplate|advancedStatefulSetTemplate|cloneSetTemplate|deploymentTemplate).spec.template:
    embeds: core.v1.PodTemplateSpec
---
# A SidecarSet's containers have fields of Kruise's own, so only its volumes are declared.
kind: apps.kruise.io/SidecarSet
fields:
  spec.volumes[]: {embeds: core.v1.Volume}
