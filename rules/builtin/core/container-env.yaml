type: core.v1.EnvVar
fields:
  name:
    - required: true
    - {ifGate: RelaxedEnvironmentVariableValidation, format: relaxed-env-name}
    - {unlessGate: RelaxedEnvironmentVariableValidation, format: env-name}
atMostOneOf: [value, valueFrom]
examples:
  in: core.v1.Container env[]
  base: {name: MODE}
  cases:
    schema/required:
      - wrong: {name: null}
    format/env-name:
      - {until: "1.31", wrong: {name: 1ST}, right: {name: log.level}}
    format/relaxed-env-name:
      - {since: "1.32", wrong: {name: MODE=live}, right: {name: 1ST}}
    schema/union:
      - wrong: {value: live, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        right: {value: "", valueFrom: {fieldRef: {fieldPath: metadata.name}}}
---
type: core.v1.EnvVarSource
exactlyOneOf: [fieldRef, resourceFieldRef, configMapKeyRef, secretKeyRef, fileKeyRef]
fields:
  fileKeyRef: {gate: EnvFiles}
  (configMapKeyRef|secretKeyRef):
    fields:
      name: {required: true, format: dns-subdomain}
      key: {required: true, format: config-key}
  fieldRef.fieldPath:
    # spec.host is an old name for spec.nodeName. ObjectFieldSelector checks the paths that end in a key.
    message: >-
      {value} is not a field that a variable can read; write metadata.name, metadata.namespace, metadata.uid,
      metadata.labels['KEY'], metadata.annotations['KEY'], spec.nodeName, spec.serviceAccountName,
      status.hostIP, status.hostIPs, status.podIP or status.podIPs
    unless: [{fieldPath: spec.host}, {fieldPath: {prefix: ["metadata.labels['", "metadata.annotations['"], suffix: "']"}}]
    enum:
      - metadata.name
      - metadata.namespace
      - metadata.uid
      - spec.nodeName
      - spec.serviceAccountName
      - status.hostIP
      - status.hostIPs
      - status.podIP
      - status.podIPs
examples:
  in: core.v1.EnvVar valueFrom
  base: {}
  cases:
    schema/union:
      - wrong: {}
      - wrong: {fieldRef: {fieldPath: metadata.name}, secretKeyRef: {name: db, key: password}}
    schema/required:
      - wrong: {secretKeyRef: {key: password}}
      - wrong: {secretKeyRef: {name: db}}
      - wrong: {configMapKeyRef: {name: settings}}
    format/dns-subdomain:
      - wrong: {configMapKeyRef: {name: Settings, key: mode}}
    format/config-key:
      - wrong: {configMapKeyRef: {name: settings, key: log level}}
      - wrong: {secretKeyRef: {name: db, key: ..password}}
    schema/enum:
      - wrong: {fieldRef: {fieldPath: metadata.labels}}
        right: {fieldRef: {fieldPath: "metadata.labels['app']"}}
      - wrong: {fieldRef: {fieldPath: spec.hostname}}
        right: {fieldRef: {fieldPath: spec.host}}
      - wrong: {fieldRef: {fieldPath: "spec.nodeSelector['zone']"}}
---
type: core.v1.FileKeySelector
fields:
  key: {required: true, format: relaxed-env-name}
  path: {required: true, format: no-backsteps}
  volumeName:
    - {required: true, format: dns-label}
    - id: pod/env-file-volume
      explain: An env file is read from one of the Pod's emptyDir volumes, where an init container has written it.
      message: "{value} is not an emptyDir volume of this Pod"
      refersTo: ^PodSpec.volumes[?emptyDir].name
examples:
  in: core.v1.EnvVarSource fileKeyRef
  since: "1.35"
  base: {volumeName: tmp, path: settings.env, key: MODE}
  cases:
    schema/required:
      - wrong: {volumeName: null}
      - wrong: {path: null}
      - wrong: {key: null}
    format/relaxed-env-name:
      - wrong: {key: MODE=}
    format/no-backsteps:
      - wrong: {path: ../settings.env}
    format/dns-label:
      - wrong: {volumeName: Tmp}
    pod/env-file-volume:
      - wrong: {volumeName: disk}
        right: {volumeName: tmp}
      - wrong: {volumeName: missing}
---
type: core.v1.EnvFromSource
exactlyOneOf: [configMapRef, secretRef]
fields:
  prefix:
    - {ifGate: RelaxedEnvironmentVariableValidation, format: relaxed-env-name}
    - {unlessGate: RelaxedEnvironmentVariableValidation, format: env-name}
  (configMapRef|secretRef):
    fields:
      name: {required: true, format: dns-subdomain-prefix}
examples:
  in: core.v1.Container envFrom[]
  base: {configMapRef: {name: settings}}
  cases:
    schema/union:
      - wrong: {configMapRef: null}
      - wrong: {secretRef: {name: db}}
    schema/required:
      - wrong: {configMapRef: {name: null}}
      - wrong: {configMapRef: null, secretRef: {}}
    format/dns-subdomain-prefix:
      - wrong: {configMapRef: {name: Settings}}
        right: {configMapRef: {name: settings-}}
      - wrong: {configMapRef: null, secretRef: {name: db_password}}
    format/env-name:
      - {until: "1.31", wrong: {prefix: 1ST_}}
    format/relaxed-env-name:
      - {since: "1.32", wrong: {prefix: APP=}}
