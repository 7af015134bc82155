type: [resource.v1.Device, resource.v1beta2.Device, resource.v1beta1.BasicDevice]
use: device-nodes
fields:
  (attributes|capacity): {keys: {format: device-attribute}}
  taints: {gate: DRADeviceTaints, maxItems: 16}
  consumesCounters: {gate: DRAPartitionableDevices, use: consumed-counters}
  (nodeName|nodeSelector|allNodes): {gate: DRAPartitionableDevices}
  (bindsToNode|bindingConditions|bindingFailureConditions): {gate: [DRADeviceBindingConditions, DRAResourceClaimDeviceStatus]}
  (bindingConditions|bindingFailureConditions): {maxItems: 4, unique: true, fields: {"[]": {format: qualified-name}}}
  bindingConditions: {when: {bindingFailureConditions: {set: true}}, required: true}
  bindingFailureConditions: {when: {bindingConditions: {set: true}}, required: true}
  bindingFailureConditions[]: {notAmong: "bindingConditions[]"}
  allowMultipleAllocations: {gate: DRAConsumableCapacity}
  capacity[].requestPolicy: {gate: DRAConsumableCapacity}
  nodeAllocatableResourceMappings: {gate: DRANodeAllocatableResources}
  nodeAllocatableResources: {gate: DRANodeAllocatableResources}
rules:
  - count: {of: ["attributes[]", "capacity[]"], max: 32}
    message: a device may have at most 32 attributes and capacities together
  - count: {of: ["attributes[].(int|bool|string|version)", "attributes[].(ints|bools|strings|versions)[]"], max: 48}
    message: a device's attributes may have at most 48 values together
  - {when: {^.spec.perDeviceNodeSelection: true}, exactlyOneOf: [nodeName, nodeSelector, allNodes]}
  - unless: {^.spec.perDeviceNodeSelection: true}
    fields:
      (nodeName|nodeSelector|allNodes): {forbidden: true}
  - unless: {allowMultipleAllocations: true}
    fields:
      capacity[].requestPolicy: {forbidden: true}
  - {ifGate: DRANodeAllocatableResources, use: node-allocatable}
examples:
  since: "1.34"
  in: resource.v1.ResourceSlice spec.devices[]
  base: {name: gpu}
  cases:
    format/device-attribute:
      - wrong: {attributes: {numa-node: {int: 0}}}
        right: {attributes: {numaNode: {int: 0}, example.com/rack: {int: 1}}}
      - wrong: {capacity: {example_com/memory: {value: 1}}}
      - wrong: {capacity: {$repeat: 1, key: a_name_that_has_thirty_three_byt$i, value: {value: 1}}}
    schema/size:
      - wrong: {attributes: {$repeat: 32, key: a$i, value: {int: 1}}, capacity: {memory: {value: 1}}}
        right: {attributes: {$repeat: 31, key: a$i, value: {int: 1}}, capacity: {memory: {value: 1}}}
      - {since: "1.36", gates: {DRAListTypeAttributes: true}, wrong: {attributes: {lanes: {ints: {$repeat: 49, item: 1}}}}}
      - {since: "1.36", wrong: {taints: {$repeat: 17, item: {key: broken, effect: None}}}}
      - {since: "1.36", wrong: {bindingConditions: {$repeat: 5, item: Ready$i}, bindingFailureConditions: [Failed]}}
      - {since: "1.36", wrong: {bindingConditions: [Ready], bindingFailureConditions: {$repeat: 5, item: Failed$i}}}
    schema/required:
      - {since: "1.36", wrong: {bindingConditions: [Ready]}, right: {bindingConditions: [Ready], bindingFailureConditions: [Failed]}}
      - {since: "1.36", wrong: {bindingFailureConditions: [Failed]}}
    schema/duplicate:
      - {since: "1.36", wrong: {bindingConditions: [Ready, Ready], bindingFailureConditions: [Failed, Failed]}}
      - {since: "1.36", wrong: {bindingConditions: [Ready], bindingFailureConditions: [Ready]}}
    format/qualified-name:
      - {since: "1.36", wrong: {bindingConditions: [is ready], bindingFailureConditions: [Failed]}}
    schema/forbidden:
      - {since: "1.36", wrong: {nodeName: node-1}}
      - {since: "1.36", wrong: {capacity: {memory: {value: 8Gi, requestPolicy: {}}}}}
