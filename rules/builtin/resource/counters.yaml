define: shared-counters
unique: name
fields:
  "[].name": {required: true, format: dns-label}
  "[].counters": {required: true, use: device-counters}
rules:
  - {since: "1.35", maxItems: 8}
  - {until: "1.34", count: {of: "[].counters[]", max: 32}}
examples:
  since: "1.36"
  in: resource.v1.ResourceSlice spec.sharedCounters
  base: [&set {name: gpu, counters: {memory: {value: 8Gi}}}]
  cases:
    schema/required:
      - wrong: [{name: gpu}]
      - wrong: [{<<: *set, name: ""}]
    format/dns-label:
      - wrong: [{<<: *set, name: GPU}]
      - wrong: [{name: gpu, counters: {Memory: {value: 8Gi}}}]
    schema/duplicate:
      - wrong: [*set, *set]
    schema/size:
      - wrong: {$repeat: 9, item: {<<: *set, name: gpu-$i}}
        right: {$repeat: 8, item: {<<: *set, name: gpu-$i}}
      - wrong: [{name: gpu, counters: {$repeat: 33, key: slot-$i, value: {value: 1}}}]
---
define: device-counters
maxItems: 32
keys: {format: dns-label}
---
define: consumed-counters
unique: counterSet
fields:
  "[].counters": {required: true, use: device-counters}
  "[].counterSet":
    - {required: true, format: dns-label}
    - {until: "1.34", refersTo: "^.spec.sharedCounters[].name"}
  "[].compatibilityGroups": {gate: DRADeviceCompatibilityGroups, maxItems: 2, unique: true, fields: {"[]": {format: dns-label}}}
rules:
  - {since: "1.35", maxItems: 2}
examples:
  since: "1.36"
  in: resource.v1.Device consumesCounters
  base: [&half {counterSet: gpu, counters: {memory: {value: 4Gi}}}]
  cases:
    schema/required:
      - wrong: [{counterSet: gpu}]
      - wrong: [{<<: *half, counterSet: ""}]
    format/dns-label:
      - wrong: [{<<: *half, counterSet: GPU}]
      - wrong: [{counterSet: gpu, counters: {Memory: {value: 4Gi}}}]
    schema/duplicate:
      - wrong: [*half, *half]
    schema/size:
      - wrong: {$repeat: 3, item: {<<: *half, counterSet: gpu-$i}}
        right: {$repeat: 2, item: {<<: *half, counterSet: gpu-$i}}
      - wrong: [{counterSet: gpu, counters: {$repeat: 33, key: slot-$i, value: {value: 1}}}]
