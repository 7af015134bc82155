type: core.v1.ResourceQuota
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
examples:
  base: {spec: {hard: {pods: 10}}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Team}}
---
type: core.v1.ResourceQuotaSpec
fields:
  hard:
    keys: {format: quota-resource-name}
  hard[]: {use: resource-quantity}
  scopes[]: {use: quota-scope}
rules:
  - {when: [{scopes: {set: true}}, {scopeSelector: {set: true}}], use: scoped-quota}
  - id: quota/requests-above-limits
    severity: warning
    explain: No Pod requests more than its limit, so a quota for requests above the quota for limits can never be used up.
    message: "{key} is {value}, which is above the quota for its limits and so can never be used up"
    fields:
      hard[requests.cpu]: {max: {field: "^ResourceQuotaSpec.hard[limits.cpu]"}}
      hard[requests.memory]: {max: {field: "^ResourceQuotaSpec.hard[limits.memory]"}}
      hard[requests.ephemeral-storage]: {max: {field: "^ResourceQuotaSpec.hard[limits.ephemeral-storage]"}}
      hard[cpu]:
        unless: {"^ResourceQuotaSpec.hard[requests.cpu]": {set: true}}
        max: {field: "^ResourceQuotaSpec.hard[limits.cpu]"}
      hard[memory]:
        unless: {"^ResourceQuotaSpec.hard[requests.memory]": {set: true}}
        max: {field: "^ResourceQuotaSpec.hard[limits.memory]"}
examples:
  in: core.v1.ResourceQuota spec
  base: {hard: {pods: 10}}
  cases:
    format/quota-resource-name:
      - wrong: {hard: {deployments: 5}}
        right: {hard: {count/deployments.apps: 5}}
      - wrong: {hard: {storage: 1Gi}}
        right: {hard: {requests.storage: 1Gi, requests.hugepages-2Mi: 1Gi}}
      - wrong: {hard: {count/a/b: 5}}
    schema/range:
      - wrong: {hard: {cpu: -1}}
    resources/whole-number:
      - wrong: {hard: {pods: 1.5}}
        right: {hard: {requests.nvidia.com/gpu: 1.5}}
    quota/requests-above-limits:
      - wrong: {hard: {requests.cpu: 8, limits.cpu: 4}}
        right: {hard: {requests.cpu: 4, limits.cpu: 8}}
      - wrong: {hard: {memory: 8Gi, limits.memory: 4Gi}}
---
define: quota-scope
rules:
  - until: "1.32"
    enum: [Terminating, NotTerminating, BestEffort, NotBestEffort, PriorityClass, CrossNamespacePodAffinity]
  - since: "1.33"
    enum: [Terminating, NotTerminating, BestEffort, NotBestEffort, PriorityClass, CrossNamespacePodAffinity, VolumeAttributesClass]
examples:
  in: core.v1.ResourceQuotaSpec scopes[]
  cases:
    schema/enum:
      - wrong: Guaranteed
        right: NotBestEffort
---
define: scoped-quota
rules:
  - id: quota/opposite-scopes
    explain: A quota counts the Pods that are in all of its scopes, and no Pod is in both a scope and its opposite.
    message: "{value} is listed with its opposite, so no Pod could match; keep one of them"
    fields:
      scopes[]:
        - {when: {"^ResourceQuotaSpec.scopes[]": BestEffort}, differs: NotBestEffort}
        - {when: {"^ResourceQuotaSpec.scopes[]": Terminating}, differs: NotTerminating}
      scopeSelector.matchExpressions[].scopeName:
        - {when: {"^ScopeSelector.matchExpressions[].scopeName": BestEffort}, differs: NotBestEffort}
        - {when: {"^ScopeSelector.matchExpressions[].scopeName": Terminating}, differs: NotTerminating}
  - id: quota/resource-outside-scope
    explain: A scope narrows a quota to some Pods, or to some claims, so the quota can limit only what those use.
    rules:
      - when: [{"scopes[]": BestEffort}, {"scopeSelector.matchExpressions[].scopeName": BestEffort}]
        message: the scope BestEffort can limit only pods, not {value}
        fields:
          hard[].$key: {anyOf: [{contains: /}, {equals: pods}]}
      - when:
          - scopes[]: &pod-scopes [Terminating, NotTerminating, NotBestEffort, PriorityClass, CrossNamespacePodAffinity]
          - scopeSelector.matchExpressions[].scopeName: *pod-scopes
        message: a scope of Pods can limit only pods, cpu and memory, not {value}
        fields:
          hard[].$key:
            anyOf: [{contains: /}, {enum: [pods, cpu, memory, requests.cpu, requests.memory, limits.cpu, limits.memory]}]
      - when: [{"scopes[]": VolumeAttributesClass}, {"scopeSelector.matchExpressions[].scopeName": VolumeAttributesClass}]
        since: "1.33"
        message: the scope VolumeAttributesClass can limit only persistentvolumeclaims and requests.storage, not {value}
        fields:
          hard[].$key: {anyOf: [{contains: /}, {enum: [persistentvolumeclaims, requests.storage]}]}
examples:
  in: core.v1.ResourceQuota spec
  cases:
    quota/opposite-scopes:
      - wrong: {scopes: [Terminating, NotTerminating]}
        right: {scopes: [Terminating, NotBestEffort]}
      - wrong:
          scopeSelector: {matchExpressions: [{scopeName: BestEffort, operator: Exists}, {scopeName: NotBestEffort, operator: Exists}]}
    quota/resource-outside-scope:
      - wrong: {scopes: [BestEffort], hard: {cpu: 4}}
        right: {scopes: [NotBestEffort], hard: {cpu: 4}}
      - wrong: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists}]}, hard: {secrets: 4}}
        right: {scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: Exists}]}, hard: {count/secrets: 4}}
      - since: "1.33"
        wrong: {scopes: [VolumeAttributesClass], hard: {pods: 10}}
        right: {scopes: [VolumeAttributesClass], hard: {requests.storage: 1Ti}}
---
type: core.v1.ScopedResourceSelectorRequirement
fields:
  scopeName: {required: true, use: quota-scope}
  operator:
    - {required: true, enum: [In, NotIn, Exists, DoesNotExist]}
    - when: {scopeName: [Terminating, NotTerminating, BestEffort, NotBestEffort, CrossNamespacePodAffinity]}
      enum: [Exists]
  values:
    - {when: {operator: [In, NotIn]}, required: true}
    - {when: {operator: [Exists, DoesNotExist]}, forbidden: true}
examples:
  in: core.v1.ResourceQuotaSpec scopeSelector.matchExpressions[]
  base: {scopeName: PriorityClass, operator: In, values: [high]}
  cases:
    schema/required:
      - wrong: {scopeName: null}
      - wrong: {values: []}
    schema/forbidden:
      - wrong: {operator: Exists}
    schema/enum:
      - wrong: {scopeName: Priority}
      - wrong: {operator: Equals}
      - wrong: {scopeName: BestEffort}
        right: {scopeName: BestEffort, operator: Exists, values: null}
