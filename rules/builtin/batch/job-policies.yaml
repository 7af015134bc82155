type: batch.v1.PodFailurePolicy
fields:
  rules: {maxItems: 20}
examples:
  in: batch.v1.JobSpec podFailurePolicy
  base: {}
  cases:
    schema/size:
      - wrong: {rules: {$repeat: 21, item: {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}}}
        right: {rules: {$repeat: 20, item: {action: Ignore, onPodConditions: [{type: DisruptionTarget}]}}}
---
type: batch.v1.PodFailurePolicyRule
exactlyOneOf: [onExitCodes, onPodConditions]
fields:
  action:
    - {required: true, enum: [FailJob, FailIndex, Ignore, Count]}
    - id: job/fail-index
      explain: An index can fail by itself only in a Job that counts failures for each index.
      when: {^JobSpec.backoffLimitPerIndex: {set: false}}
      message: FailIndex needs backoffLimitPerIndex in the Job's spec; add it, or write FailJob
      differs: FailIndex
  onPodConditions: {maxItems: 20}
  onPodConditions[].type: {required: true, format: qualified-name}
  onPodConditions[].status: {enum: ["True", "False", Unknown]}
examples:
  in: batch.v1.PodFailurePolicy rules[]
  base: {action: Ignore, onExitCodes: {operator: In, values: [1]}}
  cases:
    schema/union:
      - wrong: {onExitCodes: null}
      - wrong: {onPodConditions: [{type: Ready}]}
    schema/required:
      - wrong: {action: null}
      - wrong: {onExitCodes: null, onPodConditions: [{status: "True"}]}
    schema/enum:
      - wrong: {action: Retry}
        right: {action: Count}
      - wrong: {onExitCodes: null, onPodConditions: [{type: Ready, status: "true"}]}
        right: {onExitCodes: null, onPodConditions: [{type: Ready, status: Unknown}]}
    schema/size:
      - wrong: {onExitCodes: null, onPodConditions: {$repeat: 21, item: {type: Ready}}}
        right: {onExitCodes: null, onPodConditions: {$repeat: 20, item: {type: Ready}}}
    format/qualified-name:
      - wrong: {onExitCodes: null, onPodConditions: [{type: Not Ready}]}
    job/fail-index:
      - wrong: {action: FailIndex}
        right: {action: FailJob}
---
type: batch.v1.PodFailurePolicyOnExitCodesRequirement
fields:
  operator: {required: true, enum: [In, NotIn]}
  containerName: {refersTo: "^JobSpec.template.spec.(containers|initContainers)[].name"}
  values: {required: true, maxItems: 255, unique: true, ascending: true}
  values[]:
    id: job/exit-code-zero
    explain: A container that exits with 0 has succeeded, so a failure policy never sees that code.
    when: {operator: In}
    message: 0 means success and can never match; remove it
    differs: 0
examples:
  in: batch.v1.PodFailurePolicyRule onExitCodes
  base: {operator: In, values: [1]}
  cases:
    schema/required:
      - wrong: {operator: null}
      - wrong: {values: []}
    schema/enum:
      - wrong: {operator: Equals}
    schema/reference:
      - wrong: {containerName: sidecar}
        right: {containerName: app}
    schema/size:
      - wrong: {values: {$repeat: 256, item: $n}}
        right: {values: {$repeat: 255, item: $n}}
    schema/duplicate:
      - wrong: {values: [1, 1]}
    schema/value:
      - wrong: {values: [2, 1]}
        right: {values: [-1, 1, 2]}
    job/exit-code-zero:
      - wrong: {values: [0, 1]}
        right: {operator: NotIn, values: [0, 1]}
---
type: batch.v1.SuccessPolicy
fields:
  rules: {required: true, maxItems: 20}
---
type: batch.v1.SuccessPolicyRule
atLeastOneOf: [succeededIndexes, succeededCount]
fields:
  succeededIndexes: {maxLength: 65536}
  succeededCount: [{min: 0}, {when: {^JobSpec.completionMode: Indexed}, max: {field: ^JobSpec.completions}}]
rules:
  - id: job/succeeded-indexes
    explain: >-
      succeededIndexes lists indexes and ranges in rising order, such as "0,2-5", all below completions.
      succeededCount says how many of them must succeed.
    when: {^JobSpec.completionMode: Indexed}
    partial: true
    check: succeeded-indexes
---
type: batch.v1.JobSpec
examples:
  in: batch.v1.Job spec
  since: "1.31"
  base: {completionMode: Indexed, completions: 5, template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}}
  cases:
    schema/required:
      - wrong: {successPolicy: {rules: []}}
    schema/size:
      - wrong: {successPolicy: {rules: {$repeat: 21, item: {succeededCount: 1}}}}
        right: {successPolicy: {rules: {$repeat: 20, item: {succeededCount: 1}}}}
      - wrong: {successPolicy: {rules: [{succeededIndexes: {$repeat: 65537, text: "0"}}]}}
        right: {successPolicy: {rules: [{succeededIndexes: {$repeat: 65536, text: "0"}}]}}
    schema/union:
      - wrong: {successPolicy: {rules: [{}]}}
    schema/range:
      - wrong: {successPolicy: {rules: [{succeededCount: -1}]}}
        right: {successPolicy: {rules: [{succeededCount: 0}]}}
      - wrong: {successPolicy: {rules: [{succeededCount: 6}]}}
        right: {successPolicy: {rules: [{succeededCount: 5}]}}
    job/succeeded-indexes:
      - wrong: {successPolicy: {rules: [{succeededIndexes: "0,2-5"}]}}
        right: {successPolicy: {rules: [{succeededIndexes: "0,2-4"}]}}
      - wrong: {successPolicy: {rules: [{succeededIndexes: "5"}]}}
        right: {successPolicy: {rules: [{succeededIndexes: ""}]}}
      - wrong: {successPolicy: {rules: [{succeededIndexes: "2,1"}]}}
      - wrong: {successPolicy: {rules: [{succeededIndexes: "1-1"}]}}
      - wrong: {successPolicy: {rules: [{succeededIndexes: "1-2-3"}]}}
      - wrong: {successPolicy: {rules: [{succeededIndexes: "0, 1"}]}}
      - wrong: {successPolicy: {rules: [{succeededIndexes: "0-x"}]}}
      - wrong: {successPolicy: {rules: [{succeededIndexes: "0,2-3", succeededCount: 4}]}}
        right: {successPolicy: {rules: [{succeededIndexes: "0,2-3", succeededCount: 3}]}}
