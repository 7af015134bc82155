type: admissionregistration.v1.RuleWithOperations
use: admission-rule
rules:
  - id: webhook/never-called
    severity: warning
    explain: The server does not send reviews of tokens and access to webhooks, as a failing webhook could lock everyone out.
    message: the server never calls a webhook for {value}
    ifGate: ExcludeAdmissionWebhookVirtualResources
    unless: {"resources[]": "*"}
    rules:
      - when: {"apiGroups[]": authentication.k8s.io}
        fields:
          resources[]: {differs: [tokenreviews, selfsubjectreviews]}
      - when: {"apiGroups[]": authorization.k8s.io}
        fields:
          resources[]: {differs: [subjectaccessreviews, localsubjectaccessreviews, selfsubjectaccessreviews, selfsubjectrulesreviews]}
examples:
  in: admissionregistration.v1.ValidatingWebhook rules[]
  base: {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  cases:
    schema/required:
      - wrong: {operations: []}
      - wrong: {apiGroups: []}
      - wrong: {apiVersions: []}
      - wrong: {resources: []}
    schema/size:
      - wrong: {apiVersions: [""]}
      - wrong: {resources: [""]}
    schema/enum:
      - wrong: {operations: [PATCH]}
        right: {operations: [UPDATE, DELETE, CONNECT]}
      - wrong: {scope: Namespace}
        right: {scope: "*"}
    admission/wildcard-alone:
      - wrong: {operations: ["*", CREATE]}
        right: {operations: ["*"], apiGroups: ["*"], apiVersions: ["*"]}
      - wrong: {apiGroups: [apps, "*"]}
      - wrong: {apiVersions: [v1, "*"]}
    admission/overlapping-resources:
      - wrong: {resources: ["*", pods]}
        right: {resources: ["*", pods/exec]}
      - wrong: {resources: [pods, "*/*"]}
        right: {resources: [pods, "*"]}
      - wrong: {resources: ["pods/*", pods/exec]}
        right: {resources: [pods/exec, "pods/*", pods]}
      - wrong: {resources: ["*/scale", deployments/scale]}
    webhook/never-called:
      - since: "1.37"
        wrong: {apiGroups: [authentication.k8s.io], resources: [tokenreviews]}
        right: {apiGroups: ["*"], resources: [tokenreviews]}
      - {since: "1.37", wrong: {apiGroups: [authorization.k8s.io], resources: [subjectaccessreviews]}}
---
define: admission-rule
fields:
  (operations|apiGroups|apiVersions|resources): {required: true}
  operations[]: {enum: [CREATE, UPDATE, DELETE, CONNECT, "*"]}
  (apiVersions|resources)[]: {minLength: 1}
  scope: {enum: [Cluster, Namespaced, "*"]}
  (operations|apiGroups|apiVersions):
    id: admission/wildcard-alone
    explain: A wildcard covers every value, so the server takes no other beside it.
    message: '"*" covers all the others; list it alone, or remove it'
    rules:
      - {when: {.: {minItems: 2}}, fields: {"[]": {differs: "*"}}}
  resources:
    id: admission/overlapping-resources
    explain: '"*" covers all resources, "pods/*" all subresources of pods, and "*/*" everything. The server refuses an entry that an earlier one covers.'
    check: admission-resources
---
type: [admissionregistration.v1.NamedRuleWithOperations, admissionregistration.v1beta1.NamedRuleWithOperations, admissionregistration.v1alpha1.NamedRuleWithOperations]
use: admission-rule
fields:
  resourceNames: {unique: true}
  resourceNames[]: {format: path-segment}
examples:
  in: admissionregistration.v1.MatchResources excludeResourceRules[]
  base: {operations: [CREATE], apiGroups: [""], apiVersions: [v1], resources: [pods]}
  cases:
    schema/required:
      - wrong: {operations: null}
    schema/duplicate:
      - wrong: {resourceNames: [web, web]}
    format/path-segment:
      - wrong: {resourceNames: [shop/web]}
        right: {resourceNames: ["system:web", ""]}
---
type: [admissionregistration.v1.MatchResources, admissionregistration.v1beta1.MatchResources, admissionregistration.v1alpha1.MatchResources]
fields:
  matchPolicy: {enum: [Equivalent, Exact]}
examples:
  in: admissionregistration.v1.ValidatingAdmissionPolicyBinding spec.matchResources
  base: {matchPolicy: Exact}
  cases:
    schema/enum:
      - wrong: {matchPolicy: Equal}
    format/label-value:
      - wrong: {namespaceSelector: {matchLabels: {team: a b}}, objectSelector: {matchLabels: {team: a b}}}
