type: [resource.v1.ResourceClaim, resource.v1beta2.ResourceClaim, resource.v1beta1.ResourceClaim]
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
examples:
  since: "1.34"
  base: {spec: {}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: GPU}}
---
type: [resource.v1.ResourceClaimTemplate, resource.v1beta2.ResourceClaimTemplate, resource.v1beta1.ResourceClaimTemplate]
nameFormat: dns-subdomain
fields:
  spec.metadata: {use: template-metadata}
examples:
  since: "1.34"
  base: {spec: {spec: {}}}
  cases:
    metadata/labels-and-annotations-only:
      - wrong: {spec: {metadata: {name: gpu}}}
        right: {spec: {metadata: {labels: {team: shop}}}}
    schema/required:
      - wrong: {spec: {spec: {devices: {requests: [{name: gpu, exactly: {}}]}}}}
---
type: [resource.v1.DeviceClaim, resource.v1beta2.DeviceClaim, resource.v1beta1.DeviceClaim]
fields:
  (requests|constraints|config): {maxItems: 32}
  requests: {unique: name}
  (constraints|config)[].requests: {maxItems: 32, unique: true}
  config[].opaque: {required: true}
  constraints[]:
    atLeastOneOf: [matchAttribute, distinctAttribute]
    fields:
      matchAttribute: {format: qualified-device-attribute}
      distinctAttribute:
        - {since: "1.35", gate: DRAConsumableCapacity}
        - {unless: {matchAttribute: {set: true}}, format: qualified-device-attribute}
      (matchAttribute|distinctAttribute): {since: "1.37", ifGate: DeclarativeValidationBeta, use: lower-case-attribute}
rules:
  - id: device/request-name
    explain: A constraint or a configuration names requests of its own claim. One of a request's alternatives is written request/alternative.
    message: "{value} is not the name of a request in this claim"
    fields:
      (constraints|config)[].requests[]:
        - {unless: {.: {contains: /}}, refersTo: "^DeviceClaim.requests[].name"}
        - when: {.: {contains: /}, ^.kind: [ResourceClaim, ResourceClaimTemplate]}
          cel: >-
            (has(object.spec.spec) ? object.spec.spec : object.spec).devices.requests.exists(request,
            has(request.firstAvailable) && request.firstAvailable.exists(choice, request.name + '/' + choice.name == self))
  - ifGate: DRADerivedAttributes
    use: derived-attributes
examples:
  since: "1.34"
  in: resource.v1.ResourceClaim spec.devices
  base:
    requests:
      - &gpu {name: gpu, exactly: {deviceClassName: gpu.example.com}}
      - {name: nic, firstAvailable: [{name: fast, deviceClassName: nic.example.com}]}
  cases:
    schema/size:
      - wrong: {requests: {$repeat: 33, item: {<<: *gpu, name: gpu-$i}}}
        right: {requests: {$repeat: 32, item: {<<: *gpu, name: gpu-$i}}}
      - wrong: {constraints: {$repeat: 33, item: {matchAttribute: example.com/numa}}}
      - wrong: {config: {$repeat: 33, item: {opaque: &opaque {driver: example.com, parameters: {}}}}}
      - wrong:
          requests: {$repeat: 17, item: {name: r$i, firstAvailable: [{name: a, deviceClassName: gpu.example.com}]}}
          constraints: [{matchAttribute: example.com/numa, requests: &many {$concat: [{$repeat: 17, item: r$i}, {$repeat: 16, item: r$i/a}]}}]
          config: [{opaque: *opaque, requests: *many}]
    schema/duplicate:
      - wrong: {requests: [*gpu, *gpu]}
      - wrong: {config: [{opaque: *opaque, requests: [gpu, gpu]}], constraints: [{matchAttribute: example.com/numa, requests: [gpu, gpu]}]}
    schema/required:
      - wrong: {config: [{requests: [gpu]}]}
    schema/union:
      - wrong: {constraints: [{requests: [gpu]}]}
    format/qualified-device-attribute:
      - wrong: {constraints: [{matchAttribute: numa}]}
        right: {constraints: [{matchAttribute: example.com/numa_Node}]}
      - wrong: {constraints: [{matchAttribute: /numa}]}
      - wrong: {constraints: [{matchAttribute: example.com/}]}
      - wrong: {constraints: [{matchAttribute: example.com/numa-node}]}
      - {since: "1.36", wrong: {constraints: [{distinctAttribute: numa}]}, right: {constraints: [{distinctAttribute: example.com/numa}]}}
      - {since: "1.37", wrong: &both {constraints: [{matchAttribute: example.com/numa, distinctAttribute: numa}]}}
      - {until: "1.36", right: *both}
    device/attribute-domain:
      - {since: "1.37", wrong: &upper {constraints: [{matchAttribute: Example.com/numa}]}}
      - {until: "1.36", right: *upper}
    device/request-name:
      - wrong: {constraints: [{matchAttribute: example.com/numa, requests: [gpus]}]}
        right: {constraints: [{matchAttribute: example.com/numa, requests: [gpu, nic, nic/fast]}]}
      - wrong: {config: [{opaque: *opaque, requests: [nic/slow]}]}
      - wrong: {config: [{opaque: *opaque, requests: [nic/fast/1]}]}
