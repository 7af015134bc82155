type: [resource.v1.DeviceClass, resource.v1beta2.DeviceClass, resource.v1beta1.DeviceClass]
nameFormat: dns-subdomain
fields:
  metadata.generateName: {use: free-name-prefix}
  spec.(selectors|config): {maxItems: 32}
  spec.config[].opaque: {required: true}
  spec.extendedResourceName: {gate: DRAExtendedResource, format: extended-resource-name}
examples:
  since: "1.34"
  base: {spec: {}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: GPU}}
      - {since: "1.35", right: {metadata: {generateName: GPU}}}
    schema/required:
      - wrong: {spec: {config: [{}]}}
    schema/size:
      - wrong: {spec: {selectors: {$repeat: 33, item: {cel: {expression: "true"}}}}}
        right: {spec: {selectors: {$repeat: 32, item: {cel: {expression: "true"}}}}}
      - wrong: {spec: {config: {$repeat: 33, item: {opaque: {driver: example.com, parameters: {}}}}}}
    format/extended-resource-name:
      - since: "1.36"
        wrong: {spec: {extendedResourceName: gpu}}
        right: {spec: {extendedResourceName: example.com/gpu}}
      - {since: "1.36", wrong: {spec: {extendedResourceName: kubernetes.io/gpu}}}
---
type: [resource.v1.DeviceSelector, resource.v1beta2.DeviceSelector, resource.v1beta1.DeviceSelector]
fields:
  cel.expression:
    - {required: true, maxLength: 10240, use: not-blank}
    - id: device/selector-expression
      explain: >-
        The server compiles a device selector when it is created. The expression sees one variable, device, gives a boolean,
        and has a bound on its estimated cost.
      check: device-selector
examples:
  since: "1.34"
  in: resource.v1.DeviceClass spec.selectors[]
  base: {cel: {expression: device.driver == 'gpu.example.com'}}
  cases:
    schema/required:
      - wrong: {cel: null}
      - wrong: {cel: {expression: ""}}
    schema/size:
      - wrong: {cel: {expression: {$concat: ["true", {$repeat: 10237, text: " "}]}}}
        right: {cel: {expression: {$concat: ["true", {$repeat: 10236, text: " "}]}}}
    cel/blank:
      - wrong: {cel: {expression: " "}}
    device/selector-expression:
      - wrong: {cel: {expression: device.model == 'large'}}
        right: {cel: {expression: "device.attributes['example.com'].model == 'large'"}}
      - wrong: {cel: {expression: device.driver}}
        right: {cel: {expression: "device.attributes['example.com'].healthy"}}
      - right: {cel: {expression: "cel.bind(c, device.capacity['example.com'], c.memory.compareTo(quantity('4Gi')) >= 0)"}}
      - wrong: {cel: {expression: "device.attributes.all(a, device.attributes.all(b, device.attributes.all(c, device.attributes.all(d, a != d))))"}}
        right: {cel: {expression: "device.attributes.all(a, device.attributes.all(b, device.attributes.all(c, a != c)))"}}
      - {until: "1.35", wrong: {cel: {expression: device.allowMultipleAllocations}}}
      - {since: "1.36", right: {cel: {expression: device.allowMultipleAllocations}}}
---
type: [resource.v1.OpaqueDeviceConfiguration, resource.v1beta2.OpaqueDeviceConfiguration, resource.v1beta1.OpaqueDeviceConfiguration]
fields:
  driver: {required: true, format: csi-driver-name}
  parameters:
    id: device/opaque-parameters
    explain: A driver's parameters are a map of its own design, which the server stores as at most 10 KiB of JSON.
    rules:
      - {unless: {parameters: {written: true}}, required: true, message: parameters is required}
      - {is: map, maxJSONLength: 10240}
examples:
  since: "1.34"
  in: resource.v1.DeviceClass spec.config[].opaque
  base: {driver: gpu.example.com, parameters: {sharing: none}}
  cases:
    schema/required:
      - wrong: {driver: null}
    format/csi-driver-name:
      - wrong: {driver: gpu_driver}
      - wrong: {driver: {$repeat: 64, text: a}}
    device/opaque-parameters:
      - wrong: {parameters: null}
        right: {parameters: {sharing: null}}
      - wrong: {parameters: [none]}
      - wrong: {parameters: {sharing: {$repeat: 10227, text: a}}}
        right: {parameters: {sharing: {$repeat: 10226, text: a}}}
---
define: format/extended-resource-name
noun: an extended resource name
explain: A domain of your own, a slash and a name, such as example.com/gpu. It must still be a qualified name with "requests." before it.
format: domain-prefixed-key
pattern: "^[^/]{1,244}/"
not: {anyOf: [{contains: kubernetes.io/}, {prefix: requests.}]}
