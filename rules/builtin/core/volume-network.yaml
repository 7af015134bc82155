type: core.v1.NFSVolumeSource
fields:
  server: {required: true}
  path: {required: true, format: absolute-path}
examples:
  in: core.v1.Volume nfs
  base: {server: nfs.example.com, path: /exports}
  cases:
    schema/required:
      - wrong: {server: null}
      - wrong: {path: null}
    format/absolute-path:
      - wrong: {path: exports}
        right: {path: /}
---
type: core.v1.ISCSIVolumeSource
use: iscsi-target
examples:
  in: core.v1.Volume iscsi
  base: {targetPortal: "10.0.0.1:3260", iqn: "iqn.2001-04.com.example:disk"}
  cases:
    schema/required:
      - wrong: {targetPortal: null}
      - wrong: {iqn: null}
      - wrong: {chapAuthSession: true}
        right: {chapAuthSession: true, secretRef: {name: chap}}
      - wrong: {chapAuthDiscovery: true}
    schema/range:
      - wrong: {lun: 256}
        right: {lun: 255}
    format/iscsi-name:
      - wrong: {iqn: disk}
      - wrong: {iqn: iqn.2001-04.com.example}
      - wrong: {iqn: eui.0123}
        right: {iqn: eui.0123456789abcdef}
      - wrong: {iqn: naa.0123}
        right: {iqn: naa.0123456789abcdef0123456789abcdef}
      - wrong: {initiatorName: node}
        right: {initiatorName: "iqn.2001-04.com.example:node"}
      - wrong: {initiatorName: iqn.node}
      - wrong: {initiatorName: eui.0123}
      - wrong: {initiatorName: naa.0123}
    volume/iscsi-interface:
      - wrong: {initiatorName: eui.0123456789abcdef, targetPortal: {$repeat: 60, text: a}}
        right: {initiatorName: eui.0123456789abcdef, targetPortal: {$repeat: 59, text: a}}
---
type: core.v1.ISCSIPersistentVolumeSource
use: iscsi-target
fields:
  secretRef: {use: named-secret}
examples:
  in: core.v1.PersistentVolumeSpec iscsi
  base: {targetPortal: "10.0.0.1:3260", iqn: "iqn.2001-04.com.example:disk"}
  cases:
    schema/required:
      - wrong: {targetPortal: null}
      - wrong: {iqn: null}
      - wrong: {chapAuthSession: true}
      - wrong: {secretRef: {}}
    schema/range:
      - wrong: {lun: -1}
    format/iscsi-name:
      - wrong: {iqn: disk, initiatorName: node}
      - wrong: {iqn: iqn.disk, initiatorName: iqn.node}
      - wrong: {iqn: eui.0123, initiatorName: eui.0123}
      - wrong: {iqn: naa.0123, initiatorName: naa.0123}
    volume/iscsi-interface:
      - wrong: {initiatorName: eui.0123456789abcdef, targetPortal: {$repeat: 63, text: a}}
---
define: iscsi-target
fields:
  targetPortal: {required: true}
  iqn: {required: true, format: iscsi-name}
  initiatorName: {format: iscsi-name}
  lun: {min: 0, max: 255}
  secretRef: {when: [{chapAuthDiscovery: true}, {chapAuthSession: true}], required: true}
---
define: iscsi-interface
id: volume/iscsi-interface
explain: With initiatorName, the node creates an iSCSI interface named after the portal and the volume, in at most 64 characters.
message: with initiatorName, the volume's name and targetPortal may have 63 characters together; shorten the name
partial: true
cel: size(self.name) + size(self.iscsi.targetPortal) <= 63
---
define: format/iscsi-name
noun: an iSCSI name
explain: An iSCSI name is iqn.YYYY-MM.reversed.domain:target, or eui. and 16 digits, or naa. and 32.
message: "write one such as iqn.2001-04.com.example:disk, or eui. and 16 digits, or naa. and 32"
anyOf:
  - {prefix: iqn, pattern: 'iqn\.[0-9]{4}-[0-9]{2}\.[-.0-9A-Za-z]+:[^\s$&*,;|]+$'}
  - pattern: "^(eui.[0-9A-Za-z]{16}|naa.[0-9A-Za-z]{32})$"
---
define: named-secret
fields:
  name: {required: true}
---
type: core.v1.FCVolumeSource
exactlyOneOf: [targetWWNs, wwids]
fields:
  lun: {when: {targetWWNs: {set: true}}, required: true, min: 0, max: 255}
examples:
  in: core.v1.Volume fc
  base: {targetWWNs: [500a0982991b8dc5], lun: 0}
  cases:
    schema/union:
      - wrong: {targetWWNs: null}
        right: {targetWWNs: null, wwids: [3600508b4], lun: 256}
      - wrong: {wwids: [3600508b4]}
    schema/required:
      - wrong: {lun: null}
    schema/range:
      - wrong: {lun: 256}
        right: {lun: 255}
---
type: [core.v1.FlexVolumeSource, core.v1.FlexPersistentVolumeSource]
fields:
  driver: {required: true}
  options:
    id: volume/reserved-option
    explain: The kubelet passes its own options to a FlexVolume driver under kubernetes.io and k8s.io.
    message: "{value} is in a domain that Kubernetes keeps for its own options; use another prefix"
    keys: {not: {pattern: '(?i)^([^/]*\.)?(kubernetes|k8s)\.io(/|$)'}}
examples:
  in: core.v1.Volume flexVolume
  base: {driver: example.com/lvm}
  cases:
    schema/required:
      - wrong: {driver: null}
      - {wrong: {driver: null}, in: core.v1.PersistentVolumeSpec flexVolume}
    volume/reserved-option:
      - wrong: {options: {kubernetes.io/fsType: ext4}}
        right: {options: {example.com/kubernetes.io: ext4}}
      - {wrong: {options: {node.K8s.io: a}}, in: core.v1.PersistentVolumeSpec flexVolume}
