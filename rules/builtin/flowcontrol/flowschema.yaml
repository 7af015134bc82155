type: [flowcontrol.v1.FlowSchema, flowcontrol.v1beta3.FlowSchema]
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  spec.priorityLevelConfiguration.name: {required: true, format: dns-subdomain}
  spec.distinguisherMethod: {fields: {type: {required: true, enum: [ByUser, ByNamespace]}}}
  spec.matchingPrecedence:
    - {default: 1000, min: 1, max: 10000}
    - id: flowcontrol/first-precedence
      explain: The precedence 1 is kept for the FlowSchema named exempt, so that nothing can come before it.
      message: only the FlowSchema named exempt can have the precedence 1; write 2 or more
      unless: {^FlowSchema.metadata.name: exempt}
      differs: 1
  "spec.rules[]":
    atLeastOneOf: [resourceRules, nonResourceRules]
    fields: {subjects: {required: true}}
rules:
  - {when: {metadata.name: [exempt, catch-all]}, use: mandatory-flow-schema}
examples:
  base:
    spec:
      priorityLevelConfiguration: {name: workload-low}
      rules: [{subjects: &subjects [{kind: User, user: {name: ci}}], nonResourceRules: &urls [{verbs: [get], nonResourceURLs: [/]}]}]
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: CI}}}
      - {wrong: {spec: {priorityLevelConfiguration: {name: Low}}}}
    schema/required:
      - {wrong: {spec: {priorityLevelConfiguration: null}}, right: {spec: {rules: null}}}
      - {wrong: {spec: {distinguisherMethod: {}}}}
      - {wrong: {spec: {rules: [{nonResourceRules: *urls}]}}}
      - until: "1.31"
        wrong: {apiVersion: flowcontrol.apiserver.k8s.io/v1beta3, spec: {rules: [{subjects: [{kind: User}], nonResourceRules: *urls}]}}
        right: {apiVersion: flowcontrol.apiserver.k8s.io/v1beta3}
    schema/union:
      - {wrong: {spec: {rules: [{subjects: *subjects}]}}}
    schema/enum:
      - {wrong: {spec: {distinguisherMethod: {type: ByGroup}}}, right: {spec: {distinguisherMethod: {type: ByUser}}}}
    schema/range:
      - {wrong: {spec: {matchingPrecedence: -1}}, right: {spec: {matchingPrecedence: 0}}}
      - {wrong: {spec: {matchingPrecedence: 10001}}, right: {spec: {matchingPrecedence: 10000}}}
    flowcontrol/first-precedence:
      - {wrong: {spec: {matchingPrecedence: 1}}, right: {spec: {matchingPrecedence: 2}}}
---
type: [flowcontrol.v1.Subject, flowcontrol.v1beta3.Subject]
fields:
  kind: {required: true, enum: [User, Group, ServiceAccount]}
  user: [{when: {kind: User}, required: true}, {unless: {kind: User}, forbidden: true}]
  group: [{when: {kind: Group}, required: true}, {unless: {kind: Group}, forbidden: true}]
  serviceAccount:
    - {when: {kind: ServiceAccount}, required: true}
    - {unless: {kind: ServiceAccount}, forbidden: true}
    - fields:
        name: {unless: {name: "*"}, format: dns-subdomain}
        namespace: {required: true, format: dns-label}
  (user|group|serviceAccount): {fields: {name: {required: true}}}
examples:
  in: flowcontrol.v1.FlowSchema spec.rules[0].subjects[]
  base: {kind: ServiceAccount, serviceAccount: {namespace: ci, name: builder}}
  cases:
    schema/enum:
      - {wrong: {kind: Team}}
    schema/required:
      - {wrong: {serviceAccount: null}}
      - {wrong: {serviceAccount: {name: null}}}
      - {wrong: {serviceAccount: {namespace: null}}}
      - {wrong: {kind: User, serviceAccount: null}}
      - {wrong: {kind: User, serviceAccount: null, user: {}}, right: {kind: User, serviceAccount: null, user: {name: "*"}}}
      - {wrong: {kind: Group, serviceAccount: null}}
      - {wrong: {kind: Group, serviceAccount: null, group: {}}}
    schema/forbidden:
      - {wrong: {user: {name: ci}, group: {name: ci}}}
      - {wrong: {kind: User, user: {name: ci}, group: {name: ci}}}
      - {wrong: {kind: Group, user: {name: ci}, group: {name: ci}}}
    format/dns-subdomain:
      - {wrong: {serviceAccount: {name: build*}}, right: {serviceAccount: {name: "*"}}}
    format/dns-label:
      - {wrong: {serviceAccount: {namespace: "*"}}}
