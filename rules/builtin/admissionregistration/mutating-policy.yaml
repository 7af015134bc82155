type: [admissionregistration.v1.MutatingAdmissionPolicy, admissionregistration.v1beta1.MutatingAdmissionPolicy, admissionregistration.v1alpha1.MutatingAdmissionPolicy]
use: admission-name
fields:
  spec:
    use: [admission-policy, admission-expressions]
    fields:
      matchConstraints: {use: mutable-operations}
      reinvocationPolicy: {required: true, enum: [Never, IfNeeded]}
      mutations: {required: true}
      mutations[]:
        fields:
          patchType: {required: true, enum: [ApplyConfiguration, JSONPatch]}
          applyConfiguration:
            - {when: {patchType: ApplyConfiguration}, required: true}
            - {when: {patchType: JSONPatch}, forbidden: true}
            - fields: {expression: {required: true, use: not-blank}}
          jsonPatch:
            - {when: {patchType: JSONPatch}, required: true}
            - {when: {patchType: ApplyConfiguration}, forbidden: true}
            - fields: {expression: {required: true, use: not-blank}}
examples:
  since: "1.36"
  base:
    spec:
      matchConstraints:
        resourceRules: [&rule {operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]
      reinvocationPolicy: Never
      mutations:
        - patchType: ApplyConfiguration
          applyConfiguration: &apply {expression: "Object{spec: Object.spec{replicas: 2}}"}
        - patchType: JSONPatch
          jsonPatch: &patch {expression: "[JSONPatch{op: 'remove', path: '/metadata/labels/' + jsonpatch.escapeKey('example.com/a')}]"}
  cases:
    schema/required:
      - wrong: {spec: {matchConstraints: null}}
      - wrong: {spec: {matchConstraints: {resourceRules: []}}}
      - wrong: {spec: {reinvocationPolicy: null}}
      - wrong: {spec: {mutations: []}}
      - wrong: {spec: {mutations: [{jsonPatch: *patch}]}}
      - wrong: {spec: {mutations: [{patchType: JSONPatch}, {patchType: ApplyConfiguration}]}}
      - wrong: {spec: {mutations: [{patchType: JSONPatch, jsonPatch: {}}, {patchType: ApplyConfiguration, applyConfiguration: {}}]}}
      - wrong: {spec: {paramKind: {}}}
    schema/enum:
      - wrong: {spec: {reinvocationPolicy: Always}}
      - wrong: {spec: {failurePolicy: Deny}}
      - wrong: {spec: {mutations: [{patchType: MergePatch}]}}
    schema/forbidden:
      - wrong: {spec: {mutations: [{patchType: JSONPatch, jsonPatch: *patch, applyConfiguration: *apply}]}}
      - wrong: {spec: {mutations: [{patchType: ApplyConfiguration, jsonPatch: *patch, applyConfiguration: *apply}]}}
    admission/static-name:
      - wrong: {metadata: {name: defaults.static.k8s.io}}
    admission/mutating-delete:
      - wrong: {spec: {matchConstraints: {resourceRules: [{<<: *rule, operations: [DELETE]}]}}}
        right: {spec: {matchConstraints: {resourceRules: [{<<: *rule, operations: ["*"]}]}}}
    admission/expression:
      - wrong: {spec: {mutations: [{patchType: JSONPatch, jsonPatch: *apply}]}}
      - wrong: {spec: {mutations: [{patchType: ApplyConfiguration, applyConfiguration: *patch}]}}
      - wrong: {spec: {mutations: [{patchType: JSONPatch, jsonPatch: {expression: "[JSONPatch{operation: 'remove'}]"}}]}}
      - wrong: {spec: {variables: [{name: part, expression: "Object.spec{}"}]}}
        right:
          spec:
            variables: [{name: size, expression: "2"}]
            mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{spec: Object.spec{replicas: variables.size}}"}}]
---
define: mutable-operations
id: admission/mutating-delete
explain: A deletion has no new object to change.
message: a mutating policy cannot match DELETE
fields:
  resourceRules[].operations[]: {differs: DELETE}