---
type: [resource.v1.DeviceRequest, resource.v1beta2.DeviceRequest]
exactlyOneOf: [exactly, firstAvailable]
fields:
  name: {required: true, format: dns-label}
  firstAvailable: {gate: DRAPrioritizedList, maxItems: 8, unique: name}
  firstAvailable[]: {use: device-request, fields: {name: {required: true, format: dns-label}}}
  exactly: {use: device-request}
  exactly.adminAccess:
    - gate: DRAAdminAccess
    - id: device/admin-access
      severity: warning
      explain: Admin access reaches devices that others are using, so the server allows it only in a namespace that is labelled for it.
      message: 'adminAccess is refused unless the namespace has the label resource.kubernetes.io/admin-access: "true"'
      differs: true
examples:
  since: "1.34"
  in: resource.v1.ResourceClaim spec.devices.requests[]
  base: {name: gpu, exactly: {deviceClassName: gpu.example.com}}
  cases:
    schema/required:
      - wrong: {name: null}
      - wrong: {exactly: {deviceClassName: null}}
      - wrong: {exactly: null, firstAvailable: [{name: large}]}
    schema/union:
      - wrong: {exactly: null}
      - wrong: {firstAvailable: [&large {name: large, deviceClassName: gpu.example.com}]}
    format/dns-label:
      - wrong: {name: GPU}
      - wrong: {exactly: null, firstAvailable: [{<<: *large, name: Large}]}
    format/dns-subdomain:
      - wrong: {exactly: {deviceClassName: example.com/gpu}}
      - wrong: {exactly: null, firstAvailable: [{name: large, deviceClassName: GPU}]}
    schema/size:
      - wrong: {exactly: null, firstAvailable: {$repeat: 9, item: {<<: *large, name: size-$i}}}
        right: {exactly: null, firstAvailable: {$repeat: 8, item: {<<: *large, name: size-$i}}}
      - wrong: {exactly: {selectors: &selectors {$repeat: 33, item: {cel: {expression: "true"}}}}}
      - wrong: {exactly: null, firstAvailable: [{<<: *large, selectors: *selectors}]}
    schema/duplicate:
      - wrong: {exactly: null, firstAvailable: [*large, *large]}
    schema/enum:
      - wrong: {exactly: {allocationMode: Any}}
    schema/range:
      - wrong: {exactly: {count: -1}}
        right: {exactly: {count: 0}}
    schema/forbidden:
      - wrong: {exactly: {allocationMode: All, count: 2}}
        right: {exactly: {allocationMode: All}}
    device/admin-access:
      - wrong: {exactly: {adminAccess: true}}
        right: {exactly: {adminAccess: false}}
---
# In v1beta1 a request holds in itself what later versions put under exactly.
type: resource.v1beta1.DeviceRequest
fields:
  name: {required: true, format: dns-label}
  firstAvailable: {gate: DRAPrioritizedList, maxItems: 8, unique: name}
  firstAvailable[]: {use: device-request, fields: {name: {required: true, format: dns-label}}}
  adminAccess: {gate: DRAAdminAccess}
rules:
  - {when: {firstAvailable: {set: false}}, use: device-request}
---
define: device-request
fields:
  deviceClassName: {required: true, format: dns-subdomain}
  selectors: {maxItems: 32}
  allocationMode: {enum: [ExactCount, All]}
  count:
    - {when: {allocationMode: All}, forbidden: true}
    - min: 1
  tolerations: {since: "1.35", gate: DRADeviceTaints}
  capacity: {gate: DRAConsumableCapacity}
  derivedAttributes: {gate: DRADerivedAttributes, maxItems: 32, unique: name}
  derivedAttributes[]:
    fields:
      name: {required: true, use: lower-case-attribute}
      expression: {required: true, maxLength: 10240, use: not-blank}
---
define: lower-case-attribute
format: qualified-device-attribute
rules:
  - id: device/attribute-domain
    explain: Since 1.37, an attribute that a constraint or a slice refers to has a domain in lower case.
    message: the domain of {value} has upper-case letters
    not: {pattern: "^[^/]*[A-Z][^/]*/[^/]*$"}
---
define: derived-attributes
id: device/derived-attribute
explain: >-
  A derived attribute exists for a constraint on its request, so one must name it. Its expression gives a string, an integer,
  a boolean or a version, and all those of a claim share one bound on their estimated cost.
check: derived-attributes
examples:
  since: "1.37"
  gates: {DRADerivedAttributes: true}
  in: resource.v1.ResourceClaim spec.devices
  base:
    requests:
      - name: gpu
        exactly: {deviceClassName: gpu.example.com, derivedAttributes: [{name: example.com/vendor, expression: device.driver}]}
    constraints: [{matchAttribute: example.com/vendor}]
  cases:
    device/derived-attribute:
      - wrong: {constraints: null}
        right: {constraints: [{matchAttribute: example.com/vendor, requests: [gpu]}]}
      - wrong:
          requests:
            - name: gpu
              exactly: {deviceClassName: gpu.example.com, derivedAttributes: [{name: example.com/vendor, expression: "1.5"}]}
