define: mandatory-flow-schema
id: flowcontrol/mandatory
explain: Every cluster has the FlowSchemas and priority levels named exempt and catch-all, and their specs are fixed.
message: this name belongs to a FlowSchema of Kubernetes' own, whose spec cannot differ; choose another
fields:
  metadata.name: {unless: {^FlowSchema: {use: fixed-flow-schema}}, forbidden: true}
examples:
  in: flowcontrol.v1.FlowSchema .
  cases:
    flowcontrol/mandatory:
      - {wrong: {metadata: {name: catch-all}}, right: {metadata: {name: catch-the-rest}}}
      - wrong: {metadata: {name: exempt}}
        right:
          metadata: {name: exempt}
          spec:
            priorityLevelConfiguration: {name: exempt}
            matchingPrecedence: 1
            rules:
              - subjects: [{kind: Group, group: {name: "system:masters"}}]
                resourceRules: [{verbs: ["*"], apiGroups: ["*"], resources: ["*"], namespaces: ["*"], clusterScope: true}]
                nonResourceRules: [{verbs: ["*"], nonResourceURLs: ["*"]}]
---
define: fixed-flow-schema
rules:
  - when: {metadata.name: exempt}
    fields:
      spec.priorityLevelConfiguration.name: {equals: exempt}
      spec.matchingPrecedence: {equals: 1}
      spec.distinguisherMethod: {forbidden: true}
      "spec.rules[0].subjects": {maxItems: 1}
      "spec.rules[0].subjects[0].group.name": {equals: "system:masters"}
  - when: {metadata.name: catch-all}
    fields:
      spec.priorityLevelConfiguration.name: {equals: catch-all}
      spec.matchingPrecedence: {equals: 10000}
      spec.distinguisherMethod.type: {required: true, equals: ByUser}
      "spec.rules[0].subjects": {minItems: 2, maxItems: 2}
      "spec.rules[0].subjects[0].group.name": {equals: "system:unauthenticated"}
      "spec.rules[0].subjects[1].group.name": {equals: "system:authenticated"}
  - fields:
      spec.rules: {required: true, maxItems: 1}
      "spec.rules[0]":
        fields:
          "subjects[].kind": {equals: Group}
          (resourceRules|nonResourceRules): {required: true, maxItems: 1}
          "resourceRules[0]": {fields: {(clusterScope|namespaces): {required: true}}}
          "resourceRules[0].(verbs|apiGroups|resources|namespaces)[]": {equals: "*"}
          "nonResourceRules[0].(verbs|nonResourceURLs)[]": {equals: "*"}
---
define: mandatory-priority-level
id: flowcontrol/mandatory
message: this name belongs to a priority level of Kubernetes' own, whose spec cannot differ; choose another
fields:
  metadata.name:
    unless:
      ^PriorityLevelConfiguration.spec.limited:
        fields:
          nominalConcurrencyShares: {required: true, equals: 5}
          lendablePercent: {equals: 0}
          borrowingLimitPercent: {forbidden: true}
          limitResponse.type: {equals: Reject}
    forbidden: true
examples:
  in: flowcontrol.v1.PriorityLevelConfiguration .
  cases:
    flowcontrol/mandatory:
      - wrong: {metadata: {name: catch-all}}
        right: {metadata: {name: catch-all}, spec: {limited: {nominalConcurrencyShares: 5}}}
