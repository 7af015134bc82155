type: batch.v1.CronJob
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
rules:
  - id: cron-job/name-length
    explain: A CronJob's name may have 52 characters, which leaves room for the timestamp in the names of its Jobs.
    fields:
      metadata.name: {maxLength: 52}
      metadata.generateName: {when: {name: {set: false}}, maxLength: 47}
  - when: {spec.jobTemplate.spec.completionMode: Indexed, spec.jobTemplate.spec.completions: {min: 1}}
    use: indexed-cron-job-name
  - fields:
      metadata.name: {use: pod-name-prefix}
examples:
  base:
    spec:
      schedule: "0 3 * * *"
      jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Nightly}}
    cron-job/name-length:
      - wrong: {metadata: {name: {$repeat: 53, text: a}}}
        right: {metadata: {name: {$repeat: 52, text: a}}}
      - wrong: {metadata: {name: null, generateName: {$repeat: 48, text: a}}}
        right: {metadata: {name: null, generateName: {$repeat: 47, text: a}}}
    workload/name-in-hostname:
      - wrong: {metadata: {name: nightly.v2}}
    embedded/indexed-hostname:
      - wrong: {metadata: {name: nightly.v2}, spec: {jobTemplate: {spec: {completionMode: Indexed, completions: 2}}}}
        right: {spec: {jobTemplate: {spec: {completionMode: Indexed, completions: 2}}}}
      - wrong: {metadata: {name: {$repeat: 52, text: a}}, spec: {jobTemplate: {spec: {completionMode: Indexed, completions: 11}}}}
        right: {metadata: {name: {$repeat: 52, text: a}}, spec: {jobTemplate: {spec: {completionMode: Indexed, completions: 10}}}}
---
define: indexed-cron-job-name
id: embedded/indexed-hostname
explain: >-
  Each Pod of an indexed CronJob has the hostname NAME-TIMESTAMP-INDEX, with a timestamp of 8 digits.
  The server refuses the Job unless that is a DNS label of at most 63 characters.
fields:
  metadata.name:
    - use: undotted-name
    - when: {name: {minLength: 44}}
      message: the name, a timestamp and the last index make a hostname of more than 63 characters; shorten the name
      cel: size(self) + 1 + 8 + 1 + size(string(object.spec.jobTemplate.spec.completions - 1)) <= 63
---
type: batch.v1.CronJobSpec
fields:
  schedule: {required: true, format: cron}
  timeZone: {format: time-zone}
  concurrencyPolicy: {enum: [Allow, Forbid, Replace]}
  (startingDeadlineSeconds|successfulJobsHistoryLimit|failedJobsHistoryLimit): {min: 0}
  jobTemplate.metadata: {typeRules: embedded}
  jobTemplate.spec:
    id: cron-job/own-selector
    explain: Each Job of a CronJob gets a selector of its own. With one shared selector, the Jobs would claim each other's Pods.
    message: "the server generates a selector for each Job; remove {field}"
    fields:
      selector: {forbidden: true}
      manualSelector: {equals: false}
  jobTemplate.spec.template.metadata.labels:
    id: embedded/job-label
    explain: The server labels a Job's Pods with the Job's own name and UID, and refuses a Job that has other values there.
    message: "the server sets {value} anew for each Job, and would refuse this one; remove the label"
    keys: {not: {use: generated-job-label-key}}
examples:
  in: batch.v1.CronJob spec
  base:
    schedule: "0 3 * * *"
    jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: app, image: busybox}]}}}}
  cases:
    schema/required:
      - wrong: {schedule: null}
      - wrong: {jobTemplate: {spec: {completionMode: Indexed}}}
    format/cron:
      - wrong: {schedule: "0 25 * * *"}
        right: {schedule: "@daily"}
      - wrong: {schedule: "CRON_TZ=UTC 0 3 * * *"}
        right: {timeZone: UTC}
    format/time-zone:
      - wrong: {timeZone: Europe/Atlantis}
        right: {timeZone: Europe/Paris}
      - wrong: {timeZone: ""}
      - wrong: {timeZone: Local}
      - wrong: {timeZone: ../UTC}
    schema/enum:
      - wrong: {concurrencyPolicy: Queue}
        right: {concurrencyPolicy: Replace}
    schema/range:
      - wrong: {startingDeadlineSeconds: -1}
        right: {startingDeadlineSeconds: 0, successfulJobsHistoryLimit: 0, failedJobsHistoryLimit: 0}
      - wrong: {successfulJobsHistoryLimit: -1}
      - wrong: {failedJobsHistoryLimit: -1}
    cron-job/own-selector:
      - wrong: {jobTemplate: {spec: {selector: {matchLabels: {app: report}}}}}
        right: {jobTemplate: {spec: {manualSelector: false}}}
      - wrong: {jobTemplate: {spec: {selector: {}}}}
      - wrong: {jobTemplate: {spec: {manualSelector: true}}}
    embedded/label-value:
      - wrong: {jobTemplate: {metadata: {labels: {team: "a b"}}}}
        right: {jobTemplate: {metadata: {name: Not_Used}}}
    embedded/job-label:
      - wrong: {jobTemplate: {spec: {template: {metadata: {labels: {job-name: nightly}}}}}}
        right: {jobTemplate: {spec: {template: {metadata: {labels: {app: nightly}}}}}}
