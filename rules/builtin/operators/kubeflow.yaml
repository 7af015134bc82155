# The training operator sets restartPolicy, ports and env on each replica's template.
kind: [kubeflow.org/PyTorchJob, kubeflow.org/TFJob, kubeflow.org/MPIJob, kubeflow.org/XGBoostJob, kubeflow.org/PaddleJob, kubeflow.org/JAXJob, kubeflow.org/MXJob]
fields:
  spec.(pytorchReplicaSpecs|tfReplicaSpecs|mpiReplicaSpecs|xgbReplicaSpecs|paddleReplicaSpecs|jaxReplicaSpecs|mxReplicaSpecs)[].template:
    embeds: core.v1.PodTemplateSpec
examples:
  cases:
    embedded/enum:
      - wrong: {spec: {pytorchReplicaSpecs: {Worker: {template: {spec: {containers: [{name: pytorch, imagePullPolicy: always}]}}}}}}
        right: {spec: {pytorchReplicaSpecs: {Worker: {template: {spec: {containers: [{name: pytorch, imagePullPolicy: Always}]}}}}}}
---
kind: kubeflow.org/Notebook
fields:
  spec.template.spec: {embeds: core.v1.PodSpec}
---
kind: [trainer.kubeflow.org/TrainingRuntime, trainer.kubeflow.org/ClusterTrainingRuntime]
fields:
  spec.template.spec.replicatedJobs[].template: {embeds: batch.v1.JobTemplateSpec}
