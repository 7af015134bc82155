type: batch.v1.Job
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  spec.managedBy: {gate: JobManagedBy}
  spec.successPolicy: {gate: JobSuccessPolicy}
  spec.(backoffLimitPerIndex|maxFailedIndexes): {gate: JobBackoffLimitPerIndex}
  spec.podFailurePolicy: {gate: JobPodFailurePolicy}
  spec.podReplacementPolicy: {gate: JobPodReplacementPolicy}
rules:
  - when: {spec.manualSelector: true}
    fields:
      spec: {fields: {selector: {required: true}}, use: template-selector}
  - unless: {spec.manualSelector: true}
    fields:
      metadata.name:
        id: job/name-in-label
        explain: A Job's name is the value of the job-name label on its Pods, and a label's value may have 63 characters.
        message: the name is too long for the job-name label of its Pods; use at most 63 characters
        maxLength: 63
      spec.template.metadata.labels: {use: generated-job-labels}
    rules:
      - {when: {spec.selector: {set: true}}, use: generated-job-selector}
  - {when: {spec.completionMode: Indexed, spec.completions: {min: 1}}, use: indexed-job-name}
  - fields:
      metadata.name: {use: pod-name-prefix}
examples:
  base:
    metadata: {name: report}
    spec:
      template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Report}}
    job/name-in-label:
      - wrong: {metadata: {name: {$repeat: 64, text: a}}}
        right: {metadata: {name: {$repeat: 63, text: a}}}
      - right: {metadata: {name: {$repeat: 64, text: a}}, spec: {manualSelector: true, selector: {}}}
    workload/name-in-hostname:
      - wrong: {metadata: {name: report.v2}}
    schema/required:
      - wrong: {spec: {manualSelector: true}}
    workload/selector-mismatch:
      - wrong: {spec: {manualSelector: true, selector: {matchLabels: {app: report}}}}
        right: {spec: {manualSelector: true, selector: {matchLabels: {app: report}}, template: {metadata: {labels: {app: report}}}}}
      - wrong: {spec: {selector: {matchExpressions: [{key: app, operator: DoesNotExist}]}, template: {metadata: {labels: {app: report}}}}}
    job/generated-label:
      - wrong: {spec: {template: {metadata: {labels: {job-name: other}}}}}
        right: {spec: {template: {metadata: {labels: {job-name: report}}}}}
      - wrong: {spec: {template: {metadata: {labels: {batch.kubernetes.io/job-name: other}}}}}
      - wrong: {metadata: {name: null, generateName: report-}, spec: {template: {metadata: {labels: {job-name: report}}}}}
      - wrong: {spec: {template: {metadata: {labels: {controller-uid: 5f1c}}}}}
      - wrong: {spec: {template: {metadata: {labels: {batch.kubernetes.io/controller-uid: 5f1c}}}}}
    job/generated-selector:
      - wrong: {spec: {selector: {matchLabels: {app: report}}, template: {metadata: {labels: {app: report}}}}}
        right: {spec: {selector: {matchLabels: {job-name: report}}}}
      - wrong: {spec: {selector: {matchLabels: {job-name: other}}}}
        right: {spec: {selector: {}}}
      - wrong: {spec: {selector: {matchExpressions: [{key: app, operator: Exists}]}, template: {metadata: {labels: {app: report}}}}}
        right: {spec: {selector: {matchExpressions: [{key: app, operator: DoesNotExist}]}}}
      - wrong: {spec: {selector: {matchExpressions: [{key: controller-uid, operator: In, values: [5f1c]}]}}}
        right: {spec: {selector: {matchExpressions: [{key: controller-uid, operator: Exists}]}}}
      - wrong: {spec: {selector: {matchExpressions: [{key: job-name, operator: In, values: [other]}]}}}
        right: {spec: {selector: {matchExpressions: [{key: job-name, operator: In, values: [other, report]}]}}}
      - wrong: {spec: {selector: {matchExpressions: [{key: job-name, operator: NotIn, values: [report]}]}}}
      - wrong: {spec: {selector: {matchExpressions: [{key: job-name, operator: DoesNotExist}]}}}
    job/indexed-hostname:
      - wrong: {metadata: {name: report.v2}, spec: {completionMode: Indexed, completions: 2}}
        right: {spec: {completionMode: Indexed, completions: 2}}
      - wrong: {metadata: {name: {$repeat: 61, text: a}}, spec: {completionMode: Indexed, completions: 11}}
        right: {metadata: {name: {$repeat: 61, text: a}}, spec: {completionMode: Indexed, completions: 10}}
      - wrong: {metadata: {name: null, generateName: {$repeat: 57, text: a}}, spec: {completionMode: Indexed}}
        right: {metadata: {name: null, generateName: {$repeat: 56, text: a}}, spec: {completionMode: Indexed}}
