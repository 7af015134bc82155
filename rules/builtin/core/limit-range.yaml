type: core.v1.LimitRange
nameFormat: dns-subdomain
fields:
  spec.limits: {unique: type}
examples:
  base: {spec: {limits: [{type: Container, max: {cpu: 2}}]}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Limits}}
    schema/duplicate:
      - wrong: {spec: {limits: [{type: Pod, max: {cpu: 2}}, {type: Pod, min: {cpu: 1}}]}}
---
type: core.v1.LimitRangeItem
fields:
  type:
    - {required: true, format: qualified-name}
    - {unless: {type: {contains: /}}, enum: [Container, Pod, PersistentVolumeClaim]}
  (default|defaultRequest): {when: {type: Pod}, forbidden: true}
  (min|max|default|defaultRequest|maxLimitRequestRatio):
    - {when: {type: [Container, Pod]}, keys: {format: container-resource-name}}
    - {unless: {type: [Container, Pod]}, keys: {format: resource-name}}
rules:
  - id: quota/storage-range
    explain: A range for PersistentVolumeClaims bounds the storage that they request, so it needs at least one bound.
    message: a range for PersistentVolumeClaims needs storage in min or in max
    when: {type: PersistentVolumeClaim}
    atLeastOneOf: ["min[storage]", "max[storage]"]
  - id: quota/range-order
    explain: For each resource the order is min, defaultRequest, default, max. None of them may be above a later one.
    fields:
      min[]: {max: {field: "max[$key]"}}
      default[]: {min: {field: "min[$key]"}, max: {field: "max[$key]"}}
      defaultRequest[]:
        - {min: {field: "min[$key]"}, max: {field: "max[$key]"}}
        - max: {field: "default[$key]"}
  - id: quota/default-overcommit
    explain: Extended resources and huge pages cannot be overcommitted, so their default request is their default limit, or their max where they have none.
    fields:
      defaultRequest[]:
        when: [{$key: {prefix: hugepages-}}, {$key: {contains: /, not: {contains: kubernetes.io/}}}]
        rules:
          - equals: {field: "default[$key]"}
            message: "{key} cannot be overcommitted, so its defaultRequest must equal its default"
          - {when: {type: Container, "default[$key]": {set: false}}, equals: {field: "max[$key]"}}
  - id: quota/limit-request-ratio
    explain: A limit is at least its request, and both lie between min and max. So their ratio is from 1 to max divided by min.
    fields:
      maxLimitRequestRatio[]: {min: 1, check: reachable-ratio}
examples:
  in: core.v1.LimitRange spec.limits[]
  base: {type: Container, min: {cpu: 500m}, max: {cpu: 2}}
  cases:
    schema/required:
      - wrong: {type: null}
    schema/enum:
      - wrong: {type: container}
        right: {type: example.com/machine}
    format/qualified-name:
      - wrong: {type: example.com/}
    schema/forbidden:
      - wrong: {type: Pod, default: {cpu: 1}}
      - wrong: {type: Pod, defaultRequest: {cpu: 1}}
    format/container-resource-name:
      - wrong: {max: {storage: 1Gi}}
    format/resource-name:
      - wrong: {type: PersistentVolumeClaim, max: {storage: 1Gi, disks: 1}}
    quota/storage-range:
      - wrong: {type: PersistentVolumeClaim}
        right: {type: PersistentVolumeClaim, max: {storage: 1Gi}}
    quota/range-order:
      - wrong: {min: {cpu: 3}}
        right: {min: {cpu: 2}}
      - wrong: {default: {cpu: 3}}
      - wrong: {default: {cpu: 100m}}
      - wrong: {defaultRequest: {cpu: 3}}
      - wrong: {defaultRequest: {cpu: 100m}}
      - wrong: {defaultRequest: {cpu: 2}, default: {cpu: 1}}
    quota/default-overcommit:
      - wrong: {defaultRequest: {nvidia.com/gpu: 1}, default: {nvidia.com/gpu: 2}}
        right: {defaultRequest: {nvidia.com/gpu: 1}, default: {nvidia.com/gpu: 1}, max: {nvidia.com/gpu: 2}}
      - wrong: {defaultRequest: {nvidia.com/gpu: 1}, max: {nvidia.com/gpu: 2}}
    quota/limit-request-ratio:
      - wrong: {maxLimitRequestRatio: {cpu: 5}}
        right: {maxLimitRequestRatio: {cpu: 4}}
      - wrong: {maxLimitRequestRatio: {cpu: 500m}}
        right: {maxLimitRequestRatio: {cpu: 1}}
