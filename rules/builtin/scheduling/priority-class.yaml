type: scheduling.v1.PriorityClass
nameFormat: dns-subdomain
fields:
  preemptionPolicy: {enum: [PreemptLowerPriority, Never]}
  value:
    id: priority/highest-value
    explain: Priorities above one billion are kept for the two classes that the cluster's own critical Pods use.
    unless: {metadata.name: {prefix: system-}}
    max: 1000000000
rules:
  - id: priority/system-class
    explain: Only system-node-critical and system-cluster-critical may start with "system-". Their values are fixed, and neither can be the default.
    when: {metadata.name: {prefix: system-}}
    fields:
      metadata.name:
        message: names that start with "system-" are kept for the cluster's own two classes
        enum: [system-node-critical, system-cluster-critical]
      value:
        - {when: {metadata.name: system-node-critical}, required: true, equals: 2000001000}
        - {when: {metadata.name: system-cluster-critical}, required: true, equals: 2000000000}
      globalDefault: {when: {metadata.name: [system-node-critical, system-cluster-critical]}, forbidden: true}
examples:
  base: {value: 1000}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: High}}
    schema/enum:
      - wrong: {preemptionPolicy: Always}
        right: {preemptionPolicy: Never}
      - wrong: {preemptionPolicy: ""}
    priority/highest-value:
      - wrong: {value: 1000000001}
        right: {value: 1000000000}
      - right: {value: null}
    priority/system-class:
      - wrong: {metadata: {name: system-logging}}
        right: {metadata: {name: logging}}
      - wrong: {metadata: {name: null, generateName: system-}}
      - wrong: {metadata: {name: system-node-critical}}
      - wrong: {metadata: {name: system-cluster-critical}, value: 2000000000, globalDefault: true}
