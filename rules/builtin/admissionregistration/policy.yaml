# The spec of a validating or a mutating policy.
define: admission-policy
fields:
  failurePolicy: {enum: [Fail, Ignore]}
  matchConstraints.resourceRules: {required: true}
  matchConditions: {use: match-conditions}
  paramKind:
    fields:
      apiVersion: {required: true, format: api-version}
      kind: {required: true, format: kind-name}
  variables[]:
    fields:
      expression: {required: true, use: not-blank}
      name:
        - {required: true, format: c-identifier}
        - id: admission/reserved-variable
          explain: Expressions read a variable as variables.NAME, so its name cannot be a word that CEL keeps for itself.
          message: "{value} is a reserved word in CEL; choose another name"
          differs: [
            "true", "false", "null", in, as, break, const, continue, else, for, function, if, import, let, loop, namespace, package,
            return, var, void, while]
---
type: [admissionregistration.v1.ValidatingAdmissionPolicy, admissionregistration.v1beta1.ValidatingAdmissionPolicy, admissionregistration.v1alpha1.ValidatingAdmissionPolicy]
use: admission-name
fields:
  status: {dropped: true}
  spec:
    use: [admission-policy, admission-expressions]
    atLeastOneOf: [validations, auditAnnotations]
    fields:
      auditAnnotations: {use: audit-annotations}
      validations[]:
        fields:
          expression: {required: true, use: not-blank}
          messageExpression: {use: not-blank}
          message: {use: one-line-message}
          reason: {enum: [Invalid, Forbidden, RequestEntityTooLarge]}
