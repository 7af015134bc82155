type: core.v1.TopologySpreadConstraint
fields:
  maxSkew: {required: true, min: 1}
  topologyKey: {required: true, use: node-label}
  whenUnsatisfiable: {required: true, enum: [DoNotSchedule, ScheduleAnyway]}
  minDomains: [{min: 1}, {when: {whenUnsatisfiable: ScheduleAnyway}, forbidden: true}]
  (nodeAffinityPolicy|nodeTaintsPolicy): {gate: NodeInclusionPolicyInPodTopologySpread, enum: [Honor, Ignore]}
  matchLabelKeys: {gate: MatchLabelKeysInPodTopologySpread}
rules:
  - when: {matchLabelKeys: {set: true}}
    fields:
      labelSelector: {required: true}
      matchLabelKeys[]:
        - format: qualified-name
        - unlessGate: MatchLabelKeysInPodTopologySpreadSelectorMerge
          id: scheduling/label-key-twice
          message: "{value} is in labelSelector too; remove it from one of them"
          notAmong: ["labelSelector.matchLabels[].$key", "labelSelector.matchExpressions[].key"]
    rules:
      - {ifGate: MatchLabelKeysInPodTopologySpreadSelectorMerge, use: merged-label-keys}
  - use: selects-pods
examples:
  in: core.v1.PodSpec topologySpreadConstraints[]
  base: {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
  cases:
    schema/required:
      - wrong: {maxSkew: null}
      - wrong: {topologyKey: null}
        right: {topologyKey: any text}
      - wrong: {whenUnsatisfiable: null}
      - wrong: {labelSelector: null, matchLabelKeys: [tier]}
    schema/range:
      - wrong: {maxSkew: -1}
      - wrong: {minDomains: 0}
        right: {minDomains: 1}
    schema/forbidden:
      - wrong: {minDomains: 2, whenUnsatisfiable: ScheduleAnyway}
    schema/enum:
      - wrong: {whenUnsatisfiable: Fail}
      - wrong: {nodeAffinityPolicy: Respect}
        right: {nodeAffinityPolicy: Ignore, nodeTaintsPolicy: Honor}
      - wrong: {nodeTaintsPolicy: Respect}
    format/qualified-name:
      - wrong: {matchLabelKeys: [my tier]}
    format/label-value:
      - wrong: {labelSelector: {matchLabels: {app: a b}}}
    scheduling/label-key-twice:
      - {wrong: {matchLabelKeys: [app]}, until: "1.33"}
    scheduling/no-selector:
      - wrong: {labelSelector: null}
    scheduling/deprecated-node-label:
      - wrong: {topologyKey: failure-domain.beta.kubernetes.io/zone}
