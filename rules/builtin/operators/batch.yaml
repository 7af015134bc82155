# JobSet fills in restartPolicy and the volumes of its claim templates.
kind: jobset.x-k8s.io/JobSet
fields:
  spec.replicatedJobs[].template: {embeds: batch.v1.JobTemplateSpec}
examples:
  base: {apiVersion: jobset.x-k8s.io/v1alpha2}
  cases:
    embedded/range:
      - wrong: {spec: {replicatedJobs: [{name: workers, template: {spec: {parallelism: -1}}}]}}
        right: {spec: {replicatedJobs: [{name: workers, template: {spec: {parallelism: 4}}}]}}
---
# LeaderWorkerSet adds the volumes of its claim templates.
kind: leaderworkerset.x-k8s.io/LeaderWorkerSet
fields:
  spec.leaderWorkerTemplate.(leaderTemplate|workerTemplate): {embeds: core.v1.PodTemplateSpec}
  spec.leaderWorkerTemplate.volumeClaimTemplates[].spec: {embeds: core.v1.PersistentVolumeClaimSpec}
examples:
  cases:
    embedded/enum:
      - wrong: {spec: {leaderWorkerTemplate: {workerTemplate: {spec: {dnsPolicy: Cluster}}}}}
        right: {spec: {leaderWorkerTemplate: {workerTemplate: {spec: {dnsPolicy: ClusterFirst}}}}}
---
# KEDA sets restartPolicy where it is left out.
kind: keda.sh/ScaledJob
fields:
  spec.jobTargetRef: {embeds: batch.v1.JobSpec}
examples:
  base: {apiVersion: keda.sh/v1alpha1}
  cases:
    embedded/quantity:
      - wrong: {spec: {jobTargetRef: {template: {spec: {containers: [{name: app, resources: {limits: {memory: 1GB}}}]}}}}}
        right: {spec: {jobTargetRef: {template: {spec: {containers: [{name: app, resources: {limits: {memory: 1Gi}}}]}}}}}
---
kind: keda.sh/ScaledObject
fields:
  spec.advanced.horizontalPodAutoscalerConfig.behavior: {embeds: autoscaling.v2.HorizontalPodAutoscalerBehavior}
examples:
  base: {apiVersion: keda.sh/v1alpha1}
  cases:
    embedded/range:
      - wrong: {spec: {advanced: {horizontalPodAutoscalerConfig: {behavior: {scaleDown: {stabilizationWindowSeconds: 7200}}}}}}
        right: {spec: {advanced: {horizontalPodAutoscalerConfig: {behavior: {scaleDown: {stabilizationWindowSeconds: 600}}}}}}
