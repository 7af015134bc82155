type: [resource.v1.DeviceTaintRule, resource.v1beta2.DeviceTaintRule, resource.v1alpha3.DeviceTaintRule]
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  spec.deviceSelector:
    fields:
      driver: {format: csi-driver-name}
      pool: {format: device-pool-name}
      device: {format: dns-label}
examples:
  since: "1.37"
  base:
    spec: {taint: {key: example.com/broken, effect: NoSchedule}}
  cases:
    format/csi-driver-name:
      - wrong: {spec: {deviceSelector: {driver: ""}}}
    format/device-pool-name:
      - wrong: {spec: {deviceSelector: {pool: ""}}}
        right: {spec: {deviceSelector: {pool: rack-1/node-1}}}
    format/dns-label:
      - wrong: {spec: {deviceSelector: {device: GPU0}}}
    schema/required:
      - wrong: {spec: {taint: null}}
---
type: [resource.v1.DeviceTaint, resource.v1beta2.DeviceTaint, resource.v1beta1.DeviceTaint, resource.v1alpha3.DeviceTaint]
fields:
  key: {required: true, format: qualified-name}
  value: {format: label-value}
  effect: {required: true, use: device-taint-effect}
examples:
  since: "1.36"
  in: resource.v1.Device taints[]
  base: {key: example.com/broken, effect: NoSchedule}
  cases:
    schema/required:
      - wrong: {key: null}
      - wrong: {effect: null}
    format/qualified-name:
      - wrong: {key: is broken}
    format/label-value:
      - wrong: {value: too hot}
    schema/enum:
      - wrong: {effect: PreferNoSchedule}
        right: {effect: None}
---
define: device-taint-effect
rules:
  - {until: "1.34", enum: [NoSchedule, NoExecute]}
  - {since: "1.35", enum: [NoSchedule, NoExecute, None]}
---
type: [resource.v1.DeviceToleration, resource.v1beta2.DeviceToleration, resource.v1beta1.DeviceToleration]
fields:
  key: {format: qualified-name}
  operator: {default: Equal, enum: [Equal, Exists]}
  value:
    - {when: {operator: Exists}, forbidden: true}
    - format: label-value
  effect: {use: device-taint-effect}
examples:
  since: "1.36"
  in: resource.v1.DeviceRequest exactly.tolerations[]
  base: {key: example.com/broken}
  cases:
    format/qualified-name:
      - wrong: {key: is broken}
        right: {key: null}
    schema/enum:
      - wrong: {operator: In}
      - wrong: {effect: PreferNoSchedule}
    schema/forbidden:
      - wrong: {operator: Exists, value: fan}
    format/label-value:
      - wrong: {value: too hot}
