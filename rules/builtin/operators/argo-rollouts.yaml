# A Rollout makes ReplicaSets from its template, unless workloadRef lends it a Deployment's.
kind: argoproj.io/Rollout
fields:
  spec.template:
    - {when: {workloadRef: {set: true}}, embeds: core.v1.PodTemplateSpec}
    - {unless: {workloadRef: {set: true}}, embeds: {type: core.v1.PodTemplateSpec, complete: true}}
  spec.selector: {embeds: {type: meta.v1.LabelSelector, complete: true}}
examples:
  base:
    apiVersion: argoproj.io/v1alpha1
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}]
          volumes: [{name: data, emptyDir: {}}]
  cases:
    embedded/unknown-field:
      - wrong: {spec: {template: {spec: {volumes: [{name: data, emptydir: {}}]}}}}
        right: {}
    embedded/required:
      - wrong: {spec: {template: {spec: {containers: [{name: app}]}}}}
        right: {spec: {workloadRef: {kind: Deployment, name: web}, template: {spec: {containers: [{name: app}]}}}}
---
kind: argoproj.io/Experiment
fields:
  spec.templates[].template: {embeds: {type: core.v1.PodTemplateSpec, complete: true}}
examples:
  base: {apiVersion: argoproj.io/v1alpha1}
  cases:
    embedded/dns-label:
      - wrong: {spec: {templates: [{name: a, template: {spec: {containers: [{name: My_App, image: nginx}]}}}]}}
        right: {spec: {templates: [{name: a, template: {spec: {containers: [{name: my-app, image: nginx}]}}}]}}
---
kind: [argoproj.io/AnalysisTemplate, argoproj.io/ClusterAnalysisTemplate, argoproj.io/AnalysisRun]
fields:
  spec.metrics[].provider.job.spec: {embeds: batch.v1.JobSpec}
examples:
  base: {apiVersion: argoproj.io/v1alpha1}
  cases:
    embedded/range:
      - wrong: {spec: {metrics: [{name: smoke, provider: {job: {spec: {backoffLimit: -1}}}}]}}
        right: {spec: {metrics: [{name: smoke, provider: {job: {spec: {backoffLimit: 1}}}}]}}
