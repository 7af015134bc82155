# An int-or-string may spell out its two types, in its anyOf or in that of its first allOf.
define: crd-alternatives
unless:
  .:
    minItems: 2
    maxItems: 2
    fields:
      "[0]": {use: crd-bare-type, fields: {type: {required: true, equals: integer}}}
      "[1]": {use: crd-bare-type, fields: {type: {required: true, equals: string}}}
fields:
  "[]": {use: crd-branch-schema}
---
# Before 1.36 the server does not notice an example or externalDocs beside the type.
define: crd-bare-type
anyOf: [{maxItems: 1}, {maxItems: 2, atLeastOneOf: [example, externalDocs]}]
rules:
  - {since: "1.36", maxItems: 1}
---
define: crd-conjuncts
fields:
  "[]": {use: crd-branch-keywords}
  "[0].anyOf": {use: crd-alternatives}
rules:
  - fields:
      "[]": {unless: {.: {equals: {field: "allOf[0]"}}}, fields: {"anyOf[]": {use: crd-branch-schema}}}
  - id: crd/constraints-only
    message: only the first schema of allOf may list the types of an int-or-string
    unique: "anyOf[0].type"
---
define: crd-branch-schema
use: crd-branch-keywords
fields:
  anyOf[]: {use: crd-branch-schema}
---
define: crd-branch-keywords
id: crd/constraints-only
explain: >-
  The schemas in allOf, anyOf, oneOf and not only constrain a value. All that declares it, such as its type, its default and
  its description, stands outside them. An int-or-string may list the types integer and string, in that order, in its anyOf.
fields:
  (type|description|title|default|nullable|x-kubernetes-validations): &outside
    message: "{field} cannot stand inside allOf, anyOf, oneOf or not; move it to the schema that holds them"
    forbidden: true
  (x-kubernetes-preserve-unknown-fields|x-kubernetes-embedded-resource|x-kubernetes-int-or-string): *outside
  (x-kubernetes-list-type|x-kubernetes-list-map-keys|x-kubernetes-map-type): *outside
  additionalProperties:
    - {<<: *outside, until: "1.30"}
    - {<<: *outside, since: "1.31", unless: {additionalProperties: false}}
  properties[metadata]: {message: "metadata cannot be constrained inside allOf, anyOf, oneOf or not", forbidden: true}
  (allOf|oneOf|properties)[]: {use: crd-branch-schema}
  not: {use: crd-branch-schema}
  items: {when: {items: {is: map}}, use: crd-branch-schema}
examples:
  in: apiextensions.v1.CustomResourceDefinitionVersion schema.openAPIV3Schema.properties[spec]
  base: {type: object}
  cases:
    crd/constraints-only:
      - wrong: {oneOf: [{type: object, required: [size]}]}
        right: {oneOf: [{required: [size]}, {properties: {count: {minimum: 1}}}]}
      - wrong: {type: null, x-kubernetes-int-or-string: true, anyOf: [{type: string}, {type: integer}]}
        right: {type: null, x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]}
      - wrong: {type: null, x-kubernetes-int-or-string: true, anyOf: [{type: integer, minimum: 1}, {type: string}]}
        right: {type: null, x-kubernetes-int-or-string: true, allOf: [{anyOf: [{type: integer}, {type: string}]}, {minimum: 1}]}
      - wrong: {type: null, x-kubernetes-int-or-string: true, allOf: [{minimum: 1}, {anyOf: [{type: integer}, {type: string}]}]}
      - wrong: {allOf: {$repeat: 2, item: {anyOf: [{type: integer}, {type: string}]}}}
      - {until: "1.35", right: &example {anyOf: [{type: integer}, {type: string, example: http}]}}
      - {since: "1.36", wrong: *example}
      - wrong: {not: {description: Empty.}}
      - wrong: {allOf: [{title: Size}]}
      - wrong: {anyOf: [{properties: {size: {default: 1}}}]}
      - wrong: {anyOf: [{items: {nullable: true}}]}
      - wrong: {anyOf: [{additionalProperties: true}]}
      - {until: "1.30", wrong: {anyOf: [{additionalProperties: false}]}}
      - {since: "1.31", right: {anyOf: [{additionalProperties: false}]}}
      - wrong: {anyOf: [{x-kubernetes-preserve-unknown-fields: true}]}
      - wrong: {anyOf: [{x-kubernetes-embedded-resource: true}]}
      - wrong: {anyOf: [{x-kubernetes-int-or-string: true}]}
      - wrong: {anyOf: [{type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name]}]}
      - wrong: {anyOf: [{type: object, x-kubernetes-map-type: atomic}]}
      - wrong: {allOf: [{x-kubernetes-validations: [{rule: "true"}]}]}
      - wrong: {anyOf: [{properties: {metadata: {}}}]}
