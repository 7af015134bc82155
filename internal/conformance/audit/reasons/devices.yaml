- reason: status-only
  why: A claim's status is cleared on create.
  functions: [resource/v1.Validate_ResourceClaimStatus]
- reason: gate-off
  why: These fields are dropped while their alpha gates are off. The rules for them have examples that name the gates.
  functions:
    - resource/v1.Validate_DeviceDerivedAttribute
    - resource/v1.Validate_NodeAllocatableMapping
    - resource/v1.Validate_SkipNodeOperation
    - resource/validation.validateDeviceDerivedAttribute
    - resource/validation.validatePartitionTypeAttribute
    - resource/validation.validateSkipNodeOperations
    - resource/validation.validateNodeAllocatableResources
  places:
    resource/v1.Validate_DeviceCounterConsumption: [CompatibilityGroups]
    resource/v1.Validate_DeviceSubRequest: [DerivedAttributes]
    resource/v1.Validate_ExactDeviceRequest: [DerivedAttributes]
    resource/v1.Validate_ResourceSliceSpec: [PartitionTypeAttribute, SkipNodeOperations]
    resource/validation.validateDeviceClaim: [totalDerivedAttrCost]
    resource/validation.validateCELExpression: [DeviceClaimDerivedAttributeCELMaxCost]
    resource/validation.validateDevice: [numAttributeValues]
    resource/validation.validateDeviceAttribute: [must not be empty if specified]
    resource/validation.validateRequestPolicyRange: [milliQuantity]
- reason: unreachable
  why: This is the branch for a gate that is on by default.
  places:
    resource/validation.validateDeviceConstraint: [unless utilfeature]
- reason: unreachable
  why: The request was decoded as JSON already, and null leaves the parameters empty.
  places:
    resource/validation.validateRawExtension: [error parsing data as JSON, v == nil]
