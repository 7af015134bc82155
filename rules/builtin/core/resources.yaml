type: core.v1.ResourceRequirements
fields:
  (limits|requests): {use: container-resource-list}
  requests[]: {use: request-within-limit}
  claims: {gate: DynamicResourceAllocation}
rules:
  - {when: {claims: {set: true}}, use: container-claims}
  - {when: {"(limits|requests)[].$key": {prefix: hugepages-}}, use: hugepages-with-cpu-or-memory}
examples:
  in: core.v1.Container resources
  base: {}
  cases:
    format/container-resource-name:
      - wrong: {limits: {gpu: 1}}
        right: {limits: {nvidia.com/gpu: 1}}
      - wrong: {requests: {storage: 1Gi}}
        right: {requests: {ephemeral-storage: 1Gi}}
      - wrong: {limits: {requests.example.com/gpu: 1}}
        right: {limits: {requests.kubernetes.io/gpu: 1}}
      - wrong: {limits: {example.com/a b: 1}}
    schema/range:
      - wrong: {limits: {cpu: -1}}
        right: {limits: {cpu: 0}}
      - wrong: {requests: {memory: -1Mi}}
---
define: request-within-limit
rules:
  - {when: {$key: {contains: [/, hugepages-]}}, use: exclusive-request}
  - id: resources/request-above-limit
    explain: A request is what a container is promised and a limit is the most that it may use, so a request cannot be the larger.
    max: {field: "limits[$key]"}
examples:
  in: core.v1.Container resources
  cases:
    resources/request-above-limit:
      - wrong: {requests: {memory: 1Gi}, limits: {memory: 1G}}
        right: {requests: {memory: 1Gi}, limits: {memory: 1024Mi}}
---
define: exclusive-request
id: resources/request-equals-limit
explain: Extended resources and huge pages cannot be overcommitted. Give a limit alone, or a request and a limit that are equal.
unless: {$key: {contains: kubernetes.io/, not: {prefix: hugepages-}}}
rules:
  - when: {"limits[$key]": {set: false}}
    message: "{key} cannot be overcommitted, so it needs a limit of {value} too"
    forbidden: true
  - message: "{key} cannot be overcommitted, so its request of {value} must equal its limit"
    equals: {field: "limits[$key]"}
examples:
  in: core.v1.Container resources
  cases:
    resources/request-equals-limit:
      - wrong: {requests: {nvidia.com/gpu: 1}}
        right: {limits: {nvidia.com/gpu: 1}}
      - wrong: {requests: {nvidia.com/gpu: 1}, limits: {nvidia.com/gpu: 2}}
        right: {requests: {nvidia.com/gpu: 2}, limits: {nvidia.com/gpu: "2"}}
      - wrong: {requests: {cpu: 1, hugepages-2Mi: 2Mi}, limits: {hugepages-2Mi: 4Mi}}
      - right: {requests: {kubernetes.io/batteries: 1}}
---
define: container-resource-list
keys: {format: container-resource-name}
fields:
  "[]": {use: resource-amount}
---
# One entry of a container's or a Pod's limits or requests.
define: resource-amount
min: 0
rules:
  - {when: {$key: {contains: /}}, use: resource-quantity}
  - {when: {$key: {prefix: hugepages-}}, use: whole-pages}
  - id: resources/fractional-bytes
    severity: warning
    explain: The suffix m means a thousandth, so 512m of memory is half a byte. Mi and M are the suffixes for megabytes.
    message: "{value} is not a whole number of bytes"
    when: {$key: [memory, ephemeral-storage]}
    rules:
      - {when: {.: {suffix: m}}, multipleOf: 1, help: "m means a thousandth; for megabytes write Mi or M"}
      - {unless: {.: {suffix: m}}, multipleOf: 1, help: "use a smaller unit, such as 1126Mi for 1.1Gi"}
examples:
  in: core.v1.ResourceRequirements limits
  cases:
    resources/fractional-bytes:
      - wrong: {memory: 512m}
        right: {memory: 512Mi}
      - wrong: {ephemeral-storage: 1.1Gi}
        right: {ephemeral-storage: 1.5Gi}
---
define: resource-quantity
min: 0
rules:
  - id: resources/whole-number
    explain: Objects and extended resources, such as GPUs, are counted, so they come in whole numbers.
    message: "{key} is counted in whole numbers, and {value} is not one"
    when:
      - $key: {contains: /, not: {anyOf: [{contains: kubernetes.io/}, {prefix: requests.}]}}
      - $key:
          - pods
          - services
          - services.nodeports
          - services.loadbalancers
          - secrets
          - configmaps
          - persistentvolumeclaims
          - replicationcontrollers
          - resourcequotas
    multipleOf: 1
examples:
  in: core.v1.ResourceRequirements limits
  cases:
    resources/whole-number:
      - wrong: {nvidia.com/gpu: 500m}
        right: {nvidia.com/gpu: 2000m}
---
define: whole-pages
id: resources/whole-pages
explain: The name of a huge page resource ends in the size of a page, and its amount is a whole number of those pages.
check: whole-pages
examples:
  in: core.v1.ResourceRequirements limits
  base: {cpu: 1}
  cases:
    resources/whole-pages:
      - wrong: {hugepages-2Mi: 3Mi}
        right: {hugepages-2Mi: 4Mi}
      - wrong: {hugepages-big: 1Gi}
      - wrong: {hugepages-0: 0}
        right: {hugepages-1Gi: 0}
---
define: hugepages-with-cpu-or-memory
id: resources/hugepages-alone
explain: Huge pages can be asked for only together with CPU or memory.
message: huge pages need a request or limit for cpu or memory beside them
atLeastOneOf: ["limits[cpu]", "limits[memory]", "requests[cpu]", "requests[memory]"]
examples:
  in: core.v1.Container resources
  cases:
    resources/hugepages-alone:
      - wrong: {limits: {hugepages-2Mi: 2Mi}}
        right: {limits: {hugepages-2Mi: 2Mi}, requests: {memory: 1Gi}}
---
# A list that stands alone, such as a Pod's overhead.
define: container-resources
use: container-resource-list
rules:
  - id: resources/hugepages-alone
    when: {".[].$key": {prefix: hugepages-}}
    message: huge pages need cpu or memory beside them
    atLeastOneOf: ["[cpu]", "[memory]"]
examples:
  in: core.v1.PodSpec overhead
  cases:
    resources/hugepages-alone:
      - wrong: {hugepages-2Mi: 2Mi}
        right: {hugepages-2Mi: 2Mi, cpu: 100m}
