type: [flowcontrol.v1.PriorityLevelConfiguration, flowcontrol.v1beta3.PriorityLevelConfiguration]
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  "metadata.annotations[flowcontrol.k8s.io/v1beta3-preserve-zero-concurrency-shares]":
    when: {^PriorityLevelConfiguration.apiVersion: flowcontrol.apiserver.k8s.io/v1}
    forbidden: true
  spec:
    fields:
      type:
        - {required: true, enum: [Limited, Exempt]}
        - id: flowcontrol/exempt-level
          explain: There is one exempt priority level, and its name is exempt.
          rules:
            - when: {^PriorityLevelConfiguration.metadata.name: exempt}
              message: the priority level named exempt must have the type Exempt
              equals: Exempt
            - unless: {^PriorityLevelConfiguration.metadata.name: exempt}
              message: only the priority level named exempt can have the type Exempt
              equals: Limited
      limited: [{when: {type: Limited}, required: true}, {when: {type: Exempt}, forbidden: true}]
      exempt: {when: {type: Limited}, forbidden: true}
      (limited|exempt).nominalConcurrencyShares: {min: 0}
      (limited|exempt).lendablePercent: {min: 0, max: 100}
      limited.borrowingLimitPercent: {min: 0}
rules:
  - {when: {metadata.name: catch-all}, use: mandatory-priority-level}
examples:
  base: {spec: {type: Limited, limited: {limitResponse: {type: Reject}}}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: Batch}}}
    schema/required:
      - {wrong: {spec: {type: null}}}
      - {wrong: {spec: {limited: null}}}
    schema/enum:
      - {wrong: {spec: {type: Unlimited}}}
    schema/forbidden:
      - {wrong: {spec: {exempt: {}}}}
      - {wrong: {metadata: {name: exempt}, spec: {type: Exempt}}}
      - {wrong: {metadata: {annotations: {flowcontrol.k8s.io/v1beta3-preserve-zero-concurrency-shares: ""}}}}
      - until: "1.31"
        wrong: {apiVersion: flowcontrol.apiserver.k8s.io/v1beta3, spec: {exempt: {}}}
        right: {apiVersion: flowcontrol.apiserver.k8s.io/v1beta3, metadata: {annotations: {flowcontrol.k8s.io/v1beta3-preserve-zero-concurrency-shares: ""}}}
    schema/range:
      - {wrong: {spec: {limited: {nominalConcurrencyShares: -1}}}, right: {spec: {limited: {nominalConcurrencyShares: 0}}}}
      - {wrong: {spec: {limited: {lendablePercent: 101}}}, right: {spec: {limited: {lendablePercent: 100}}}}
      - {wrong: {spec: {limited: {borrowingLimitPercent: -1}}}, right: {spec: {limited: {borrowingLimitPercent: 200}}}}
      - {wrong: {metadata: {name: exempt}, spec: {type: Exempt, limited: null, exempt: {nominalConcurrencyShares: -1, lendablePercent: -1}}}}
    flowcontrol/exempt-level:
      - {wrong: {spec: {type: Exempt, limited: null}}, right: {}}
      - {wrong: {metadata: {name: exempt}}}
---
type: [flowcontrol.v1.LimitResponse, flowcontrol.v1beta3.LimitResponse]
fields:
  type: {required: true, enum: [Queue, Reject]}
  queuing:
    - {when: {type: Queue}, required: true}
    - {when: {type: Reject}, forbidden: true}
examples:
  in: flowcontrol.v1.PriorityLevelConfiguration spec.limited.limitResponse
  base: {type: Queue, queuing: {}}
  cases:
    schema/required:
      - {wrong: {type: "", queuing: null}}
      - {wrong: {queuing: null}, right: {}}
    schema/enum:
      - {wrong: {type: Drop}}
    schema/forbidden:
      - {wrong: {type: Reject}}
---
type: [flowcontrol.v1.QueuingConfiguration, flowcontrol.v1beta3.QueuingConfiguration]
fields:
  queues: {default: 64, min: 1, max: 10000000}
  handSize: {default: 8, min: 1, max: {field: queues}}
  queueLengthLimit: {default: 50, min: 1}
rules:
  - id: flowcontrol/hand-size
    explain: Each flow's queues are picked with 60 bits of a hash, so queues to the power of handSize cannot exceed 2 to the power of 60.
    check: hand-size
examples:
  in: flowcontrol.v1.LimitResponse queuing
  base: {}
  cases:
    schema/range:
      - {wrong: {queues: -1}, right: {queues: 0}}
      - {wrong: {queues: 10000001, handSize: 1}, right: {queues: 10000000, handSize: 2}}
      - {wrong: {queues: 7}, right: {queues: 8}}
      - {wrong: {handSize: -1}}
      - {wrong: {queueLengthLimit: -1}}
    flowcontrol/hand-size:
      - {wrong: {handSize: 11}, right: {handSize: 10}}
      - {wrong: {queues: 256}}
