type: core.v1.Node
nameFormat: dns-subdomain
fields:
  "metadata.annotations[scheduler.alpha.kubernetes.io/taints]":
    unless: {.: ""}
    json: {is: list, use: node-taints}
  "metadata.annotations[scheduler.alpha.kubernetes.io/preferAvoidPods]":
    id: node/avoid-pods
    explain: The annotation preferAvoidPods holds a JSON object, each of whose entries names a controller of Pods.
    unless: {.: ""}
    json:
      is: map
      fields:
        preferAvoidPods: {is: list}
        "preferAvoidPods[].podSignature.podController.controller": {required: true, equals: true}
examples:
  base: {metadata: {name: worker-1}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: Worker-1}}, right: {metadata: {name: worker-1.example.com}}}
    schema/value:
      - wrong: {metadata: {annotations: {scheduler.alpha.kubernetes.io/taints: "gpu:NoSchedule"}}}
        right: {metadata: {annotations: {scheduler.alpha.kubernetes.io/taints: ""}}}
    schema/enum:
      - wrong: {metadata: {annotations: {scheduler.alpha.kubernetes.io/taints: '[{"key": "gpu", "effect": "Never"}]'}}}
        right: {metadata: {annotations: {scheduler.alpha.kubernetes.io/taints: '[{"key": "gpu", "value": "", "effect": "NoSchedule"}]'}}}
    node/avoid-pods:
      - wrong: {metadata: {annotations: {scheduler.alpha.kubernetes.io/preferAvoidPods: '{"preferAvoidPods": [{}]}'}}}
        right: {metadata: {annotations: {scheduler.alpha.kubernetes.io/preferAvoidPods: '{"preferAvoidPods": [{"podSignature": {"podController": {"controller": true}}}]}'}}}
      - wrong: {metadata: {annotations: {scheduler.alpha.kubernetes.io/preferAvoidPods: '{"preferAvoidPods": [{"podSignature": {"podController": {"controller": false}}}]}'}}}
      - wrong: {metadata: {annotations: {scheduler.alpha.kubernetes.io/preferAvoidPods: web}}}
---
type: core.v1.NodeSpec
fields:
  taints: {use: node-taints}
  podCIDR: {use: legacy-cidr}
  podCIDRs:
    - {when: {podCIDR: {set: true}}, unless: {"podCIDRs[0]": {equals: {field: ^NodeSpec.podCIDR}}}, dropped: true}
    - {use: one-per-family}
  "podCIDRs[]": {use: legacy-cidr}
  podPreemptionPolicy: {gate: InPlacePodVerticalScalingSchedulerPreemption}
  podPreemptionPolicy.disableResizePreemption: {maxItems: 20, unique: true}
  "podPreemptionPolicy.disableResizePreemption[]": {format: qualified-name}
  configSource: {dropped: true}
  externalID:
    id: node/external-id
    severity: warning
    explain: externalID is deprecated, and Kubernetes does not read it.
    message: externalID is deprecated and has no effect; providerID identifies the machine
    forbidden: true
examples:
  in: core.v1.Node spec
  base: {}
  cases:
    format/cidr:
      - {since: "1.36", wrong: {podCIDR: 10.244.0.1/24}, right: {podCIDR: 10.244.0.0/24, podCIDRs: [replaced]}}
      - {since: "1.36", wrong: {podCIDRs: [10.244.0.0/24, "fd00::"]}}
    format/lenient-cidr:
      - {until: "1.35", wrong: {podCIDRs: [10.244.0.0]}}
    schema/duplicate:
      - since: "1.37"
        gates: {InPlacePodVerticalScalingSchedulerPreemption: true}
        wrong: {podPreemptionPolicy: {disableResizePreemption: [example.com/a, example.com/a]}}
    schema/size:
      - since: "1.37"
        gates: {InPlacePodVerticalScalingSchedulerPreemption: true}
        wrong: {podPreemptionPolicy: {disableResizePreemption: {$repeat: 21, item: example.com/a$i}}}
        right: {podPreemptionPolicy: {disableResizePreemption: {$repeat: 20, item: example.com/a$i}}}
    node/external-id:
      - {wrong: {externalID: i-123}, right: {providerID: "example:///i-123"}}
---
define: node-taints
unique: [key, effect]
fields:
  "[]":
    fields:
      key: {required: true, format: qualified-name}
      value: {format: label-value}
      effect: {required: true, enum: [NoSchedule, PreferNoSchedule, NoExecute]}
examples:
  in: core.v1.NodeSpec taints
  cases:
    schema/required:
      - {wrong: [{effect: NoSchedule}]}
      - {wrong: [{key: gpu}]}
    format/qualified-name:
      - {wrong: [{key: gpu=true, effect: NoSchedule}], right: [{key: gpu, value: "true", effect: NoSchedule}]}
    format/label-value:
      - {wrong: [{key: gpu, value: "true:NoSchedule", effect: NoSchedule}]}
    schema/enum:
      - {wrong: [{key: gpu, effect: NoAdmit}]}
    schema/duplicate:
      - wrong: [{key: gpu, value: a, effect: NoSchedule}, {key: gpu, value: b, effect: NoSchedule}]
        right: [{key: gpu, effect: NoSchedule}, {key: gpu, effect: NoExecute}]
---
type: core.v1.NodeStatus
fields:
  config: {dropped: true}
  features: {gate: SupplementalGroupsPolicy}
  "(capacity|allocatable)[]": {use: resource-quantity}
  nodeInfo.swap.capacity: {min: 1}
  declaredFeatures:
    gate: NodeDeclaredFeatures
    id: node/declared-features
    explain: A node's declared features are distinct names such as MyFeature or MyFeature/part, in sorted order.
    rules:
      - fields:
          "[]":
            - maxLength: 253
            - pattern: "^[A-Z][a-zA-Z0-9]*(/[a-zA-Z][a-zA-Z0-9]*)*$"
              message: "{value} is not a feature name: it starts with a capital, and has letters and digits, in parts joined by slashes"
      - unique: true
      - cel: self.isSorted()
        message: declaredFeatures must be in sorted order
examples:
  in: core.v1.Node status
  base: {}
  cases:
    schema/range:
      - {wrong: {capacity: {cpu: -1}}, right: {capacity: {cpu: 0}}}
      - {wrong: {allocatable: {memory: -1Gi}}}
      - {since: "1.33", wrong: {nodeInfo: {swap: {capacity: 0}}}, right: {nodeInfo: {swap: {capacity: 1}}}}
    node/declared-features:
      - {since: "1.36", wrong: {declaredFeatures: [Swap, Resize]}, right: {declaredFeatures: [Resize, Swap/limited]}}
      - {since: "1.36", wrong: {declaredFeatures: [Swap, Swap]}}
      - {since: "1.36", wrong: {declaredFeatures: [swap]}}
      - {since: "1.36", wrong: {declaredFeatures: [{$repeat: 254, text: A}]}}
