define: admission-binding
use: admission-name
fields:
  spec.policyName: {required: true, format: dns-subdomain}
  spec.paramRef:
    exactlyOneOf: [name, selector]
    fields:
      name: {format: path-segment}
      parameterNotFoundAction:
        - {when: {^.apiVersion: admissionregistration.k8s.io/v1alpha1}, default: Deny}
        - {required: true, enum: [Allow, Deny]}
---
type: [admissionregistration.v1.ValidatingAdmissionPolicyBinding, admissionregistration.v1beta1.ValidatingAdmissionPolicyBinding, admissionregistration.v1alpha1.ValidatingAdmissionPolicyBinding]
use: admission-binding
fields:
  spec.validationActions: {required: true, unique: true}
  spec.validationActions[]: {enum: [Deny, Warn, Audit]}
rules:
  - id: admission/deny-or-warn
    explain: A client that is denied is already told why, so a warning would say the same twice.
    message: Warn cannot stand beside Deny; keep one of them
    when: {"spec.validationActions[]": Deny}
    fields:
      spec.validationActions[]: {differs: Warn}
examples:
  base:
    spec: {policyName: replica-limit, validationActions: [Deny]}
  cases:
    schema/required:
      - wrong: {spec: {policyName: null}}
      - wrong: {spec: {validationActions: []}}
      - wrong: {spec: {paramRef: {name: limits}}}
    format/dns-subdomain:
      - wrong: {spec: {policyName: ReplicaLimit}}
    format/path-segment:
      - wrong: {spec: {paramRef: {name: shop/limits, parameterNotFoundAction: Deny}}}
    schema/enum:
      - wrong: {spec: {validationActions: [Block]}}
      - wrong: {spec: {paramRef: {name: limits, parameterNotFoundAction: Ignore}}}
    schema/duplicate:
      - wrong: {spec: {validationActions: [Audit, Audit]}}
    schema/union:
      - wrong: {spec: {paramRef: {parameterNotFoundAction: Deny}}}
        right: {spec: {paramRef: {selector: {}, parameterNotFoundAction: Deny}}}
      - wrong: {spec: {paramRef: {name: limits, selector: {}, parameterNotFoundAction: Deny}}}
    admission/static-name:
      - {since: "1.36", wrong: {metadata: {name: checks.static.k8s.io}}}
    admission/deny-or-warn:
      - wrong: {spec: {validationActions: [Deny, Warn]}}
        right: {spec: {validationActions: [Deny, Audit]}}
---
type: [admissionregistration.v1.MutatingAdmissionPolicyBinding, admissionregistration.v1beta1.MutatingAdmissionPolicyBinding, admissionregistration.v1alpha1.MutatingAdmissionPolicyBinding]
use: admission-binding
fields:
  spec.matchResources: {use: mutable-operations}
examples:
  since: "1.36"
  base:
    spec: {policyName: default-replicas}
  cases:
    schema/required:
      - wrong: {spec: {policyName: null}}
    format/dns-subdomain:
      - wrong: {spec: {policyName: DefaultReplicas}}
    admission/static-name:
      - wrong: {metadata: {name: defaults.static.k8s.io}}
    admission/mutating-delete:
      - wrong: {spec: {matchResources: {resourceRules: [{operations: [DELETE], apiGroups: [""], apiVersions: [v1], resources: [pods]}]}}}