---
type: [flowcontrol.v1.ResourcePolicyRule, flowcontrol.v1beta3.ResourcePolicyRule]
use: flow-verbs
fields:
  (apiGroups|resources): {required: true, use: lone-wildcard}
  namespaces: [{unless: {clusterScope: true}, required: true}, {use: lone-wildcard}]
  "namespaces[]": {unless: {.: "*"}, format: dns-label}
examples:
  in: flowcontrol.v1.FlowSchema spec.rules[0].resourceRules[]
  base: {verbs: [list], apiGroups: [""], resources: [pods], namespaces: ["*"]}
  cases:
    schema/required:
      - {wrong: {verbs: null}}
      - {wrong: {apiGroups: null}}
      - {wrong: {resources: null}}
      - {wrong: {namespaces: null}, right: {namespaces: null, clusterScope: true}}
    schema/enum:
      - {wrong: {verbs: [post]}, right: {verbs: [proxy, deletecollection]}}
    format/dns-label:
      - {wrong: {namespaces: [shop-*]}, right: {namespaces: [shop, ci]}}
    flowcontrol/lone-wildcard:
      - {wrong: {verbs: [get, "*"]}, right: {verbs: ["*"]}}
      - {wrong: {apiGroups: ["*", apps]}}
      - {wrong: {resources: ["*", pods]}}
      - {wrong: {namespaces: ["*", shop]}}
---
type: [flowcontrol.v1.NonResourcePolicyRule, flowcontrol.v1beta3.NonResourcePolicyRule]
use: flow-verbs
fields:
  nonResourceURLs: {required: true, use: lone-wildcard}
  "nonResourceURLs[]":
    unless: {.: "*"}
    rules:
      - format: absolute-path
      - id: flowcontrol/url-pattern
        explain: A URL matches exactly, or by its prefix if it ends in "/*".
        rules:
          - {not: {contains: [" ", //]}, message: '{value} cannot have a space or "//"'}
          - {pattern: '^[^*]*(/\*)?$', message: '{value} can have "*" only as its whole last step, as in "/healthz/*"'}
examples:
  in: flowcontrol.v1.FlowSchema spec.rules[0].nonResourceRules[]
  base: {verbs: [get], nonResourceURLs: [/healthz]}
  cases:
    schema/required:
      - {wrong: {verbs: null}}
      - {wrong: {nonResourceURLs: null}}
    schema/enum:
      - {wrong: {verbs: [head]}}
    flowcontrol/lone-wildcard:
      - {wrong: {verbs: ["*", get]}}
      - {wrong: {nonResourceURLs: ["*", /healthz]}, right: {nonResourceURLs: ["*"]}}
    format/absolute-path:
      - {wrong: {nonResourceURLs: [healthz]}}
      - {wrong: {nonResourceURLs: [""]}}
    flowcontrol/url-pattern:
      - {wrong: {nonResourceURLs: [/health*]}, right: {nonResourceURLs: [/healthz/*, /*]}}
      - {wrong: {nonResourceURLs: [/a b]}}
      - {wrong: {nonResourceURLs: [/a//b]}}
---
define: flow-verbs
fields:
  verbs: {required: true, use: lone-wildcard}
  "verbs[]": {enum: ["*", get, list, watch, create, update, patch, delete, deletecollection, proxy]}
---
define: lone-wildcard
id: flowcontrol/lone-wildcard
explain: A "*" already matches everything, so its list can hold nothing else.
message: '{field} has "*", so it can have no other entry'
when: {".[]": "*"}
maxItems: 1