examples:
  base:
    spec:
      matchConstraints:
        resourceRules: [{operations: [CREATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]
      validations: [{expression: object.spec.replicas <= 5}]
  cases:
    schema/required:
      - wrong: {spec: {matchConstraints: null}}
      - wrong: {spec: {matchConstraints: {resourceRules: []}}}
      - wrong: {spec: {paramKind: {kind: ConfigMap}}}
      - wrong: {spec: {paramKind: {apiVersion: v1}}}
      - wrong: {spec: {validations: [{message: too many}]}}
      - wrong: {spec: {variables: [{name: size}]}}
      - wrong: {spec: {variables: [{expression: "1"}]}}
      - wrong: {spec: {auditAnnotations: [{key: size}]}}
    schema/union:
      - wrong: {spec: {validations: []}}
        right: {spec: {validations: [], auditAnnotations: [{key: size, valueExpression: "null"}]}}
    schema/enum:
      - wrong: {spec: {failurePolicy: Deny}}
      - wrong: {spec: {validations: [{expression: "true", reason: Unauthorized}]}}
        right: {spec: {validations: [{expression: "true", reason: Forbidden}]}}
    metadata/name-or-generate-name:
      - wrong: {metadata: {name: ""}, spec: {auditAnnotations: [{key: size, valueExpression: "null"}]}}
    format/api-version:
      - wrong: {spec: {paramKind: {apiVersion: example.com/v1/limits, kind: Limit}}}
        right: {spec: {paramKind: {apiVersion: example.com/v1, kind: Limit}}}
      - wrong: {spec: {paramKind: {apiVersion: Example.com/v1, kind: Limit}}}
      - wrong: {spec: {paramKind: {apiVersion: example.com/, kind: Limit}}}
      - wrong: {spec: {paramKind: {apiVersion: example.com, kind: Limit}}}
    format/kind-name:
      - wrong: {spec: {paramKind: {apiVersion: v1, kind: Config_Map}}}
    format/c-identifier:
      - wrong: {spec: {variables: [{name: max-size, expression: "1"}]}}
    admission/reserved-variable:
      - wrong: {spec: {variables: [{name: namespace, expression: request.namespace}]}}
        right: {spec: {variables: [{name: ns, expression: request.namespace}]}}
    admission/static-name:
      - {since: "1.36", wrong: {metadata: {name: checks.static.k8s.io}}}
    cel/blank:
      - wrong: {spec: {validations: [{expression: "true", message: " "}]}}
      - wrong: {spec: {validations: [{expression: "true", messageExpression: " "}]}}
    cel/one-line-message:
      - wrong: {spec: {validations: [{expression: "true", message: "too\nmany"}]}}
        right: {spec: {validations: [{expression: "true", message: "too many\n"}]}}
    admission/expression:
      - wrong: {spec: {validations: [{expression: object.spec.replicas <=}]}}
      - wrong: {spec: {validations: [{expression: object.spec.paused}]}}
        right: {spec: {validations: [{expression: bool(object.spec.paused)}]}}
      - wrong: {spec: {validations: [{expression: object.spec.replicas <= params.max}]}}
        right: {spec: {validations: [{expression: object.spec.replicas <= params.max}], paramKind: {apiVersion: v1, kind: ConfigMap}}}
      - wrong: {spec: {validations: [{expression: "'a'.find('[') == ''"}]}}
      - wrong: {spec: {validations: [{expression: "int('many') > 1"}]}}
      - wrong: {spec: {validations: [{expression: "true", messageExpression: "5"}]}}
        right: {spec: {validations: [{expression: "true", messageExpression: "'in ' + namespaceObject.metadata.name"}]}}
      - wrong: {spec: {validations: [{expression: "true", messageExpression: "authorizer.path('/').check('get').reason()"}]}}
      - wrong: {spec: {variables: [{name: a, expression: variables.b}, {name: b, expression: "1"}]}}
        right: {spec: {variables: [{name: b, expression: "[1]"}, {name: a, expression: "variables.b[0] > 0"}], validations: [{expression: variables.a}]}}
      - wrong: {spec: {variables: [{name: limit, expression: "'5'"}], validations: [{expression: variables.limit > 1}]}}
      - wrong: {spec: {variables: [{name: ready, expression: "true"}], matchConditions: [{name: ready, expression: variables.ready}]}}
      - wrong: {spec: {auditAnnotations: [{key: size, valueExpression: object.spec.replicas}]}}
        right: {spec: {auditAnnotations: [{key: size, valueExpression: string(object.spec.replicas)}]}}
      - {until: "1.30", wrong: &ip {spec: {validations: [{expression: "isIP('192.0.2.1')"}]}}}
      - {since: "1.31", right: *ip}
      - {until: "1.32", wrong: &pairs {spec: {validations: [{expression: "[1].all(i, v, i < v)"}]}}}
      - {since: "1.33", right: *pairs}
      - {until: "1.34", wrong: &sorted {spec: {validations: [{expression: "[2, 1].sort() == [1, 2]"}]}}}
      - {since: "1.35", right: *sorted}
---
define: audit-annotations
maxItems: 20
unique: key
fields:
  "[].valueExpression": {required: true, use: not-blank}
  "[].key":
    - {required: true, format: qualified-name}
    - id: admission/audit-key
      explain: An audit annotation is recorded under the policy's name, a slash and this key, so the key has no prefix of its own.
      message: "{value} cannot have a prefix; the server puts the policy's name before it"
      not: {contains: /}
rules:
  - id: admission/audit-value-length
    explain: The server takes at most 5 KiB for the expression, once it has trimmed the white space around it.
    fields:
      "[].valueExpression":
        message: valueExpression may have at most 5120 bytes
        anyOf: [{maxLength: 5120}, {suffix: "\n", maxLength: 5121}]
examples:
  in: admissionregistration.v1.ValidatingAdmissionPolicy spec.auditAnnotations
  base: [{key: size, valueExpression: "null"}]
  cases:
    schema/size:
      - wrong: {$repeat: 21, item: {key: k$i, valueExpression: "null"}}
        right: {$repeat: 20, item: {key: k$i, valueExpression: "null"}}
    schema/duplicate:
      - wrong: {$repeat: 2, item: {key: size, valueExpression: "null"}}
    format/qualified-name:
      - wrong: [{key: too big, valueExpression: "null"}]
    admission/audit-key:
      - wrong: [{key: example.com/size, valueExpression: "null"}]
        right: [{key: size, valueExpression: "null"}]
    admission/audit-value-length:
      - wrong: [{key: size, valueExpression: {$concat: ["'", {$repeat: 5119, text: a}, "'"]}}]
        right: [{key: size, valueExpression: {$concat: ["'", {$repeat: 5118, text: a}, "'\n"]}}]