---
type: resource.v1.ResourceSliceSpec
examples:
  since: "1.36"
  in: resource.v1.ResourceSlice spec
  base: {driver: gpu.example.com, pool: {name: rack-1, resourceSliceCount: 1}, perDeviceNodeSelection: true}
  cases:
    schema/union:
      - wrong: {devices: [{name: gpu}]}
        right: {devices: [{name: gpu, nodeSelector: {nodeSelectorTerms: [{}, {}]}}]}
      - wrong: {devices: [{name: gpu, nodeName: node-1, allNodes: true}]}
    schema/value:
      - wrong: {devices: [{name: gpu, allNodes: false}]}
    format/dns-subdomain:
      - wrong: {devices: [{name: gpu, nodeName: ""}]}
---
type: [resource.v1.DeviceAttribute, resource.v1beta2.DeviceAttribute, resource.v1beta1.DeviceAttribute]
exactlyOneOf: [int, bool, string, version, ints, bools, strings, versions]
fields:
  (ints|bools|strings|versions):
    - gate: DRAListTypeAttributes
    - {ifGate: DRAListTypeAttributes, when: {.: {written: true}}, required: true}
  string: {maxLength: 64}
  strings[]: {maxLength: 64}
  version: {maxLength: 64, format: semver}
  versions[]: {maxLength: 64, format: semver}
examples:
  since: "1.34"
  in: resource.v1.Device attributes[model]
  base: {string: large}
  cases:
    schema/union:
      - wrong: {string: null}
        right: {string: ""}
      - wrong: {bool: false}
    schema/size:
      - wrong: {string: {$repeat: 65, text: a}}
        right: {string: {$repeat: 64, text: a}}
      - wrong: {string: null, version: {$concat: [1.0.0-, {$repeat: 59, text: a}]}}
    schema/required:
      - {since: "1.36", gates: {DRAListTypeAttributes: true}, wrong: {ints: []}, right: {string: null, ints: [1, 2]}}
    format/semver:
      - wrong: {string: null, version: v1.2}
        right: {string: null, version: 1.2.0-rc.1+build.07}
---
define: node-allocatable
fields:
  nodeAllocatableResourceMappings[]:
    atLeastOneOf: [allocationMultiplier, capacityKey]
    fields:
      $key: {anyOf: [{not: {contains: /}}, {contains: kubernetes.io/}]}
      allocationMultiplier: {above: 0}
      capacityKey: {refersTo: ["^Device.capacity[].$key", "^BasicDevice.capacity[].$key"]}
  nodeAllocatableResources[]:
    atLeastOneOf: [mapping, overhead]
    fields:
      $key: {anyOf: [{enum: [cpu, memory]}, {prefix: hugepages-}]}
      overhead: {atLeastOneOf: [perPod, perContainer], fields: {(perPod|perContainer): {min: 0}}}
      mapping:
        exactlyOneOf: [capacityKey, deviceMultiplier]
        fields:
          (capacityMultiplier|deviceMultiplier): {above: 0}
          capacityKey: {refersTo: ["^Device.capacity[].$key", "^BasicDevice.capacity[].$key"]}
          capacityMultiplier:
            - {when: {capacityKey: {set: true}}, required: true}
            - {when: {capacityKey: {set: false}}, forbidden: true}
examples:
  since: "1.37"
  gates: {DRANodeAllocatableResources: true}
  in: resource.v1.ResourceSliceSpec devices[]
  base: {name: cpus, allNodes: true, capacity: {cores: {value: 8}}, nodeAllocatableResources: {cpu: {mapping: {capacityKey: cores, capacityMultiplier: 2}}}}
  cases:
    schema/reference:
      - wrong: {nodeAllocatableResources: {cpu: {mapping: {capacityKey: threads}}}}
    schema/range:
      - wrong: {nodeAllocatableResources: {cpu: {mapping: {capacityMultiplier: 0}}}}
    schema/required:
      - wrong: {nodeAllocatableResources: {cpu: {mapping: {capacityMultiplier: null}}}}
    schema/union:
      - wrong: {nodeAllocatableResources: {memory: {overhead: {}}}}
        right: {nodeAllocatableResources: {memory: {overhead: {perPod: 1Mi}}}}
    schema/value:
      - wrong: {nodeAllocatableResources: {pods: {overhead: {perPod: 1}}}}
