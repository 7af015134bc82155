type: batch.v1.JobSpec
fields:
  (parallelism|completions|activeDeadlineSeconds|backoffLimit|ttlSecondsAfterFinished): {min: 0}
  (backoffLimitPerIndex|maxFailedIndexes): {min: 0}
  completions: {when: {parallelism: {set: false}}, unless: {^.kind: CronJob}, default: 1}
  completionMode: {enum: [NonIndexed, Indexed]}
  managedBy: {format: domain-prefixed-path, maxLength: 63}
  podReplacementPolicy:
    - enum: [TerminatingOrFailed, Failed]
    - {when: {podFailurePolicy: {set: true}}, equals: Failed}
  scheduling: {gate: WorkloadWithJob}
  template.spec.restartPolicy:
    - id: job/restart-policy
      explain: A Job is done when its Pods end, and with the default policy, Always, they never would.
      message: "a Job's Pods must be able to end; write restartPolicy: Never or OnFailure"
      enum: [Never, OnFailure]
    - id: job/failure-policy-restart
      explain: podFailurePolicy judges failed Pods, and a Pod whose containers are restarted in place does not fail.
      when: {^JobSpec.podFailurePolicy: {set: true}}
      message: "podFailurePolicy needs Pods that fail; write restartPolicy: Never"
      equals: Never
rules:
  - {when: {completionMode: Indexed}, use: indexed-job}
  - id: job/indexed-only
    explain: Limits for each index and success policies count indexes, which only an indexed Job has.
    unless: {completionMode: Indexed}
    message: "{field} applies to an indexed Job; add completionMode: Indexed, or remove it"
    fields:
      (backoffLimitPerIndex|maxFailedIndexes|successPolicy): {forbidden: true}
examples:
  in: batch.v1.Job spec
  base:
    template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}
  cases:
    schema/range:
      - wrong: {parallelism: -1}
        right: {parallelism: 0, completions: 0, activeDeadlineSeconds: 0, backoffLimit: 0, ttlSecondsAfterFinished: 0}
      - wrong: {completions: -1}
      - wrong: {activeDeadlineSeconds: -1}
      - wrong: {backoffLimit: -1}
      - wrong: {ttlSecondsAfterFinished: -1}
      - wrong: {completionMode: Indexed, backoffLimitPerIndex: -1}
      - wrong: {completionMode: Indexed, backoffLimitPerIndex: 1, maxFailedIndexes: -1}
    schema/enum:
      - wrong: {completionMode: Parallel}
        right: {completionMode: NonIndexed}
      - wrong: {completionMode: ""}
      - wrong: {template: {spec: {restartPolicy: Sometimes}}}
      - wrong: {podReplacementPolicy: Terminating}
        right: {podReplacementPolicy: Failed}
    schema/value:
      - wrong: {podReplacementPolicy: TerminatingOrFailed, podFailurePolicy: {rules: []}}
        right: {podReplacementPolicy: Failed, podFailurePolicy: {rules: []}}
    format/domain-prefixed-path:
      - {wrong: {managedBy: kueue}, right: {managedBy: example.com/queue}, since: "1.32"}
    schema/size:
      - wrong: {managedBy: {$concat: [example.com/, {$repeat: 52, text: a}]}}
        right: {managedBy: {$concat: [example.com/, {$repeat: 51, text: a}]}}
        since: "1.32"
    job/restart-policy:
      - wrong: {template: {spec: {restartPolicy: null}}}
        right: {template: {spec: {restartPolicy: OnFailure}}}
      - wrong: {template: {spec: {restartPolicy: Always}}}
    job/failure-policy-restart:
      - wrong: {podFailurePolicy: {rules: []}, template: {spec: {restartPolicy: OnFailure}}}
        right: {podFailurePolicy: {rules: []}}
    job/indexed-only:
      - wrong: {backoffLimitPerIndex: 1}
        right: {completionMode: Indexed, backoffLimitPerIndex: 1}
      - wrong: {maxFailedIndexes: 1}
      - {wrong: {successPolicy: {rules: [{succeededCount: 1}]}}, since: "1.31"}
---
define: indexed-job
fields:
  completions: {required: true}
  parallelism: {max: 100000}
  backoffLimitPerIndex: {when: {maxFailedIndexes: {set: true}}, required: true}
  maxFailedIndexes: [{max: {field: completions}}, {max: 100000}]
rules:
  - when: {completions: {above: 100000}}
    rules:
      - id: job/many-indexes
        explain: A Job's status lists its failed indexes. Above 100,000 completions, tighter limits keep that list small enough to store.
        when: {backoffLimitPerIndex: {set: true}}
        fields:
          maxFailedIndexes: {required: true, max: 10000}
          parallelism: {max: 10000}
      - id: job/untracked-indexes
        severity: warning
        explain: A Job's status lists its completed indexes, and in a Job this large the list can outgrow what the server stores.
        message: with over 100,000 completions, the Job may lose track of its indexes; keep parallelism to 10000
        fields:
          parallelism: {max: 10000}
examples:
  in: batch.v1.Job spec
  base: {completionMode: Indexed, completions: 5, template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}}
  cases:
    schema/required:
      - wrong: {completions: null, parallelism: 2}
        right: {completions: null}
      - wrong: {maxFailedIndexes: 1}
    schema/range:
      - wrong: {parallelism: 100001}
        right: {parallelism: 100000}
      - wrong: {backoffLimitPerIndex: 1, maxFailedIndexes: 6}
        right: {backoffLimitPerIndex: 1, maxFailedIndexes: 5}
      - wrong: {completions: 200000, backoffLimitPerIndex: 1, maxFailedIndexes: 100001}
    job/many-indexes:
      - wrong: {completions: 100001, backoffLimitPerIndex: 1}
        right: {completions: 100000, backoffLimitPerIndex: 1}
      - wrong: {completions: 100001, backoffLimitPerIndex: 1, maxFailedIndexes: 10001}
        right: {completions: 100001, backoffLimitPerIndex: 1, maxFailedIndexes: 10000, parallelism: 10000}
      - wrong: {completions: 100001, backoffLimitPerIndex: 1, maxFailedIndexes: 1, parallelism: 10001}
    job/untracked-indexes:
      - wrong: {completions: 100001, parallelism: 10001}
        right: {completions: 100001, parallelism: 10000}
