type: policy.v1.PodDisruptionBudget
nameFormat: path-segment
fields:
  status: {dropped: true}
examples:
  base: {spec: {minAvailable: 1}}
  cases:
    format/path-segment:
      - wrong: {metadata: {name: web/pdb}}
        right: {metadata: {name: Web_PDB}}
---
type: policy.v1.PodDisruptionBudgetSpec
atMostOneOf: [minAvailable, maxUnavailable]
fields:
  (minAvailable|maxUnavailable): {use: pod-share}
  unhealthyPodEvictionPolicy: {gate: PDBUnhealthyPodEvictionPolicy, enum: [IfHealthyBudget, AlwaysAllow]}
examples:
  in: policy.v1.PodDisruptionBudget spec
  base: {selector: {matchLabels: {app: web}}}
  cases:
    schema/union:
      - wrong: {minAvailable: 1, maxUnavailable: 0}
        right: {}
    schema/range:
      - wrong: {minAvailable: -1}
        right: {minAvailable: 0}
      - wrong: {minAvailable: 101%}
        right: {minAvailable: 100%}
      - wrong: {maxUnavailable: -1}
      - wrong: {maxUnavailable: 101%}
    format/percent:
      - wrong: {minAvailable: "1"}
    format/label-value:
      - wrong: {selector: {matchLabels: {app: "a b"}}}
    schema/enum:
      - wrong: {unhealthyPodEvictionPolicy: Never}
        right: {unhealthyPodEvictionPolicy: AlwaysAllow}
