type: [resource.v1.ResourceSlice, resource.v1beta2.ResourceSlice, resource.v1beta1.ResourceSlice]
nameFormat: dns-subdomain
fields:
  spec.driver:
    - {required: true, format: csi-driver-name}
    - id: device/lower-case-driver
      severity: warning
      explain: A driver's name is compared exactly, and is used as a domain in attribute names, where readers expect lower case.
      message: "{value} has upper-case letters; a driver's name should have none"
      since: "1.35"
      not: {pattern: "[A-Z]"}
  spec.pool.name: {required: true, format: device-pool-name}
  spec.pool.resourceSliceCount: {required: true, min: 1}
  spec.pool.generation: {min: 0}
  spec:
    use: device-nodes
    exactlyOneOf: [nodeName, nodeSelector, allNodes, perDeviceNodeSelection]
    fields:
      nodeSelector.nodeSelectorTerms: {maxItems: 1}
      perDeviceNodeSelection: {gate: DRAPartitionableDevices, equals: true}
      devices: {maxItems: 128, unique: name}
      devices[].name: {required: true, format: dns-label}
      sharedCounters: {gate: DRAPartitionableDevices, use: shared-counters}
      partitionTypeAttribute: {gate: DRAPartitionableDevicesType, use: lower-case-attribute}
      skipNodeOperations: {gate: DRAOptionalNodeOperations, use: skipped-node-operations}
    rules:
      - id: device/slice-size
        explain: Taints, consumed counters and lists of attributes take room, so a slice with any of them holds half as many devices.
        message: a slice whose devices have taints, counters or list attributes holds at most 64; split it
        since: "1.35"
        when:
          - {"devices[].(taints|consumesCounters)": {set: true}}
          - {"devices[].attributes[].(bools|ints|strings|versions)": {set: true}}
        fields:
          devices: {maxItems: 64}
      - id: device/counters-or-devices
        explain: A pool's shared counters go in a slice of their own.
        message: a slice has either sharedCounters or devices; move sharedCounters to another slice of the pool
        since: "1.35"
        ifGate: DRAPartitionableDevices
        when: {devices: {written: true}}
        fields:
          sharedCounters: {absent: true}
      - {when: {partitionTypeAttribute: {set: true}}, use: partition-type}
examples:
  since: "1.34"
  base:
    spec: {driver: gpu.example.com, pool: {name: node-1, resourceSliceCount: 1}, nodeName: node-1}
  cases:
    schema/required:
      - wrong: {spec: {driver: null}}
      - wrong: {spec: {pool: {name: null}}}
      - wrong: {spec: {pool: {resourceSliceCount: 0}}}
      - wrong: {spec: {devices: [{}]}}
    format/csi-driver-name:
      - wrong: {spec: {driver: {$repeat: 64, text: a}}}
    format/device-pool-name:
      - wrong: {spec: {pool: {name: rack-1//node-1}}}
      - wrong: {spec: {pool: {name: {$concat: [{$repeat: 127, text: a/}]}}}}
    format/dns-subdomain:
      - wrong: {spec: {nodeName: Node-1}}
      - wrong: {spec: {nodeName: ""}}
    format/dns-label:
      - wrong: {spec: {devices: [{name: GPU0}]}}
    format/label-value:
      - wrong: {spec: {nodeName: null, nodeSelector: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a b]}]}]}}}
    schema/range:
      - wrong: {spec: {pool: {resourceSliceCount: -1}}}
      - wrong: {spec: {pool: {generation: -1}}}
    schema/union:
      - wrong: {spec: {nodeName: null}}
        right: {spec: {nodeName: null, allNodes: true}}
      - wrong: {spec: {allNodes: true}}
    schema/value:
      - wrong: {spec: {nodeName: null, allNodes: false}}
      - {since: "1.36", wrong: {spec: {nodeName: null, perDeviceNodeSelection: false}}}
    schema/size:
      - wrong: {spec: {nodeName: null, nodeSelector: {nodeSelectorTerms: [{}, {}]}}}
      - wrong: {spec: {devices: {$repeat: 129, item: {name: gpu-$i}}}}
        right: {spec: {devices: {$repeat: 128, item: {name: gpu-$i}}}}
    schema/duplicate:
      - wrong: {spec: {devices: [{name: gpu}, {name: gpu}]}}
    device/lower-case-driver:
      - since: "1.35"
        wrong: {spec: {driver: GPU.example.com}}
        right: {spec: {driver: gpu.example.com}}
    device/slice-size:
      - since: "1.36"
        wrong: {spec: {devices: {$repeat: 65, item: &tainted {name: gpu-$i, taints: [{key: broken, effect: None}]}}}}
        right: {spec: {devices: {$repeat: 64, item: *tainted}}}
    device/counters-or-devices:
      - since: "1.36"
        wrong: {spec: {sharedCounters: &sets [{name: gpu, counters: {memory: {value: 8Gi}}}], devices: [{name: gpu}]}}
        right: {spec: {sharedCounters: *sets}}
      - {since: "1.36", wrong: {spec: {sharedCounters: [], devices: [{name: gpu}]}}}
---
define: device-nodes
fields:
  nodeName: {format: dns-subdomain}
  allNodes: {equals: true}
---
define: skipped-node-operations
unique: true
fields:
  "[]": {enum: [NodePrepareResources, NodeUnprepareResources, "*"]}
rules:
  - id: device/skipped-prepare
    explain: A node cannot undo the preparation of a device that it never prepared.
    message: NodePrepareResources can be skipped only together with NodeUnprepareResources
    unless: {"^.spec.skipNodeOperations[]": [NodeUnprepareResources, "*"]}
    fields:
      "[]": {differs: NodePrepareResources}
examples:
  since: "1.37"
  gates: {DRAOptionalNodeOperations: true}
  in: resource.v1.ResourceSlice spec.skipNodeOperations
  base: ["*"]
  cases:
    schema/enum:
      - wrong: [Prepare]
    device/skipped-prepare:
      - wrong: [NodePrepareResources]
        right: [NodePrepareResources, NodeUnprepareResources]
---
define: partition-type
id: device/partition-type
explain: partitionTypeAttribute names the string attribute that tells apart the kinds of device that consume counters.
rules:
  - message: partitionTypeAttribute has no use in a slice where no device consumes counters
    unless: {"devices[].consumesCounters": {set: true}}
    fields:
      partitionTypeAttribute: {forbidden: true}
  - message: a device that consumes counters needs the attribute that partitionTypeAttribute names, as a string
    fields:
      devices[?consumesCounters]:
        cel: >-
          has(self.attributes) && self.attributes.exists(name, has(self.attributes[name].string) &&
          object.spec.partitionTypeAttribute in [name, object.spec.driver + '/' + name])
examples:
  since: "1.37"
  gates: {DRAPartitionableDevicesType: true}
  in: resource.v1.ResourceSlice spec
  base:
    driver: gpu.example.com
    pool: {name: node-1, resourceSliceCount: 1}
    nodeName: node-1
    partitionTypeAttribute: gpu.example.com/profile
    devices: [&half {name: half, attributes: {profile: {string: half}}, consumesCounters: [{counterSet: gpu, counters: {memory: {value: 4Gi}}}]}]
  cases:
    device/partition-type:
      - wrong: {devices: [{name: whole}]}
        right: {devices: [*half]}
      - wrong: {devices: [{<<: *half, attributes: {profile: {int: 2}}}]}
