type: rbac.v1.Role
use: rbac-name
fields:
  "rules[].nonResourceURLs":
    id: rbac/url-in-role
    explain: A URL such as /healthz is in no namespace, so only a ClusterRole can grant it.
    message: a Role cannot grant nonResourceURLs; use a ClusterRole
    forbidden: true
examples:
  base: {rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]}
  cases:
    format/path-segment:
      - {wrong: {metadata: {name: shop/reader}}, right: {metadata: {name: "Shop:Reader"}}}
      - {wrong: {metadata: {generateName: ..}}}
    rbac/url-in-role:
      - {wrong: {rules: [{nonResourceURLs: [/healthz], verbs: [get]}]}, right: {}}
---
type: rbac.v1.ClusterRole
use: rbac-name
fields:
  aggregationRule: {fields: {clusterRoleSelectors: {required: true}}}
examples:
  base: {rules: []}
  cases:
    format/path-segment:
      - {wrong: {metadata: {name: 100%}}, right: {metadata: {name: "system:reader"}}}
    schema/required:
      - {wrong: {aggregationRule: {}}, right: {aggregationRule: {clusterRoleSelectors: [{}]}}}
    format/label-value:
      - {wrong: {aggregationRule: {clusterRoleSelectors: [{matchLabels: {team: my team}}]}}}
---
type: rbac.v1.PolicyRule
fields:
  verbs: {required: true}
  apiGroups: {unless: {nonResourceURLs: {set: true}}, required: true, help: 'the core group is written [""]'}
  resources: {unless: {nonResourceURLs: {set: true}}, required: true}
  nonResourceURLs:
    id: rbac/mixed-rule
    explain: A rule grants either resources or URLs.
    message: a rule with apiGroups, resources or resourceNames cannot have nonResourceURLs; give them a rule of their own
    when: [{apiGroups: {set: true}}, {resources: {set: true}}, {resourceNames: {set: true}}]
    forbidden: true
examples:
  in: rbac.v1.ClusterRole rules[]
  base: {apiGroups: [""], resources: [pods], verbs: [get]}
  cases:
    schema/required:
      - {wrong: {verbs: []}}
      - {wrong: {apiGroups: null}}
      - {wrong: {resources: null}}
      - {in: "rbac.v1.Role rules[]", wrong: {verbs: null}}
    rbac/mixed-rule:
      - wrong: {nonResourceURLs: [/healthz]}
        right: {nonResourceURLs: [/healthz], apiGroups: null, resources: null}
---
define: rbac-name
nameFormat: path-segment
fields:
  # These kinds hold a prefix to the rule for a whole name.
  metadata.generateName: {format: path-segment}
