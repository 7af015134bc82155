define: file-mode
id: volume/file-mode
explain: A file mode is at most 0777 in octal, which is 511. Without its leading zero, a number is read as decimal.
message: "{value} is not a file mode; write it in octal with a leading zero, such as 0644, or in decimal up to 511"
min: 0
max: 0777
---
define: file-path
format: relative-path
rules:
  - id: volume/reserved-path
    explain: The kubelet keeps its own entries in the volume, such as ..data, under names that start with two dots.
    message: "{value} starts with two dots, which the kubelet reserves; rename the file"
    not: {prefix: ".."}
---
define: mapped-files
fields:
  defaultMode: {when: {.: {set: true}}, use: file-mode}
  defaultUser: {gate: AtomicWriteVolumeUserFields, format: unix-id}
rules:
  - id: volume/overlapping-paths
    severity: warning
    explain: Two files cannot have one path, and a file cannot also be a folder. One hides the other, or the volume fails to mount.
    disjointPaths: ["items[].path"]
---
type: core.v1.KeyToPath
fields:
  key: {required: true}
  path: {required: true, use: file-path}
  mode: {when: {.: {set: true}}, use: file-mode}
  user: {gate: AtomicWriteVolumeUserFields, format: unix-id}
examples:
  in: core.v1.ConfigMapVolumeSource items[]
  base: {key: app.conf, path: app.conf}
  cases:
    schema/required:
      - wrong: {key: null}
      - wrong: {path: null}
    format/relative-path:
      - wrong: {path: /etc/app.conf}
        right: {path: etc/app.conf}
      - wrong: {path: etc/../app.conf}
    volume/reserved-path:
      - wrong: {path: ..data}
        right: {path: etc/..data}
    volume/file-mode:
      - wrong: {mode: 644}
        right: {mode: 0644}
      - wrong: {mode: -1}
        right: {mode: 511}
    format/unix-id:
      - {wrong: {user: -1}, right: {user: 0}, since: "1.37", gates: {AtomicWriteVolumeUserFields: true}}
---
type: core.v1.ConfigMapVolumeSource
use: mapped-files
fields:
  name: {required: true}
examples:
  in: core.v1.Volume configMap
  base: {name: settings}
  cases:
    schema/required:
      - wrong: {name: null}
        right: {name: Any_Name}
    volume/file-mode:
      - wrong: {defaultMode: 755}
    volume/overlapping-paths:
      - wrong: {items: [{key: a, path: conf}, {key: b, path: conf/b}]}
        right: {items: [{key: a, path: conf/a}, {key: b, path: conf/ab}]}
      - wrong: {items: [{key: a, path: conf/a}, {key: b, path: conf/}]}
      - wrong: {items: [{key: a, path: conf}, {key: b, path: conf}]}
---
type: core.v1.SecretVolumeSource
use: mapped-files
fields:
  secretName: {required: true}
examples:
  in: core.v1.Volume secret
  base: {secretName: login}
  cases:
    schema/required:
      - wrong: {secretName: null}
      - wrong: {items: [{key: password}]}
    volume/file-mode:
      - wrong: {defaultMode: 600}
---
type: core.v1.DownwardAPIVolumeSource
use: mapped-files
examples:
  in: core.v1.Volume downwardAPI
  base: {}
  cases:
    volume/file-mode:
      - wrong: {defaultMode: 644}
---
type: core.v1.DownwardAPIVolumeFile
exactlyOneOf: [fieldRef, resourceFieldRef]
fields:
  path: {required: true, use: file-path}
  mode: {when: {.: {set: true}}, use: file-mode}
  user: {gate: AtomicWriteVolumeUserFields, format: unix-id}
  fieldRef.fieldPath:
    unless: {fieldPath: {prefix: ["metadata.labels['", "metadata.annotations['"], suffix: "']"}}
    message: "{value} is not a field that a volume can hold; write metadata. and then name, namespace, uid, labels or annotations"
    enum: [metadata.name, metadata.namespace, metadata.uid, metadata.labels, metadata.annotations]
  resourceFieldRef:
    fields:
      containerName: {required: true}
examples:
  in: core.v1.DownwardAPIVolumeSource items[]
  base: {path: labels, fieldRef: {fieldPath: metadata.labels}}
  cases:
    schema/required:
      - wrong: {path: null}
      - wrong: {fieldRef: null, resourceFieldRef: {resource: limits.cpu}}
        right: {fieldRef: null, resourceFieldRef: {resource: limits.cpu, containerName: app}}
    schema/union:
      - wrong: {fieldRef: null}
      - wrong: {resourceFieldRef: {resource: limits.cpu, containerName: app}}
    schema/enum:
      - wrong: {fieldRef: {fieldPath: spec.nodeName}}
        right: {fieldRef: {fieldPath: "metadata.labels['app']"}}
    format/relative-path:
      - wrong: {path: /labels}
    volume/file-mode:
      - wrong: {mode: 644}
