# Not attached to meta.v1.Condition: most kinds discard their status on create, or never look at it.
define: conditions
unique: type
fields:
  "[]":
    fields:
      type: {required: true, format: qualified-name}
      status: {required: true, enum: ["True", "False", Unknown]}
      observedGeneration: {min: 0}
      lastTransitionTime: {required: true}
      reason:
        - {required: true, maxLength: 1024}
        - pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
          message: "{value} is not a reason; write one word that starts with a letter, such as NotReady"
      message: {maxLength: 32768}
