type: apiextensions.v1.CustomResourceDefinition
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  metadata.generateName: {use: fixed-name}
  metadata.name:
    id: crd/plural-dot-group
    explain: A definition's name is its plural and its group, joined by a dot. That keeps two definitions from claiming one resource.
    joins: [^.spec.names.plural, ^.spec.group]
rules:
  - when: [{spec.group: [k8s.io, kubernetes.io]}, {spec.group: {suffix: [.k8s.io, .kubernetes.io]}}]
    use: crd-approval
examples:
  base:
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {plural: widgets, kind: Widget}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  cases:
    schema/required:
      - wrong: {spec: null}
    crd/plural-dot-group:
      - wrong: {metadata: {name: widget.example.com}}
        right: {metadata: {name: widgets.example.com}, status: {storedVersions: [v0]}}
    metadata/fixed-name:
      - wrong: {metadata: {name: null, generateName: widgets.example.com}}
        right: {metadata: {generateName: widgets.example.com}}
      - wrong: {metadata: {generateName: widgets-}}
    crd/api-approval:
      - wrong: {metadata: {name: widgets.example.k8s.io}, spec: {group: example.k8s.io}}
        right: {metadata: {name: widgets.example.x-k8s.io}, spec: {group: example.x-k8s.io}}
      - wrong: {metadata: {name: widgets.kubernetes.io, annotations: {api-approved.kubernetes.io: approved}}, spec: {group: kubernetes.io}}
        right: {metadata: {name: widgets.kubernetes.io, annotations: {api-approved.kubernetes.io: "unapproved, a trial"}}, spec: {group: kubernetes.io}}
      - right: {metadata: {name: widgets.k8s.io, annotations: {api-approved.kubernetes.io: "https://example.com/pull/1"}}, spec: {group: k8s.io}}
---
define: crd-approval
id: crd/api-approval
explain: >-
  The groups under k8s.io and kubernetes.io belong to the Kubernetes project, which reviews their APIs.
  The annotation api-approved.kubernetes.io holds the review's URL, or a text that starts with "unapproved".
help: give the annotation the URL of the API's review, or a text that starts with "unapproved"; or use a group of your own
fields:
  metadata.annotations[api-approved.kubernetes.io]:
    - required: true
      message: a group of the Kubernetes project needs the annotation api-approved.kubernetes.io
    - anyOf: [{prefix: unapproved}, {format: url}]
      message: "{value} is not a URL, and does not start with \"unapproved\""
---
type: apiextensions.v1.CustomResourceDefinitionSpec
fields:
  group:
    - {required: true, format: dns-subdomain}
    - id: crd/group-with-dot
      explain: Groups without a dot are kept for built-in kinds.
      message: "{value} has no dot; use a domain that you own, such as example.com"
      contains: .
  scope: {required: true, enum: [Namespaced, Cluster]}
  preserveUnknownFields:
    id: crd/preserve-unknown-fields
    explain: Only a definition that was first created as v1beta1 can keep unknown fields everywhere. A new one says so in its schema.
    message: "preserveUnknownFields cannot be true; set x-kubernetes-preserve-unknown-fields: true in the schema"
    forbidden: true
  versions:
    - {required: true, unique: name}
    - id: crd/one-storage-version
      explain: Objects are stored in one version, and converted to the others when they are read.
      message: "exactly one version must have storage: true"
      count: {of: "[?storage=true]", min: 1, max: 1}
rules:
  - {when: {"versions[].selectableFields": {set: true}}, use: crd-selectable-fields}
examples:
  in: apiextensions.v1.CustomResourceDefinition spec
  base:
    group: example.com
    scope: Namespaced
    names: {plural: widgets, kind: Widget}
    versions: [&first {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
  cases:
    schema/required:
      - wrong: {group: null}
      - wrong: {scope: null}
      - wrong: {versions: []}
    format/dns-subdomain:
      - wrong: {group: Example.com}
    schema/enum:
      - wrong: {scope: Namespace}
        right: {scope: Cluster}
    schema/duplicate:
      - wrong: {versions: [*first, {<<: *first, storage: false}]}
    crd/group-with-dot:
      - wrong: {group: example}
        right: {group: example.com}
    crd/preserve-unknown-fields:
      - wrong: {preserveUnknownFields: true}
        right: {preserveUnknownFields: false}
      - wrong:
          preserveUnknownFields: true
          conversion: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: "https://example.com"}}}
          versions: [{<<: *first, schema: {openAPIV3Schema: {type: object, properties: {size: {type: integer, default: 1}}}}}]
    crd/one-storage-version:
      - wrong: {versions: [*first, {<<: *first, name: v2}]}
        right: {versions: [*first, {<<: *first, name: v2, storage: false}]}
      - wrong: {versions: [{<<: *first, storage: false}]}
---
type: apiextensions.v1.CustomResourceDefinitionNames
fields:
  plural: {required: true, format: dns-1035-label}
  singular: {format: dns-1035-label}
  (shortNames|categories)[]: {format: dns-1035-label}
  kind:
    - {required: true, format: kind-name}
    - id: crd/list-kind-length
      explain: With no listKind, the server adds "List" to the kind, and the result must fit in 63 characters.
      when: {listKind: {set: false}}
      help: shorten the kind, or set listKind
      maxLength: 59
  listKind: {format: kind-name, differs: {field: kind}}
examples:
  in: apiextensions.v1.CustomResourceDefinitionSpec names
  base: {plural: widgets, kind: Widget}
  cases:
    schema/required:
      - wrong: {plural: null}
      - wrong: {kind: null}
    format/dns-1035-label:
      - wrong: {plural: Widgets}
      - wrong: {singular: Widget}
        right: {singular: widget, shortNames: [wd], categories: [all]}
      - wrong: {shortNames: [1w]}
      - wrong: {categories: [""]}
    format/kind-name:
      - wrong: {kind: My_Widget}
        right: {kind: my-Widget}
      - wrong: {listKind: Widget.List}
    schema/value:
      - wrong: {listKind: Widget}
    crd/list-kind-length:
      - wrong: {kind: {$repeat: 60, text: W}}
        right: {kind: {$repeat: 59, text: W}}
      - right: {kind: {$repeat: 63, text: W}, listKind: Widgets}
