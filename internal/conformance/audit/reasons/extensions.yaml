- reason: unreachable
  why: Converting from v1 moves what all versions share up to the spec and clears it below, and takes spec.version from the first version.
  places:
    apiextensions/validation.validateCustomResourceDefinitionSpec: [hasPerVersion, hasIdenticalPerVersion, "spec.Versions[0].Name != spec.Version"]
- reason: update-only
  why: Only an update can lack a schema, or have a stored version that is gone from the spec.
  places:
    apiextensions/validation.validateCustomResourceDefinitionSpec: [because otherwise all fields are pruned]
    apiextensions/validation.ValidateCustomResourceDefinitionStoredVersions: [range storedVersionsMap]
- reason: unreachable
  why: The callers refuse an empty path first, and splitting a string always gives a part.
  places:
    apiextensions/validation.validateSimpleJSONPath: [must not be empty, len(cs) < 1]
- reason: unreachable
  why: These steps run only on a schema that has been found structural, for which they cannot fail.
  places:
    apiextensions/validation.validateCustomResourceDefinitionValidation: [error building validator]
    apiextensions/schema.validateValueValidationCompleteness: [s == nil]
- reason: unreachable
  why: Coercing a default's apiVersion, kind and metadata refuses the wrong types first.
  places:
    apiextensions/schema/objectmeta.validateEmbeddedResource: [must be a string, 'pth.Child("metadata"), v, err.Error()']
- reason: unreachable
  why: The CEL compilers never return an error of type Required, and every program tracks its cost.
  places:
    apiextensions/validation.ValidateCustomResourceDefinitionOpenAPISchema: [ErrorTypeRequired]
    apiextensions/schema/cel.validateExpressions: [rtCost == nil]
    admissionregistration/validation.convertCELErrorToValidationError: [field.Required]
    admissionregistration/validation.validateAuditAnnotation: ['field.Required(fldPath.Child("valueExpression"), result.Error.Detail)']
    resource/validation.convertCELErrorToValidationError: [field.Required]
- reason: unreachable
  why: The only caller always allows subresources.
  functions: [admissionregistration/validation.validateResourcesNoSubResources]
- reason: unreachable
  why: Defaulting fills these fields.
  places:
    admissionregistration/validation.validateValidatingAdmissionPolicySpec: [spec.FailurePolicy == nil]
    admissionregistration/validation.validateMutatingAdmissionPolicySpec: [spec.FailurePolicy == nil]
    admissionregistration/validation.validateMatchResources: [mc.MatchPolicy == nil, mc.NamespaceSelector == nil, mc.ObjectSelector == nil]
    resource/validation.validateDeviceToleration: ['field.Required(fldPath.Child("operator")']
    resource/v1.Validate_DeviceToleration: ["Operator: validate.RequiredValue"]
- reason: unreachable
  why: An empty message has no line break.
  places:
    admissionregistration/validation.validateValidation: ['trimmedMsg == ""']
- reason: unreachable
  why: The default branch of a switch that names every state of approval.
  places:
    apiextensions/validation.validateAPIApproval: [KubeAPIApprovedAnnotation]
