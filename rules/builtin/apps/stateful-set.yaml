type: apps.v1.StatefulSet
nameFormat: dns-label
fields:
  status: {dropped: true}
rules:
  - when: [{metadata.name: {minLength: 53}}, {metadata.name: {set: false}, metadata.generateName: {minLength: 48}}]
    use: long-stateful-set-name
examples:
  base:
    spec:
      selector: {matchLabels: {app: db}}
      template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: postgres}]}}
  cases:
    format/dns-label:
      - wrong: {metadata: {name: db.v2}}
        right: {metadata: {name: db-v2}}
    embedded/revision-label:
      - wrong: {metadata: {name: {$repeat: 58, text: a}}}
        right: {metadata: {name: {$repeat: 52, text: a}}}
      - wrong: {metadata: {name: null, generateName: {$repeat: 53, text: a}}}
    stateful-set/long-name:
      - wrong: {metadata: {name: {$repeat: 53, text: a}}}
        right: {metadata: {name: {$repeat: 52, text: a}}}
      - wrong: {metadata: {name: null, generateName: {$repeat: 48, text: a}}}
        right: {metadata: {name: null, generateName: {$repeat: 47, text: a}}}
---
define: long-stateful-set-name
rules:
  - id: embedded/revision-label
    explain: >-
      Each Pod of a StatefulSet has the label controller-revision-hash, which holds the StatefulSet's name, a dash and a hash.
      The hash nearly always has 9 or 10 characters, and a label's value may have 63.
    message: the name is too long for the controller-revision-hash label of its Pods; keep it to 52 characters
    fields:
      metadata.name: {maxLength: 57}
      metadata.generateName: {when: {name: {set: false}}, maxLength: 52}
  - id: stateful-set/long-name
    severity: warning
    explain: With a name of 53 to 57 characters, the controller-revision-hash label of the Pods fits only when the template's hash happens to be short.
    message: the name is likely too long for the controller-revision-hash label of its Pods; keep it to 52 characters
    fields:
      metadata.name: {maxLength: 52}
      metadata.generateName: {when: {name: {set: false}}, maxLength: 47}
---
type: apps.v1.StatefulSetSpec
use: replicated-pods
fields:
  replicas: {min: 0}
  ordinals: {gate: StatefulSetStartOrdinal, fields: {start: {min: 0}}}
  podManagementPolicy: {enum: [OrderedReady, Parallel]}
  persistentVolumeClaimRetentionPolicy:
    gate: StatefulSetAutoDeletePVC
    fields:
      (whenDeleted|whenScaled): {enum: [Retain, Delete]}
  revisionHistoryLimit:
    id: stateful-set/unlimited-history
    severity: warning
    explain: With a negative limit, a StatefulSet never deletes an old revision.
    message: "{value} keeps every revision forever; write 0 or more"
    min: 0
  serviceName:
    - {since: "1.33", format: dns-label}
    - id: embedded/service-name
      until: "1.32"
      explain: serviceName becomes the subdomain of each Pod, which must be a DNS label.
      format: dns-label
  template.spec: {until: "1.33", typeRules: embedded}
  # The controller overwrites these two, and each volume that is named like a claim template.
  template.spec.(hostname|subdomain): {dropped: true}
  template.spec.volumes[]:
    rules:
      - when: {name: {refersTo: "^StatefulSetSpec.volumeClaimTemplates[].metadata.name"}}
        typeRules: skip
        fields:
          name:
            id: stateful-set/replaced-volume
            severity: warning
            explain: The controller gives each Pod a volume for each claim template, in place of any volume of the same name.
            message: the claim template {value} replaces this volume; remove the volume, or rename one of them
            forbidden: true
  volumeClaimTemplates[]: {use: stateful-claim}
