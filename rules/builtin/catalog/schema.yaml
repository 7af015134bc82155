describe: schema/type
explain: A field takes one type of value. kubectl reads YAML 1.1, in which an unquoted yes, on, 0644 or 1.10 is not a string.
wrong: |
  env: [{name: DEBUG, value: true}]
right: |
  env: [{name: DEBUG, value: "true"}]
---
describe: schema/unknown-field
explain: The server refuses a field that the type does not have. The usual causes are a misspelling, wrong indentation, and a field from another release.
wrong: |
  spec:
    replica: 2
right: |
  spec:
    replicas: 2
---
describe: schema/required
explain: The server needs this field. In a built-in kind, null and an empty list count as no value, and so do "" and 0 in most fields.
wrong: |
  containers: [{name: app}]
right: |
  containers: [{name: app, image: nginx}]
---
describe: schema/forbidden
explain: The server refuses this field here, often because of another field's value, which the message names.
wrong: |
  type: ClusterIP
  ports: [{port: 80, nodePort: 30080}]
right: |
  type: NodePort
  ports: [{port: 80, nodePort: 30080}]
---
describe: schema/enum
explain: The field takes one of a fixed set of values, with their exact letter case.
wrong: |
  protocol: tcp
right: |
  protocol: TCP
---
describe: schema/range
explain: A number or a quantity must lie within bounds, which may come from another field.
wrong: |
  replicas: -1
right: |
  replicas: 0
---
describe: schema/size
explain: A string, a list or a map has a least or a greatest size.
wrong: |
  nameservers: [192.0.2.1, 192.0.2.2, 192.0.2.3, 192.0.2.4]
right: |
  nameservers: [192.0.2.1, 192.0.2.2, 192.0.2.3]
---
describe: schema/value
explain: The server refuses this value here. The message says what it must or must not be.
wrong: |
  roleRef: {apiGroup: rbac, kind: Role, name: reader}
right: |
  roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
---
describe: schema/union
explain: These fields are alternatives. Depending on the type, one of them is required, or no more than one is allowed, or both.
wrong: |
  livenessProbe: {exec: {command: [check]}, tcpSocket: {port: 80}}
right: |
  livenessProbe: {tcpSocket: {port: 80}}
---
describe: schema/duplicate
explain: The entries of this list must differ, in themselves or in the fields that identify them.
wrong: |
  volumes: [{name: data, emptyDir: {}}, {name: data, emptyDir: {}}]
right: |
  volumes: [{name: data, emptyDir: {}}, {name: cache, emptyDir: {}}]
---
describe: schema/reference
explain: The value names something else in the same object, which must be there.
wrong: |
  containers: [{name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}]
right: |
  containers: [{name: app, image: nginx, volumeMounts: [{name: data, mountPath: /data}]}]
  volumes: [{name: data, emptyDir: {}}]
---
describe: schema/selector
explain: A selector must match the labels that it stands beside, or the controller could not find what it makes.
wrong: |
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: api}}}
right: |
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}}
---
describe: schema/pattern
explain: A string must match the pattern that its schema or its rule gives.
wrong: |
  hostname: Shop.Example.com  # the schema allows lower case only
right: |
  hostname: shop.example.com
---
describe: schema/format
explain: A custom resource's schema gives this string an OpenAPI format, such as date-time or ipv4, which the server checks.
wrong: |
  notBefore: "2026-01-02T15:04:05"
right: |
  notBefore: "2026-01-02T15:04:05Z"
---
describe: schema/cel
explain: A CEL rule is false for this value, or cannot run on it. A custom resource's rules are the x-kubernetes-validations of its CRD, and the message is the CRD's own.
wrong: |
  range: {min: 9, max: 2}  # self.min <= self.max
right: |
  range: {min: 2, max: 9}
---
describe: schema/float-quantity
explain: A built-in quantity may be a float. A custom resource's schema cannot say "integer, string or float", so there the server refuses one.
wrong: |
  cpu: 0.5
right: |
  cpu: 500m
---
describe: schema/scale
explain: The CRD has a scale subresource, so the field that it names for replicas must be an integer that fits in 32 bits and is not negative.
wrong: |
  replicas: -1
right: |
  replicas: 0
---
describe: limit/cel-cost
explain: The server stops a CEL rule that costs more than 1,000,000 units, and an object whose rules cost more than 10,000,000 together.
wrong: |
  names: [a, b, c]  # and thousands more, with a rule that compares each pair
right: |
  names: [a, b, c]
---
describe: apply/duplicate-entry
severity: warning
explain: Two entries of this list have the same keys. A create takes them, but server-side apply, which Flux and others use, refuses the object.
wrong: |
  imagePullSecrets: [{name: registry}, {name: registry}]
right: |
  imagePullSecrets: [{name: registry}]
---
describe: version/gated-field
severity: warning
explain: The field is behind a feature gate that is off by default in the target version, so the server drops it without a word. Say what your cluster has on with --feature-gates.
wrong: |
  hostUsers: false  # on Kubernetes 1.32
right: |
  hostUsers: false  # on 1.33, or with --feature-gates UserNamespacesSupport=true
---
describe: crd/ignored-keyword
severity: warning
explain: Below items and additionalProperties, the server drops a schema keyword that it does not know instead of refusing it. A misspelt one then constrains nothing.
wrong: |
  items: {type: string, maxLenght: 63}
right: |
  items: {type: string, maxLength: 63}
