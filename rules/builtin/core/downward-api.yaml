type: core.v1.ObjectFieldSelector
fields:
  apiVersion: {enum: [v1]}
  fieldPath: {required: true, format: field-path}
examples:
  in: core.v1.EnvVarSource fieldRef
  base: {fieldPath: metadata.name}
  cases:
    schema/required:
      - wrong: {fieldPath: null}
    schema/enum:
      - wrong: {apiVersion: apps/v1}
        right: {apiVersion: ""}
    format/field-path:
      - wrong: {fieldPath: "metadata.labels['Example.com/team']"}
        right: {fieldPath: "metadata.annotations['Example.com/team']"}
      - wrong: {fieldPath: "metadata.annotations['a b']"}
      - wrong: {fieldPath: "metadata.labels['']"}
---
type: core.v1.ResourceFieldSelector
fields:
  resource:
    - required: true
    - unless: {resource: {prefix: [limits.hugepages-, requests.hugepages-]}}
      message: "{value} is not a resource; write limits. or requests., then cpu, memory, ephemeral-storage or hugepages-SIZE"
      enum: [limits.cpu, limits.memory, limits.ephemeral-storage, requests.cpu, requests.memory, requests.ephemeral-storage]
  divisor:
    id: pod/resource-divisor
    explain: The divisor is the unit in which a resource is reported, so it is 1 or a single suffix, such as 1m for CPU or 1Mi for bytes.
    unless: {divisor: {min: 0, max: 0}}
    rules:
      - {when: {resource: [limits.cpu, requests.cpu]}, enum: [1m, 1]}
      - when: {resource: {contains: [.memory, .ephemeral-storage, .hugepages-]}}
        message: "{value} is not a unit of bytes; write 1, or 1 and a suffix, such as 1Mi or 1G"
        enum: [1, 1k, 1M, 1G, 1T, 1P, 1E, 1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei]
      # The server compares the text that it would print, which keeps the notation that was written.
      - when:
          - divisor: {enum: [1Ki, 1Mi, 1Gi, 1Ti, 1Pi, 1Ei], not: {suffix: i}}
          - divisor: {differs: 1, contains: [e, E], not: {suffix: [E, Ei]}}
        message: the divisor {value} must be written as 1 and a suffix, such as 1Ki or 1k
        forbidden: true
examples:
  in: core.v1.EnvVarSource resourceFieldRef
  base: {resource: limits.memory}
  cases:
    schema/required:
      - wrong: {resource: null}
    schema/enum:
      - wrong: {resource: memory}
        right: {resource: limits.hugepages-2Mi}
    pod/resource-divisor:
      - wrong: {divisor: 2Mi}
        right: {divisor: 1Mi}
      - wrong: {divisor: 1024}
        right: {divisor: 1000}
      - wrong: {divisor: "1e3"}
      - wrong: {resource: limits.cpu, divisor: 1Mi}
        right: {resource: limits.cpu, divisor: 0.001}
      - wrong: {resource: requests.ephemeral-storage, divisor: 1m}
        right: {divisor: "0"}
      - wrong: {resource: requests.hugepages-2Mi, divisor: 2Mi}