examples:
  in: apps.v1.StatefulSet spec
  base:
    selector: {matchLabels: {app: db}}
    template: {metadata: {labels: {app: db}}, spec: {containers: [{name: app, image: postgres}]}}
  cases:
    schema/required:
      - wrong: {selector: null}
      - wrong: {template: {spec: {containers: null}}}
        since: "1.34"
    embedded/required:
      - wrong: {template: {spec: {containers: null}}}
        until: "1.33"
    schema/range:
      - wrong: {replicas: -1}
        right: {replicas: 0}
      - wrong: {minReadySeconds: -1}
      - wrong: {ordinals: {start: -1}}
        right: {ordinals: {start: 0}}
    schema/enum:
      - wrong: {podManagementPolicy: Ordered}
        right: {podManagementPolicy: Parallel}
      - wrong: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Keep}}
        right: {persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete}}
      - wrong: {persistentVolumeClaimRetentionPolicy: {whenScaled: Keep}}
      - wrong: {selector: {matchExpressions: [{key: app, operator: Is}]}}
    format/dns-label:
      - wrong: {serviceName: db.shop}
        right: {serviceName: db, template: {spec: {hostname: Not_Used, subdomain: Not_Used}}}
        since: "1.33"
    format/label-value:
      - wrong: {template: {metadata: {labels: {tier: "a b"}}}}
    embedded/service-name:
      - wrong: {serviceName: db.shop}
        right: {serviceName: db}
        until: "1.32"
    stateful-set/unlimited-history:
      - wrong: {revisionHistoryLimit: -1}
        right: {revisionHistoryLimit: 0}
    stateful-set/replaced-volume:
      - wrong:
          volumeClaimTemplates: &claims [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
          template: {spec: {volumes: [{name: data, hostPath: {}}]}}
        right:
          volumeClaimTemplates: *claims
          template: {spec: {containers: [{name: app, image: postgres, volumeMounts: [{name: data, mountPath: /data}]}]}}
    workload/empty-selector:
      - wrong: {selector: {matchLabels: null}}
    workload/selector-mismatch:
      - wrong: {selector: {matchLabels: {app: web}}}
    workload/always-restart:
      - wrong: {template: {spec: {restartPolicy: Never}}}
    workload/no-deadline:
      - wrong: {template: {spec: {activeDeadlineSeconds: 60}}}
---
define: stateful-claim
fields:
  status: {dropped: true}
  metadata: {typeRules: embedded}
  metadata.finalizers: {when: {.: {set: true}}, embedded: true, use: finalizers}
  metadata.finalizers[]: {embedded: true, use: kubernetes-finalizer}
  metadata.name:
    - {since: "1.34", required: true, format: dns-label}
    - id: embedded/claim-template-name
      until: "1.33"
      explain: The name of a claim template becomes the name of a volume in each Pod, which must be a DNS label.
      required: true
      format: dns-label
  spec: {until: "1.33", typeRules: embedded}
  spec.dataSource: {since: "1.34", use: data-source}
examples:
  in: apps.v1.StatefulSetSpec volumeClaimTemplates[]
  base: {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  cases:
    schema/required:
      - {wrong: {metadata: null}, since: "1.34"}
      - {wrong: {spec: {accessModes: null}}, since: "1.34"}
      - {wrong: {spec: {dataSource: {apiGroup: example.com, kind: Backup}}}, since: "1.34"}
    format/dns-label:
      - {wrong: {metadata: {name: data.v2}}, since: "1.34"}
    embedded/claim-template-name:
      - {wrong: {metadata: {name: data.v2}}, right: {}, until: "1.33"}
    embedded/required:
      - {wrong: {spec: {accessModes: null}}, until: "1.33"}
    embedded/finalizer-domain:
      - wrong: {metadata: {finalizers: [keep]}}
    embedded/label-value:
      - wrong: {metadata: {labels: {tier: "a b"}}}
---
type: apps.v1.StatefulSetUpdateStrategy
fields:
  type:
    - {unlessGate: StatefulSetRecreateStrategy, enum: [RollingUpdate, OnDelete]}
    - {ifGate: StatefulSetRecreateStrategy, enum: [RollingUpdate, OnDelete, Recreate]}
  rollingUpdate:
    - {when: {type: [OnDelete, Recreate]}, forbidden: true}
    - fields:
        partition: {min: 0}
        maxUnavailable:
          - {gate: MaxUnavailableStatefulSet, use: pod-share}
          - id: workload/stuck-rollout
            message: with maxUnavailable at zero no Pod could be replaced; write 1 or more
            not: {use: no-pods}
examples:
  in: apps.v1.StatefulSetSpec updateStrategy
  base: {}
  cases:
    schema/enum:
      - wrong: {type: Recreate}
        right: {type: OnDelete}
      - {wrong: {type: Manual}, right: {type: Recreate}, since: "1.37", gates: {StatefulSetRecreateStrategy: true}}
    schema/forbidden:
      - wrong: {type: OnDelete, rollingUpdate: {partition: 1}}
        right: {rollingUpdate: {partition: 1}}
      - {wrong: {type: Recreate, rollingUpdate: {partition: 1}}, since: "1.37", gates: {StatefulSetRecreateStrategy: true}}
    schema/range:
      - wrong: {rollingUpdate: {partition: -1}}
      - {wrong: {rollingUpdate: {maxUnavailable: 101%}}, right: {rollingUpdate: {maxUnavailable: 100%}}, since: "1.37"}
      - {wrong: {rollingUpdate: {maxUnavailable: -1}}, since: "1.37"}
    workload/stuck-rollout:
      - {wrong: {rollingUpdate: {maxUnavailable: 0}}, right: {rollingUpdate: {maxUnavailable: 1}}, since: "1.37"}
