type: apiextensions.v1.CustomResourceDefinitionVersion
fields:
  name: {required: true, format: dns-1035-label}
  schema.openAPIV3Schema: {required: true, use: crd-root-schema}
  selectableFields: {gate: CustomResourceFieldSelectors, maxItems: 8, unique: jsonPath}
  selectableFields[].jsonPath: {required: true}
  deprecationWarning:
    - {unless: {deprecated: true}, forbidden: true}
    - {minLength: 1, maxLength: 256}
    - id: crd/printable-warning
      explain: The warning is sent to clients in an HTTP header, as one line.
      message: the warning has a line break, a tab or another character that cannot be printed
      pattern: '^[\pL\pM\pN\pP\pS ]*$'
rules:
  - id: crd/root-beside-status
    explain: With the status subresource, the server checks status apart from the rest, so the root cannot have keywords that span both.
    message: "{field} cannot stand at the root of a schema whose version has the status subresource"
    when: {subresources.status: {written: true}}
    fields:
      schema.openAPIV3Schema.(not|default|minProperties|maxProperties): {forbidden: true}
      schema.openAPIV3Schema.(allOf|anyOf|oneOf|enum|definitions|patternProperties|x-kubernetes-list-map-keys): {absent: true}
      schema.openAPIV3Schema.(x-kubernetes-embedded-resource|x-kubernetes-int-or-string|x-kubernetes-map-type): {forbidden: true}
examples:
  in: apiextensions.v1.CustomResourceDefinitionSpec versions[]
  base: {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
  cases:
    schema/required:
      - wrong: {name: null}
      - wrong: {schema: null}
      - {since: "1.31", wrong: {selectableFields: [{}]}}
      - {since: "1.31", wrong: {schema: null, selectableFields: [{jsonPath: .color}]}}
    format/dns-1035-label:
      - wrong: {name: "1.0"}
        right: {name: v1alpha1}
    schema/forbidden:
      - wrong: {deprecationWarning: use v2}
    schema/size:
      - wrong: {deprecated: true, deprecationWarning: ""}
      - wrong: {deprecated: true, deprecationWarning: {$repeat: 257, text: a}}
        right: {deprecated: true, deprecationWarning: {$repeat: 256, text: a}}
      - since: "1.31"
        wrong:
          schema: &nine {openAPIV3Schema: {properties: {$repeat: 9, key: f$i, value: {type: string}}}}
          selectableFields: {$repeat: 9, item: {jsonPath: .f$i}}
        right: {schema: *nine, selectableFields: {$repeat: 8, item: {jsonPath: .f$i}}}
    schema/duplicate:
      - since: "1.31"
        wrong: {schema: {openAPIV3Schema: {properties: {color: {type: string}}}}, selectableFields: [{jsonPath: .color}, {jsonPath: .color}]}
    crd/printable-warning:
      - wrong: {deprecated: true, deprecationWarning: "use v2\n"}
        right: {deprecated: true, deprecationWarning: use v2}
    crd/root-beside-status:
      - wrong: {subresources: {status: {}}, schema: {openAPIV3Schema: {anyOf: [{required: [spec]}]}}}
        right: {schema: {openAPIV3Schema: {anyOf: [{required: [spec]}]}}}
      - wrong: {subresources: {status: {}}, schema: {openAPIV3Schema: {x-kubernetes-map-type: atomic}}}
        right: {subresources: {status: {}}, schema: {openAPIV3Schema: {required: [spec], x-kubernetes-preserve-unknown-fields: true}}}
    crd/root-object:
      - wrong: {subresources: {status: {}}, schema: {openAPIV3Schema: {type: string}}}
---
define: crd-selectable-fields
fields:
  versions:
    id: crd/selectable-field
    explain: >-
      A selectable field is a string, an integer or a boolean that the version's schema declares outside metadata.
      The server also wants the schemas and the lists to be alike in one way: either both are the same in all versions, or neither is.
    check: crd-selectable-fields
examples:
  since: "1.31"
  in: apiextensions.v1.CustomResourceDefinition spec
  base:
    group: example.com
    scope: Namespaced
    names: {plural: widgets, kind: Widget}
    versions:
      - &first
        name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              metadata: {type: object, properties: {name: {type: string}}}
              spec: {type: object, properties: {color: {type: string}, ratio: {type: number}}}
        selectableFields: [{jsonPath: .spec.color}]
  cases:
    crd/one-item-schema:
      - wrong: {versions: [&tuple {<<: *first, selectableFields: [{jsonPath: .}], schema: {openAPIV3Schema: {type: object, properties: {pair: {type: array, items: [{}]}}}}}]}
      - wrong: {versions: [*tuple, {<<: *first, name: v2, storage: false}]}
    crd/selectable-field:
      - wrong: {versions: [{<<: *first, selectableFields: [{jsonPath: .spec.colour}]}]}
        right: {versions: [*first]}
      - wrong: {versions: [{<<: *first, selectableFields: [{jsonPath: ".spec['color']"}]}]}
      - wrong: {versions: [{<<: *first, selectableFields: [{jsonPath: .spec.ratio}]}]}
      - wrong: {versions: [{<<: *first, selectableFields: [{jsonPath: .metadata.name}]}]}
      - wrong: {versions: [*first, {<<: *first, name: v2, storage: false, selectableFields: []}]}
        right: {versions: [*first, {<<: *first, name: v2, storage: false}]}
      - wrong:
          versions:
            - *first
            - <<: *first
              name: v2
              storage: false
              schema: &narrower {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {color: {type: string}}}}}}
        right: {versions: [*first, {name: v2, served: true, schema: *narrower}]}
      - right:
          versions:
            - {<<: *first, schema: *narrower}
            - <<: *first
              name: v2
              storage: false
              schema: {openAPIV3Schema: {type: object, nullable: false, properties: {spec: {type: object, properties: {color: {type: string}}}}}}
