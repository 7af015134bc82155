type: core.v1.AWSElasticBlockStoreVolumeSource
fields:
  volumeID: {required: true}
  partition: {min: 0, max: 255}
examples:
  in: core.v1.Volume awsElasticBlockStore
  base: {volumeID: vol-1}
  cases:
    schema/required:
      - wrong: {volumeID: null}
    schema/range:
      - wrong: {partition: 256}
        right: {partition: 255}
---
type: core.v1.GCEPersistentDiskVolumeSource
fields:
  pdName: {required: true}
  partition: {min: 0, max: 255}
examples:
  in: core.v1.Volume gcePersistentDisk
  base: {pdName: data}
  cases:
    schema/required:
      - wrong: {pdName: null}
    schema/range:
      - wrong: {partition: -1}
        right: {partition: 255}
---
type: core.v1.AzureDiskVolumeSource
fields:
  (diskName|diskURI): {required: true}
  cachingMode: {enum: [None, ReadOnly, ReadWrite]}
  kind: {default: Shared, enum: [Shared, Dedicated, Managed]}
rules:
  - id: volume/azure-disk-uri
    explain: "A managed disk is named by its resource ID and needs kind: Managed. The other kinds are blobs, named by URL."
    fields:
      diskURI:
        - {when: {kind: Managed}, prefix: /subscriptions/}
        - {when: {kind: [Shared, Dedicated]}, prefix: "https://"}
examples:
  in: core.v1.Volume azureDisk
  base: {diskName: data, diskURI: "https://shop.blob.core.windows.net/disks/data.vhd"}
  cases:
    schema/required:
      - wrong: {diskName: null}
      - wrong: {diskURI: null}
    schema/enum:
      - wrong: {cachingMode: WriteOnly}
        right: {cachingMode: None}
      - wrong: {kind: Premium}
    volume/azure-disk-uri:
      - wrong: {diskURI: /subscriptions/1/disks/data}
        right: {kind: Managed, diskURI: /subscriptions/1/disks/data}
      - wrong: {kind: Managed}
---
type: core.v1.AzureFileVolumeSource
fields:
  (secretName|shareName): {required: true}
examples:
  in: core.v1.Volume azureFile
  base: {secretName: login, shareName: data}
  cases:
    schema/required:
      - wrong: {secretName: null}
      - wrong: {shareName: null}
---
type: core.v1.AzureFilePersistentVolumeSource
fields:
  (secretName|shareName): {required: true}
  secretNamespace: {minLength: 1}
examples:
  in: core.v1.PersistentVolumeSpec azureFile
  base: {secretName: login, shareName: data}
  cases:
    schema/required:
      - wrong: {secretName: null}
      - wrong: {shareName: null}
    schema/size:
      - wrong: {secretNamespace: ""}
        right: {secretNamespace: shop}
---
type: core.v1.CinderVolumeSource
fields:
  volumeID: {required: true}
  secretRef: {use: named-secret}
examples:
  in: core.v1.Volume cinder
  base: {volumeID: vol-1}
  cases:
    schema/required:
      - wrong: {volumeID: null}
      - wrong: {secretRef: {}}
---
type: core.v1.CinderPersistentVolumeSource
fields:
  volumeID: {required: true}
  secretRef: {use: namespaced-secret}
examples:
  in: core.v1.PersistentVolumeSpec cinder
  base: {volumeID: vol-1}
  cases:
    schema/required:
      - wrong: {volumeID: null}
      - wrong: {secretRef: {name: login}}
        right: {secretRef: {name: login, namespace: shop}}
      - wrong: {secretRef: {namespace: shop}}
---
define: namespaced-secret
fields:
  (name|namespace): {required: true}
---
type: core.v1.VsphereVirtualDiskVolumeSource
fields:
  volumePath: {required: true}
examples:
  in: core.v1.Volume vsphereVolume
  base: {volumePath: "[store] data.vmdk"}
  cases:
    schema/required:
      - wrong: {volumePath: null}
---
type: core.v1.PortworxVolumeSource
fields:
  volumeID: {required: true}
examples:
  in: core.v1.Volume portworxVolume
  base: {volumeID: data}
  cases:
    schema/required:
      - wrong: {volumeID: null}
