# What holds for a schema wherever it stands. What depends on its place is in structural.yaml.
type: apiextensions.v1.JSONSchemaProps
fields:
  type: {enum: [object, array, string, integer, number, boolean]}
  pattern: {format: regexp}
  format: {since: "1.34", use: crd-known-format}
  (id|$schema|$ref|definitions|patternProperties|additionalItems):
    id: crd/unsupported-keyword
    explain: A definition's schema is a subset of OpenAPI, with no references and no keyword whose fields the server could not list.
    message: "{field} is not supported in a definition's schema"
    forbidden: true
  dependencies: {id: crd/unsupported-keyword, message: "dependencies is not supported in a definition's schema", absent: true}
  uniqueItems:
    id: crd/unique-items
    explain: Comparing every pair of items would take the server too long. A list type gives the same promise cheaply.
    message: "uniqueItems cannot be true; write x-kubernetes-list-type: set"
    forbidden: true
  items:
    id: crd/one-item-schema
    explain: All items of a list have the same schema.
    message: items takes one schema, not a list of them
    not: {is: list, minItems: 1}
  additionalProperties:
    id: crd/properties-or-map
    explain: An object has either named fields or keys of the user's choice. Unknown fields beside named ones are always pruned.
    message: additionalProperties cannot stand beside properties; remove one of them
    when: {properties: {set: true}}
    equals: true
  x-kubernetes-preserve-unknown-fields:
    id: crd/preserve-only-true
    explain: Pruning is the default, and cannot be switched back on by name.
    message: x-kubernetes-preserve-unknown-fields cannot be false; remove it
    equals: true
  x-kubernetes-map-type: {enum: [granular, atomic]}
  x-kubernetes-list-type: {enum: [atomic, set, map]}
rules:
  - {when: {x-kubernetes-map-type: {set: true}}, fields: {type: {required: true, equals: object}}}
  - {when: {x-kubernetes-list-type: {set: true}}, use: crd-list-type}
  - {when: {x-kubernetes-list-map-keys: {set: true}}, fields: {x-kubernetes-list-type: {required: true, equals: map}}}
examples:
  in: apiextensions.v1.CustomResourceDefinitionVersion schema.openAPIV3Schema.properties[spec]
  base: {type: object}
  cases:
    schema/enum:
      - wrong: {type: int}
        right: {type: integer}
      - wrong: {type: "null"}
      - wrong: {x-kubernetes-map-type: map}
        right: {x-kubernetes-map-type: atomic}
      - wrong: {type: array, items: {type: string}, x-kubernetes-list-type: list}
    format/regexp:
      - wrong: {type: string, pattern: "^(?!kube-)"}
        right: {type: string, pattern: "^[a-z]+$"}
    crd/unsupported-keyword:
      - wrong: {$ref: "#/definitions/Size"}
        right: {title: Size, externalDocs: {url: "https://example.com"}, example: {}}
      - wrong: {id: size}
      - wrong: {$schema: "http://json-schema.org/draft-04/schema#"}
      - wrong: {definitions: {Size: {type: integer}}}
      - wrong: {dependencies: {size: [unit]}}
      - wrong: {dependencies: {}}
        right: {definitions: {}, items: []}
      - wrong: {patternProperties: {"^x-": {type: string}}}
      - wrong: {type: array, items: {type: string}, additionalItems: false}
    crd/unique-items:
      - wrong: {type: array, items: {type: string}, uniqueItems: true}
        right: {type: array, items: {type: string}, x-kubernetes-list-type: set}
    crd/one-item-schema:
      - wrong: {type: array, items: [{type: string}]}
        right: {type: array, items: {type: string}}
      - wrong: {type: array, items: [{type: object}], x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [name]}
    crd/properties-or-map:
      - wrong: {properties: {size: {type: integer}}, additionalProperties: false}
        right: {properties: {size: {type: integer}}, additionalProperties: true}
      - wrong: {properties: {size: {type: integer}}, additionalProperties: {type: string}}
        right: {additionalProperties: {type: string}}
    crd/preserve-only-true:
      - wrong: {x-kubernetes-preserve-unknown-fields: false}
        right: {x-kubernetes-preserve-unknown-fields: true}
    schema/required:
      - wrong: {type: null, x-kubernetes-preserve-unknown-fields: true, x-kubernetes-map-type: atomic}
      - wrong: {type: array, items: {type: string}, x-kubernetes-list-map-keys: [name]}
    schema/value:
      - wrong: {type: string, x-kubernetes-map-type: atomic}
      - wrong: {type: array, items: {type: string}, x-kubernetes-list-type: atomic, x-kubernetes-list-map-keys: [name]}
    crd/ignored-format:
      - since: "1.34"
        wrong: {type: string, format: url}
        right: {type: string, format: uri}
      - {since: "1.36", wrong: {type: integer, format: uint32}, right: {type: integer, format: int32}}
      - {since: "1.36", wrong: {type: number, format: int32}, right: {type: number, format: double}}
      - {since: "1.36", wrong: {format: map}}
      - {since: "1.34", until: "1.34", wrong: {type: string, format: k8s-short-name}}
      - {since: "1.35", right: {type: string, format: k8s-short-name}}
      - {until: "1.35", right: {type: integer, format: uint32}}
