define: retired-driver
id: volume/retired-driver
severity: warning
explain: The server still accepts this kind of volume, but current nodes no longer mount it.
message: "{field} volumes are retired and do not mount on current nodes; use the storage system's CSI driver"
forbidden: true
examples:
  in: core.v1.PodSpec volumes[]
  base: {name: data}
  cases:
    volume/retired-driver:
      - wrong: {glusterfs: {endpoints: gluster, path: data}}
        right: {csi: {driver: gluster.example.com}}
---
type: core.v1.GitRepoVolumeSource
fields:
  repository: {required: true}
  directory: {format: relative-path}
rules:
  - id: volume/retired-driver
    severity: warning
    message: gitRepo volumes are retired, and off by default from 1.33; clone into an emptyDir from an init container
    forbidden: true
examples:
  in: core.v1.Volume gitRepo
  base: {repository: "https://example.com/shop.git"}
  cases:
    schema/required:
      - wrong: {repository: null}
    format/relative-path:
      - wrong: {directory: /src}
        right: {directory: .}
---
type: [core.v1.CephFSVolumeSource, core.v1.CephFSPersistentVolumeSource]
use: retired-driver
fields:
  monitors: {required: true}
examples:
  in: core.v1.Volume cephfs
  base: {monitors: ["10.0.0.1:6789"]}
  cases:
    schema/required:
      - wrong: {monitors: null}
      - {wrong: {monitors: null}, in: core.v1.PersistentVolumeSpec cephfs}
---
type: [core.v1.RBDVolumeSource, core.v1.RBDPersistentVolumeSource]
use: retired-driver
fields:
  (monitors|image): {required: true}
examples:
  in: core.v1.Volume rbd
  base: {monitors: ["10.0.0.1:6789"], image: data}
  cases:
    schema/required:
      - wrong: {monitors: null}
      - wrong: {image: null}
      - {wrong: {monitors: null, image: null}, in: core.v1.PersistentVolumeSpec rbd}
---
type: core.v1.GlusterfsVolumeSource
use: retired-driver
fields:
  (endpoints|path): {required: true}
examples:
  in: core.v1.Volume glusterfs
  base: {endpoints: gluster, path: data}
  cases:
    schema/required:
      - wrong: {endpoints: null}
      - wrong: {path: null}
---
type: core.v1.GlusterfsPersistentVolumeSource
use: retired-driver
fields:
  (endpoints|path): {required: true}
  endpointsNamespace: {format: dns-label}
examples:
  in: core.v1.PersistentVolumeSpec glusterfs
  base: {endpoints: gluster, path: data}
  cases:
    schema/required:
      - wrong: {endpoints: null}
      - wrong: {path: null}
    format/dns-label:
      - wrong: {endpointsNamespace: ""}
        right: {endpointsNamespace: storage}
      - wrong: {endpointsNamespace: Storage}
---
type: core.v1.FlockerVolumeSource
use: retired-driver
exactlyOneOf: [datasetName, datasetUUID]
fields:
  datasetName: {not: {contains: /}, message: "a dataset's name cannot have a slash"}
examples:
  in: core.v1.Volume flocker
  base: {datasetName: data}
  cases:
    schema/union:
      - wrong: {datasetName: null}
      - wrong: {datasetUUID: 5f1c}
    schema/value:
      - wrong: {datasetName: shop/data}
---
type: core.v1.PhotonPersistentDiskVolumeSource
use: retired-driver
fields:
  pdID: {required: true}
examples:
  in: core.v1.Volume photonPersistentDisk
  base: {pdID: data}
  cases:
    schema/required:
      - wrong: {pdID: null}
---
type: core.v1.QuobyteVolumeSource
use: retired-driver
fields:
  (registry|volume): {required: true}
  tenant: {maxLength: 64}
  registry:
    id: volume/quobyte-registry
    explain: The registry is one or more HOST:PORT pairs, with commas between them.
    message: "{value} is not a list of HOST:PORT pairs with commas between them"
    pattern: '^([^][:,]*|\[[^][,]*\]):[^][:,]*(,([^][:,]*|\[[^][,]*\]):[^][:,]*)*$'
examples:
  in: core.v1.Volume quobyte
  base: {registry: "registry:7861", volume: data}
  cases:
    schema/required:
      - wrong: {registry: null}
      - wrong: {volume: null}
    schema/size:
      - wrong: {tenant: {$repeat: 65, text: a}}
        right: {tenant: {$repeat: 64, text: a}}
    volume/quobyte-registry:
      - wrong: {registry: "a:7861,b"}
        right: {registry: "a:7861,[::1]:7861"}
---
type: [core.v1.ScaleIOVolumeSource, core.v1.ScaleIOPersistentVolumeSource]
use: retired-driver
fields:
  (gateway|system|volumeName): {required: true}
examples:
  in: core.v1.Volume scaleIO
  base: {gateway: "https://example.com/api", system: scaleio, volumeName: data}
  cases:
    schema/required:
      - wrong: {gateway: null}
      - wrong: {system: null}
      - wrong: {volumeName: null}
      - {wrong: {gateway: null, system: null, volumeName: null}, in: core.v1.PersistentVolumeSpec scaleIO}
---
type: core.v1.StorageOSVolumeSource
use: storageos-volume
fields:
  secretRef: {use: named-secret}
examples:
  in: core.v1.Volume storageos
  base: {volumeName: data}
  cases:
    schema/required:
      - wrong: {volumeName: null}
      - wrong: {secretRef: {}}
    format/dns-label:
      - wrong: {volumeName: Data}
      - wrong: {volumeNamespace: Shop}
---
type: core.v1.StorageOSPersistentVolumeSource
use: storageos-volume
fields:
  secretRef: {use: namespaced-secret}
examples:
  in: core.v1.PersistentVolumeSpec storageos
  base: {volumeName: data}
  cases:
    schema/required:
      - wrong: {volumeName: null}
      - wrong: {secretRef: {}}
    format/dns-label:
      - wrong: {volumeName: Data, volumeNamespace: Shop}
---
define: storageos-volume
use: retired-driver
fields:
  volumeName: {required: true, format: dns-label}
  volumeNamespace: {format: dns-label}