---
type: apiextensions.v1.CustomResourceColumnDefinition
fields:
  name: {required: true}
  type: {required: true, enum: [string, integer, number, boolean, date]}
  format: {enum: [int32, int64, float, double, byte, date, date-time, password]}
  jsonPath: {required: true, prefix: .}
examples:
  in: apiextensions.v1.CustomResourceDefinitionVersion additionalPrinterColumns[]
  base: {name: Size, type: integer, jsonPath: .spec.size}
  cases:
    schema/required:
      - wrong: {name: null}
      - wrong: {type: null}
      - wrong: {jsonPath: null}
    schema/enum:
      - wrong: {type: array}
      - wrong: {format: uri}
        right: {format: int32}
    schema/value:
      - wrong: {jsonPath: spec.size}
        right: {jsonPath: .}
---
type: apiextensions.v1.CustomResourceSubresourceScale
fields:
  specReplicasPath: {required: true, prefix: .spec.}
  statusReplicasPath: {required: true, prefix: .status.}
  labelSelectorPath: {unless: {labelSelectorPath: ""}, prefix: [.spec., .status.], message: "{value} must start with .spec. or .status."}
examples:
  in: apiextensions.v1.CustomResourceDefinitionVersion subresources.scale
  base: {specReplicasPath: .spec.replicas, statusReplicasPath: .status.replicas}
  cases:
    schema/required:
      - wrong: {specReplicasPath: null}
      - wrong: {statusReplicasPath: null}
    schema/value:
      - wrong: {specReplicasPath: spec.replicas}
      - wrong: {specReplicasPath: .status.replicas}
      - wrong: {statusReplicasPath: status.replicas}
      - wrong: {statusReplicasPath: .spec.replicas}
      - wrong: {labelSelectorPath: status.selector}
        right: {labelSelectorPath: ""}
      - wrong: {labelSelectorPath: .metadata.labels}
        right: {labelSelectorPath: .status.selector}
---
type: apiextensions.v1.CustomResourceConversion
fields:
  strategy: {required: true, enum: [None, Webhook]}
rules:
  - when: {strategy: Webhook}
    fields:
      webhook.clientConfig: {required: true}
      webhook.conversionReviewVersions: {required: true, use: review-versions}
  - when: {strategy: None}
    fields:
      webhook.(clientConfig|conversionReviewVersions): {forbidden: true}
examples:
  in: apiextensions.v1.CustomResourceDefinitionSpec conversion
  base: {strategy: Webhook, webhook: {conversionReviewVersions: [v1], clientConfig: {url: "https://example.com/convert"}}}
  cases:
    schema/required:
      - wrong: {strategy: null, webhook: null}
      - wrong: {webhook: {clientConfig: null}}
      - wrong: {webhook: {conversionReviewVersions: []}}
    schema/enum:
      - wrong: {strategy: webhook, webhook: null}
    schema/forbidden:
      - wrong: {strategy: None}
        right: {strategy: None, webhook: {clientConfig: null, conversionReviewVersions: []}}
    schema/duplicate:
      - wrong: {webhook: {conversionReviewVersions: [v1, v1]}}
    format/dns-1035-label:
      - wrong: {webhook: {conversionReviewVersions: [v1, V2]}}
    webhook/review-version:
      - wrong: {webhook: {conversionReviewVersions: [v2]}}
        right: {webhook: {conversionReviewVersions: [v2, v1beta1]}}
    schema/union:
      - wrong: {webhook: {clientConfig: {url: null}}}
    format/webhook-url:
      - wrong: {webhook: {clientConfig: {url: "http://example.com"}}}
    format/port:
      - wrong: {webhook: {clientConfig: {url: null, service: {name: convert, namespace: shop, port: 0}}}}
