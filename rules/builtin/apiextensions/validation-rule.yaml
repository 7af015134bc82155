type: apiextensions.v1.ValidationRule
fields:
  rule: {required: true, use: not-blank}
  message:
    - {use: one-line-message}
    - id: crd/long-rule-message
      explain: With no message, the server reports the rule's own text, and an error has only one line.
      message: a rule of several lines needs a message
      when: {rule: {pattern: '\S\s*[\r\n]\s*\S'}}
      required: true
  messageExpression: {use: not-blank}
  reason: {enum: [FieldValueInvalid, FieldValueForbidden, FieldValueRequired, FieldValueDuplicate]}
  fieldPath:
    - {use: not-blank}
    - {id: crd/validation-field-path, message: fieldPath cannot have a line break, not: {contains: ["\n", "\r"]}}
  optionalOldSelf: {gate: CRDValidationRatcheting}
examples:
  in: apiextensions.v1.JSONSchemaProps x-kubernetes-validations[]
  base: {rule: "true"}
  cases:
    schema/required:
      - wrong: {rule: null}
    schema/enum:
      - wrong: {reason: Invalid}
        right: {reason: FieldValueForbidden}
    cel/blank:
      - wrong: {rule: " "}
      - wrong: {message: " "}
      - wrong: {messageExpression: " "}
      - wrong: {fieldPath: " "}
    cel/one-line-message:
      - wrong: {message: "too\nsmall"}
    crd/long-rule-message:
      - wrong: {rule: "true &&\ntrue"}
        right: {rule: "true &&\ntrue", message: always holds}
      - right: {rule: "true && true\n"}
    crd/validation-field-path:
      - wrong: {fieldPath: ".size\n"}
