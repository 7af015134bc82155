define: crd-root-schema
use: [crd-declared-schema, crd-resource-schema]
fields:
  type:
    id: crd/root-object
    explain: The root schema describes the whole custom resource, which is an object with named fields and is never null.
    message: the root of a schema has type object, not {value}
    equals: object
  (nullable|additionalProperties):
    id: crd/root-object
    message: "{field} cannot stand at the root of a schema"
    forbidden: true
  properties[metadata]: {use: crd-root-metadata}
  properties[apiVersion]: {use: crd-no-defaults}
  properties[kind]: {use: crd-no-defaults}
check: crd-schema
examples:
  in: apiextensions.v1.CustomResourceDefinitionVersion schema.openAPIV3Schema
  base: {type: object}
  cases:
    crd/root-object:
      - wrong: {type: string}
        right: {type: null, x-kubernetes-preserve-unknown-fields: true}
      - wrong: {nullable: true}
      - wrong: {additionalProperties: {type: string}}
    crd/declared-type:
      - wrong: {type: null, description: A widget.}
    crd/resource-fields:
      - wrong: {properties: {kind: {type: integer}}}
        right: {properties: {kind: {type: string}, apiVersion: {type: string}, metadata: {type: object}}}
      - wrong: {properties: {apiVersion: {type: object}}}
      - wrong: {properties: {metadata: {type: string}}}
    crd/root-metadata:
      - wrong: {properties: {metadata: {type: object, description: The standard metadata.}}}
        right: {properties: {metadata: {type: object, properties: {name: {type: string, maxLength: 20}}}}}
      - wrong: {properties: {metadata: {type: object, properties: {labels: {type: object}}}}}
      - wrong: {properties: {metadata: {type: object, required: []}}}
    crd/metadata-default:
      - wrong: {properties: {kind: {type: string, default: Widget}}}
        right: {properties: {kind: {type: string, enum: [Widget]}}}
      - wrong: {properties: {metadata: {type: object, properties: {name: {type: string, default: main}}}}}
    crd/undeclared-in-combination:
      - wrong: {anyOf: [{properties: {size: {minimum: 1}}}]}
        right: {anyOf: [{properties: {size: {minimum: 1}}}], properties: {size: {type: integer}}}
      - wrong: {not: {properties: {size: {items: {minimum: 1}}}}, properties: {size: {type: integer}}}
---
define: crd-root-metadata
id: crd/root-metadata
explain: The server has its own schema for an object's metadata. A definition may add constraints on name and generateName, and nothing else.
use: crd-no-defaults
rules:
  - message: "metadata's schema cannot have {field}; it may only constrain the properties name and generateName"
    fields:
      (description|title|nullable|additionalProperties|enum|format|pattern|allOf|anyOf|oneOf|not): {forbidden: true}
      (minimum|maximum|exclusiveMinimum|exclusiveMaximum|multipleOf|minLength|maxLength|minItems|maxItems|minProperties|maxProperties): {forbidden: true}
      (x-kubernetes-preserve-unknown-fields|x-kubernetes-int-or-string|x-kubernetes-map-type): {forbidden: true}
      (required|x-kubernetes-list-map-keys|x-kubernetes-validations): {absent: true}
      items: {not: {is: map}}
      (example|externalDocs): {since: "1.36", forbidden: true}
  - message: metadata's schema cannot declare {value}; it may only constrain name and generateName
    fields:
      properties: {keys: {enum: [name, generateName]}}
---
# A schema outside allOf, anyOf, oneOf and not. It declares a value, where those only constrain one.
define: crd-declared-schema
fields:
  type:
    id: crd/declared-type
    explain: The server prunes and converts objects by their schema, so it must know the type of every value.
    message: the schema has no type
    help: "add type, or x-kubernetes-preserve-unknown-fields: true for a value of any type"
    unless: [{x-kubernetes-int-or-string: true}, {x-kubernetes-preserve-unknown-fields: true}]
    required: true
  items:
    - id: crd/array-items
      explain: The server must know the type of every value, and so of a list's items.
      message: a schema of type array needs a schema in items
      when: {type: array}
      required: true
      anyOf: [{is: map}, {is: list, minItems: 1}]
    - {when: {items: {is: map}}, use: crd-declared-schema}
  additionalProperties: {when: {additionalProperties: {is: map}}, use: crd-declared-schema}
  properties[]: {use: crd-declared-schema}
  anyOf: {use: crd-alternatives}
  allOf: {use: crd-conjuncts}
  oneOf[]: {use: crd-branch-schema}
  not: {use: crd-branch-schema}
rules:
  - {when: {x-kubernetes-embedded-resource: true}, use: crd-embedded-resource}
  - when: {x-kubernetes-int-or-string: true}
    fields:
      (x-kubernetes-preserve-unknown-fields|x-kubernetes-embedded-resource): {forbidden: true}
examples:
  in: apiextensions.v1.CustomResourceDefinitionVersion schema.openAPIV3Schema.properties[spec]
  base: {type: object}
  cases:
    crd/declared-type:
      - wrong: {properties: {size: {minimum: 1}}}
        right: {properties: {size: {type: integer, minimum: 1}}}
      - wrong: {type: array, items: {}}
        right: {type: array, items: {x-kubernetes-preserve-unknown-fields: true}}
      - wrong: {additionalProperties: {}}
        right: {additionalProperties: {x-kubernetes-int-or-string: true}}
    crd/array-items:
      - wrong: {type: array}
        right: {type: array, items: {type: string}}
      - wrong: {type: array, items: string}
    schema/forbidden:
      - wrong: {x-kubernetes-int-or-string: true, x-kubernetes-preserve-unknown-fields: true}
      - wrong: {x-kubernetes-int-or-string: true, x-kubernetes-embedded-resource: true, properties: {spec: {type: object}}}
