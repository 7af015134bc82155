- reason: update-only
  why: The create path mentions it only in a branch for updates.
  functions: [objectmeta/validation.ValidateObjectMetaUpdate, objectmeta/validation.ValidateImmutableField]
- reason: unreachable
  why: The metadata is always of the type that is asked for.
  places:
    objectmeta/validation.ValidateObjectMeta: ["if err != nil"]
- reason: unreachable
  why: Before validation, the namespace is filled in from the request, or cleared on a kind that has none.
  places:
    objectmeta/validation.validateObjectMetaAccessorWithOptsCommon: ["len(meta.GetNamespace()) == 0", "len(meta.GetNamespace()) != 0"]
- reason: unreachable
  why: The field manager throws away entries that it cannot decode, such as these, before validation sees them.
  places:
    meta/validation.ValidateManagedFields: ['Child("operation")', 'Child("fieldsType")']
- reason: status-only
  why: Conditions stand only in a status, which these kinds' strategies clear.
  functions: [meta/validation.Validate_Condition]
