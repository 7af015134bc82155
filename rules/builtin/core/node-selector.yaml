define: node-label
id: scheduling/deprecated-node-label
severity: warning
explain: Nodes may no longer carry this label, and then nothing matches it.
rules:
  - {differs: beta.kubernetes.io/arch, message: "{value} is deprecated; write kubernetes.io/arch"}
  - {differs: beta.kubernetes.io/os, message: "{value} is deprecated; write kubernetes.io/os"}
  - {differs: beta.kubernetes.io/instance-type, message: "{value} is deprecated; write node.kubernetes.io/instance-type"}
  - {differs: failure-domain.beta.kubernetes.io/region, message: "{value} is deprecated; write topology.kubernetes.io/region"}
  - {differs: failure-domain.beta.kubernetes.io/zone, message: "{value} is deprecated; write topology.kubernetes.io/zone"}
  - {differs: node-role.kubernetes.io/master, message: "{value} is deprecated; write node-role.kubernetes.io/control-plane"}
  - {differs: scheduler.alpha.kubernetes.io/preferAvoidPods, message: "{value} is deprecated; use taints and tolerations"}
  - {differs: app.kubernetes.io/created-by, message: "{value} is deprecated; select the nodes by another label"}
examples:
  in: core.v1.NodeSelectorTerm matchExpressions[]
  base: {operator: In, values: [linux]}
  cases:
    scheduling/deprecated-node-label:
      - wrong: {key: beta.kubernetes.io/os}
        right: {key: kubernetes.io/os}
---
type: core.v1.NodeSelector
fields:
  nodeSelectorTerms: {required: true}
rules:
  - {since: "1.33", use: node-selector-values}
examples:
  in: core.v1.PodSpec affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution
  base: {nodeSelectorTerms: [{}]}
  cases:
    schema/required:
      - wrong: {nodeSelectorTerms: []}
    format/label-value:
      - {wrong: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a b]}]}]}, since: "1.33"}
      - {right: {nodeSelectorTerms: [{matchExpressions: [{key: zone, operator: In, values: [a b]}]}]}, until: "1.32"}
---
define: node-selector-values
fields:
  nodeSelectorTerms[].matchExpressions[].values[]: {format: label-value}
---
type: core.v1.NodeSelectorTerm
fields:
  matchExpressions[]:
    fields:
      key: {required: true, format: qualified-name, use: node-label}
      operator: {required: true, enum: [In, NotIn, Exists, DoesNotExist, Gt, Lt]}
      values:
        - {when: {operator: [In, NotIn]}, required: true}
        - {when: {operator: [Exists, DoesNotExist]}, forbidden: true}
        - {when: {operator: [Gt, Lt]}, required: true, maxItems: 1}
  matchFields[]:
    fields:
      key: {required: true, equals: metadata.name}
      operator: {required: true, enum: [In, NotIn]}
      values: {when: {operator: [In, NotIn]}, required: true, maxItems: 1}
      values[]: {format: dns-subdomain}
examples:
  in: core.v1.NodeSelector nodeSelectorTerms[]
  base: {}
  cases:
    schema/required:
      - wrong: {matchExpressions: [{operator: Exists}]}
      - wrong: {matchExpressions: [{key: zone}]}
      - wrong: {matchExpressions: [{key: zone, operator: In}]}
      - wrong: {matchExpressions: [{key: cores, operator: Gt}]}
      - wrong: {matchFields: [{key: metadata.name, operator: In}]}
    schema/forbidden:
      - wrong: {matchExpressions: [{key: zone, operator: Exists, values: [a]}]}
        right: {matchExpressions: [{key: zone, operator: Exists, values: []}]}
    schema/enum:
      - wrong: {matchExpressions: [{key: zone, operator: Equals, values: [a]}]}
      - wrong: {matchFields: [{key: metadata.name, operator: Exists}]}
    schema/value:
      - wrong: {matchFields: [{key: spec.unschedulable, operator: In, values: ["false"]}]}
    schema/size:
      - wrong: {matchExpressions: [{key: cores, operator: Lt, values: ["4", "8"]}]}
        right: {matchExpressions: [{key: cores, operator: Lt, values: ["4"]}]}
      - wrong: {matchFields: [{key: metadata.name, operator: In, values: [a, b]}]}
        right: {matchFields: [{key: metadata.name, operator: NotIn, values: [a]}]}
    format/qualified-name:
      - wrong: {matchExpressions: [{key: my zone, operator: Exists}]}
    format/dns-subdomain:
      - wrong: {matchFields: [{key: metadata.name, operator: In, values: [Node]}]}
---
type: core.v1.PreferredSchedulingTerm
fields:
  weight: {required: true, min: 1, max: 100}
  preference.matchExpressions[].values[]:
    id: scheduling/unmatchable-value
    severity: warning
    explain: No node can have a label with this value, so the preference cannot work.
    format: label-value
examples:
  in: core.v1.PodSpec affinity.nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[]
  base: {weight: 1}
  cases:
    schema/required:
      - wrong: {weight: null}
    schema/range:
      - wrong: {weight: 101}
        right: {weight: 100}
    scheduling/unmatchable-value:
      - wrong: {preference: {matchExpressions: [{key: zone, operator: In, values: [a b]}]}}
        right: {preference: {matchExpressions: [{key: zone, operator: In, values: [a, b]}]}}
