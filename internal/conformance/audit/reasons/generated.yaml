- reason: status-only
  why: The strategy clears the status before validation.
  functions:
    - certificates/v1.Validate_CertificateSigningRequestStatus
    - core/v1.Validate_PersistentVolumeClaimStatus
    - core/v1.Validate_PodStatus
- reason: gate-off
  why: A Job's spec.scheduling is dropped while WorkloadWithJob is off.
  functions: [batch/v1.Validate_JobSchedulingConfiguration, helpers/scheduling/schedulingv1/workloadbuilder.Validate]
  places:
    batch/v1.Validate_JobSpec: [WorkloadWithJob]
- reason: gate-off
  why: A Pod's evictionResponders are dropped while EvictionRequestAPI is off.
  functions: [core/v1.Validate_EvictionResponder]
  places:
    core/v1.Validate_PodSpec: ["EvictionResponders:"]
- reason: gate-off
  why: A Node's podPreemptionPolicy is dropped while InPlacePodVerticalScalingSchedulerPreemption is off.
  functions: [core/v1.Validate_NodePodPreemptionPolicy]
  places:
    core/v1.Validate_NodeSpec: ["PodPreemptionPolicy:"]
- reason: gate-off
  why: It holds only where HPAScaleToZero, which is on by default, has been turned off.
  places:
    autoscaling/v?.Validate_HorizontalPodAutoscalerSpec: ['"HPAScaleToZero", false']
- reason: unreachable
  why: Defaulting has set replicas.
  places:
    core/v1.Validate_ReplicationControllerSpec: ["Replicas: validate.RequiredPointer"]
