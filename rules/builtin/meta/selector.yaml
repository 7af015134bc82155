type: meta.v1.LabelSelector
fields:
  matchLabels: {use: labels}
examples:
  in: policy.v1.PodDisruptionBudget spec.selector
  base: {matchLabels: {app: web}}
  cases:
    format/qualified-name:
      - wrong: {matchLabels: {-tier: front}}
    format/label-value:
      - wrong: {matchLabels: {tier: front end}}
---
type: meta.v1.LabelSelectorRequirement
fields:
  key: {required: true, format: qualified-name}
  operator: {required: true, enum: [In, NotIn, Exists, DoesNotExist]}
  values:
    - {when: {operator: [In, NotIn]}, required: true}
    - {when: {operator: [Exists, DoesNotExist]}, forbidden: true}
  values[]: {format: label-value}
examples:
  in: meta.v1.LabelSelector matchExpressions[]
  base: {key: tier, operator: In, values: [front]}
  cases:
    schema/required:
      - wrong: {values: []}
        right: {operator: Exists, values: []}
      - wrong: {key: null}
      - wrong: {operator: null}
    schema/forbidden:
      - wrong: {operator: DoesNotExist}
    schema/enum:
      - wrong: {operator: Equals}
    format/qualified-name:
      - wrong: {key: a/b/c}
    format/label-value:
      - wrong: {values: [front end]}
        right: {values: [""]}
