- reason: unreachable
  why: Defaulting, or the strategy's create step, fills the field in before validation.
  places:
    apps/validation.ValidateStatefulSetSpec: [field.Required(fldPath.Child("podManagementPolicy"), field.Required(fldPath.Child("updateStrategy")]
    apps/validation.ValidateDaemonSetUpdateStrategy: [strategy.RollingUpdate == nil]
    apps/validation.ValidateDeploymentStrategy: [strategy.RollingUpdate == nil]
    batch/validation.validateGeneratedSelector: ['UID == ""']
    batch/validation.validatePodFailurePolicyRuleOnPodConditions: ['pattern.Status == ""']
    batch/validation.validateConcurrencyPolicy: [field.Required]
    core/validation.ValidateHasLabel: ["!found"]
    core/validation.ValidateReplicationControllerSpec: [spec.Replicas == nil]
    core/validation.validateVolumeSource: [numVolumes == 0]
    core/validation.validateProjectionSources: [exp == nil]
    storage/validation.validateVolumeBindingMode: [mode == nil]
  functions:
    - storage/validation.validateAttachRequired
    - storage/validation.validatePodInfoOnMount
    - storage/validation.validateStorageCapacity
    - storage/validation.validateSELinuxMount
    - storage/validation.validatePreventPodSchedulingIfMissing
- reason: unreachable
  why: The callers pass the address of a field, which is never nil.
  places:
    apps/validation.ValidatePodTemplateSpecForStatefulSet: [template == nil]
    apps/validation.ValidatePodTemplateSpecForReplicaSet: [template == nil]
- reason: unreachable
  why: Decoding gives an int-or-string one of its two types, and leaves raw data either absent or valid JSON other than null.
  places:
    apps/validation.ValidatePositiveIntOrPercent: [must be an integer or percentage]
    apps/validation.ValidateControllerRevisionCreate: [error parsing data, v == nil]
- reason: unreachable
  why: hostPath is the first source to be counted, so none comes before it.
  places:
    core/validation.ValidatePersistentVolumeSpec: ['field.Forbidden(fldPath.Child("hostPath")']
- reason: update-only
  why: Only a stored CronJob that already has a time zone in its schedule may keep one there.
  places:
    batch/validation.validateScheduleFormat: [cannot use both timeZone]
- reason: status-only
  why: A VolumeAttachment's status is cleared on create.
  functions: [storage/validation.validateAttachmentMetadata, storage/validation.validateVolumeError]
- reason: gate-off
  why: The Recreate strategy is refused outright while StatefulSetRecreateStrategy is off.
  places:
    apps/validation.ValidateStatefulSetSpec: [spec.UpdateStrategy.RollingUpdate != nil]
- reason: gate-off
  why: The field is dropped while its gate is off (WorkloadWithJob, EmptyDirVolumeMode, AtomicWriteVolumeUserFields).
  functions: [batch/validation.validateGangMinCount, core/validation.validateUserField]
  places:
    core/validation.validateVolumeSource: [source.EmptyDir.Mode]
- reason: gate-off
  why: The operators Gt and Lt are refused outright while TaintTolerationComparisonOperators is off.
  places:
    core/validation.ValidateTolerations: [IsDecimalInteger, err != nil]
- reason: gate-off
  why: This is the check for a server that has MatchLabelKeysInPodTopologySpreadSelectorMerge off, as 1.33 does.
  functions: [core/validation.ValidateMatchLabelKeysInTopologySpread]
