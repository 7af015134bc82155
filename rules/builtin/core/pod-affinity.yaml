type: core.v1.WeightedPodAffinityTerm
fields:
  weight: {required: true, min: 1, max: 100}
examples:
  in: core.v1.PodSpec affinity.podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[]
  base: {weight: 1, podAffinityTerm: {topologyKey: zone, labelSelector: {}}}
  cases:
    schema/required:
      - wrong: {weight: 0}
      - wrong: {podAffinityTerm: null}
    schema/range:
      - wrong: {weight: 101}
        right: {weight: 100}
      - {wrong: {weight: -1}, in: "core.v1.PodSpec affinity.podAffinity.preferredDuringSchedulingIgnoredDuringExecution[]"}
---
type: core.v1.PodAffinityTerm
fields:
  topologyKey: {required: true, format: qualified-name}
  namespaces[]: {format: dns-label}
  (matchLabelKeys|mismatchLabelKeys): {gate: MatchLabelKeysInPodAffinity}
  (matchLabelKeys|mismatchLabelKeys)[]: {format: qualified-name}
  matchLabelKeys[]: {notAmong: "mismatchLabelKeys[]"}
  labelSelector:
    - {when: {matchLabelKeys: {set: true}}, required: true}
    - {when: {mismatchLabelKeys: {set: true}}, required: true}
rules:
  - {when: {matchLabelKeys: {set: true}}, use: merged-label-keys}
  - use: selects-pods
examples:
  in: core.v1.PodSpec affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution[]
  base: {topologyKey: zone, labelSelector: {matchLabels: {app: web}}}
  cases:
    schema/required:
      - wrong: {topologyKey: null}
      - {wrong: {topologyKey: null}, in: "core.v1.PodSpec affinity.podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[]"}
      - {wrong: {labelSelector: null, matchLabelKeys: [tier]}, since: "1.31"}
      - {wrong: {labelSelector: null, mismatchLabelKeys: [tier]}, since: "1.31"}
    format/qualified-name:
      - wrong: {topologyKey: my zone}
      - {wrong: {matchLabelKeys: [my tier]}, right: {matchLabelKeys: [tier]}, since: "1.31"}
      - {wrong: {mismatchLabelKeys: [my tier]}, since: "1.31"}
    format/dns-label:
      - wrong: {namespaces: [Shop]}
        right: {namespaces: [shop]}
    format/label-value:
      - wrong: {labelSelector: {matchLabels: {app: a b}}}
      - wrong: {namespaceSelector: {matchLabels: {team: a b}}}
    schema/duplicate:
      - {wrong: {matchLabelKeys: [tier], mismatchLabelKeys: [tier]}, since: "1.31"}
    scheduling/no-selector:
      - wrong: {labelSelector: null}
        right: {labelSelector: {}}
---
define: selects-pods
id: scheduling/no-selector
severity: warning
explain: A missing labelSelector matches no Pod, while an empty one matches all of them.
message: with no labelSelector this matches no Pod; add one
fields:
  labelSelector: {required: true}
---
define: merged-label-keys
fields:
  labelSelector.matchExpressions[].key:
    id: scheduling/label-key-twice
    explain: The server adds each of matchLabelKeys to the selector, with the Pod's own value, and refuses a key that is then there twice.
    when: {key: {refersTo: ["^PodAffinityTerm.matchLabelKeys[]", "^TopologySpreadConstraint.matchLabelKeys[]"]}}
    message: "{value} is in matchLabelKeys, and more than once in the selector; keep one of them"
    notAmong: ["^LabelSelector.matchLabels[].$key", "^LabelSelector.matchExpressions[].key"]
  matchLabelKeys[]:
    - {when: {.: {refersTo: "^Pod.metadata.labels[].$key"}}, use: new-label-key}
    - {when: {.: {refersTo: "^PodTemplateSpec.metadata.labels[].$key"}}, embedded: true, use: new-label-key}
examples:
  in: core.v1.Pod .
  since: "1.34"
  base: {metadata: {labels: {app: web}}}
  cases:
    scheduling/label-key-twice:
      - wrong: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [app], labelSelector: {matchLabels: {app: web}}}]}}
        right: {spec: {topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [tier], labelSelector: {matchLabels: {tier: db}}}]}}
      - wrong: {spec: {affinity: {podAffinity: {requiredDuringSchedulingIgnoredDuringExecution: [{topologyKey: zone, matchLabelKeys: [app, app], labelSelector: {}}]}}}}
      - wrong:
          spec:
            affinity:
              podAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - {topologyKey: zone, matchLabelKeys: [tier], labelSelector: {matchLabels: {tier: db}, matchExpressions: [{key: tier, operator: Exists}]}}
    embedded/label-key-twice:
      - in: apps.v1.Deployment spec.template
        wrong: {spec: {containers: [{name: app, image: nginx}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [app], labelSelector: {matchLabels: {app: web}}}]}}
        right: {spec: {containers: [{name: app, image: nginx}], topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, matchLabelKeys: [pod-template-hash], labelSelector: {matchLabels: {app: web}}}]}}
---
define: new-label-key
id: scheduling/label-key-twice
message: the server adds {value} to a selector that already has it, and then refuses the Pod; remove it from one of the two
notAmong: ["labelSelector.matchLabels[].$key", "labelSelector.matchExpressions[].key", "matchLabelKeys[]"]