---
define: generated-job-labels
id: job/generated-label
explain: "Unless manualSelector is true, the server labels a Job's Pods with the Job's own name and UID, and accepts no other value there."
fields:
  "[job-name]": {use: own-job-name}
  "[batch.kubernetes.io/job-name]": {use: own-job-name}
keys:
  message: "the server sets {value} to the new Job's UID; remove the label"
  differs: [controller-uid, batch.kubernetes.io/controller-uid]
---
define: own-job-name
id: job/generated-label
message: "{value} is not the Job's name, which the server puts here; remove the label"
refersTo: ^Job.metadata.name
---
define: generated-job-selector
rules:
  - id: job/generated-selector
    explain: "The server writes a Job's selector from its UID. A selector of your own needs manualSelector: true."
    message: "the server generates this selector; remove it, or add manualSelector: true"
    unless: {spec.selector: {use: own-pods-selector}}
    fields:
      spec.selector: {forbidden: true}
  - unless:
      - spec.selector.matchLabels: {set: true}
      - spec.selector.matchExpressions[].key: {use: generated-job-label-key}
    fields:
      spec: {use: template-selector}
---
# A selector that matches a Pod with the generated labels alone.
define: own-pods-selector
fields:
  matchLabels: {keys: {enum: [job-name, batch.kubernetes.io/job-name]}}
  matchLabels[]: {use: own-job-name}
  matchExpressions[].operator:
    - {unless: {key: {use: generated-job-label-key}}, enum: [NotIn, DoesNotExist]}
    - {when: {key: [controller-uid, batch.kubernetes.io/controller-uid]}, enum: [NotIn, Exists]}
    - when: {key: [job-name, batch.kubernetes.io/job-name]}
      rules:
        - differs: DoesNotExist
        - {unless: {"values[]": {use: own-job-name}}, differs: In}
        - {when: {"values[]": {use: own-job-name}}, differs: NotIn}
---
define: generated-job-label-key
enum: [job-name, batch.kubernetes.io/job-name, controller-uid, batch.kubernetes.io/controller-uid]
---
define: indexed-job-name
id: job/indexed-hostname
explain: Each Pod of an indexed Job has the hostname NAME-INDEX, which must be a DNS label of at most 63 characters.
fields:
  metadata.name:
    - use: undotted-name
    - when: {name: {minLength: 53}}
      message: the name, a dash and the last index make a hostname of more than 63 characters; shorten the name
      cel: size(self) + 1 + size(string(object.spec.completions - 1)) <= 63
  metadata.generateName:
    when: {name: {set: false}}
    rules:
      - use: undotted-name
      - when: {generateName: {minLength: 48}}
        message: the generated name, a dash and the last index make a hostname of more than 63 characters; shorten generateName
        cel: size(self) + 5 + 1 + size(string(object.spec.completions - 1)) <= 63
---
define: undotted-name
id: job/indexed-hostname
message: "{value} goes into the hostnames of an indexed Job's Pods, which cannot have a dot; use a dash"
not: {contains: .}