---
define: crd-known-format
id: crd/ignored-format
severity: warning
explain: The server checks the formats that it knows for each type. It accepts any other, and checks nothing by it.
message: the server does not know the format {value} for this type, and will not check it
rules:
  - when: {^JSONSchemaProps.type: string}
    use: crd-string-format
  - since: "1.36"
    rules:
      - {when: {^JSONSchemaProps.type: {set: false}}, use: crd-string-format}
      - {when: {^JSONSchemaProps.type: integer}, enum: [int32, int64]}
      - {when: {^JSONSchemaProps.type: number}, enum: [float, double]}
      - {when: {^JSONSchemaProps.type: [object, array, boolean]}, forbidden: true}
---
define: crd-string-format
rules:
  - {until: "1.34", differs: [k8s-short-name, k8s-long-name]}
  - enum: [
      date-time, datetime, date, duration, byte, password, uri, email, hostname, ipv4, ipv6, cidr, mac, uuid, uuid3, uuid4, uuid5,
      k8s-short-name, k8s-long-name, bsonobjectid, isbn, isbn10, isbn-10, isbn13, isbn-13, creditcard, credit-card, ssn,
      hexcolor, hex-color, rgbcolor, rgb-color]
---
define: crd-list-type
fields:
  type: {message: "x-kubernetes-list-type belongs only on a schema with type: array", required: true, equals: array}
rules:
  - when: {x-kubernetes-list-type: [set, map]}
    fields:
      items.nullable: {forbidden: true}
  - when: {x-kubernetes-list-type: map}
    fields:
      x-kubernetes-list-map-keys: {required: true, unique: true}
      items:
        when: {items: {is: map}}
        fields: {type: {message: "the items of a list of type map need type: object", required: true, equals: object}}
  - id: crd/atomic-set-items
    explain: A set compares its items whole, so an object or a list in it cannot be merged in parts.
    when: {x-kubernetes-list-type: set}
    fields:
      items:
        - when: {items.type: object}
          message: "the objects of a set need x-kubernetes-map-type: atomic"
          fields: {x-kubernetes-map-type: {required: true, equals: atomic}}
        - when: {items.type: array}
          message: "the lists in a set need x-kubernetes-list-type: atomic"
          fields: {x-kubernetes-list-type: {equals: atomic}}
  - id: crd/set-of-scalars
    severity: warning
    explain: Server-side apply and CEL rules can work with a set only if its items are strings, numbers or booleans.
    message: server-side apply and CEL rules cannot handle a set whose items are of type {value}
    help: use the list type map, or atomic
    since: "1.37"
    when: {x-kubernetes-list-type: set}
    fields:
      items.type: {differs: [object, array]}
examples:
  in: apiextensions.v1.CustomResourceDefinitionVersion schema.openAPIV3Schema.properties[ports]
  base:
    type: array
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [name]
    items: {type: object, required: [name], properties: {name: {type: string}}}
  cases:
    schema/required:
      - wrong: {type: null, x-kubernetes-preserve-unknown-fields: true}
      - wrong: {x-kubernetes-list-map-keys: null}
    schema/value:
      - wrong: {type: object}
      - wrong: {items: {type: string}}
    schema/forbidden:
      - wrong: {items: {nullable: true}}
    schema/duplicate:
      - wrong: {x-kubernetes-list-map-keys: [name, name]}
    crd/array-items:
      - wrong: {items: null}
    crd/list-map-key:
      - wrong: {x-kubernetes-list-map-keys: [port]}
      - wrong: {items: {properties: {name: {type: object}}}}
      - wrong: {items: {properties: {name: {nullable: true}}}}
      - wrong: {items: {required: null}}
        right: {items: {required: null, properties: {name: {default: http}}}}
    crd/atomic-set-items:
      - wrong: {x-kubernetes-list-type: set, x-kubernetes-list-map-keys: null}
        right: &atomic {x-kubernetes-list-type: set, x-kubernetes-list-map-keys: null, items: {x-kubernetes-map-type: atomic}}
      - wrong: {x-kubernetes-list-type: set, x-kubernetes-list-map-keys: null, items: {type: array, items: {type: string}, x-kubernetes-list-type: set}}
    crd/set-of-scalars:
      - since: "1.37"
        wrong: *atomic
        right: {x-kubernetes-list-type: set, x-kubernetes-list-map-keys: null, items: {type: string, required: null, properties: null}}
