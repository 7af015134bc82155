type: core.v1.Volume
atMostOneOf: [
  awsElasticBlockStore, azureDisk, azureFile, cephfs, cinder, configMap, csi, downwardAPI, emptyDir, ephemeral,
  fc, flexVolume, flocker, gcePersistentDisk, gitRepo, glusterfs, hostPath, image, iscsi, nfs, persistentVolumeClaim,
  photonPersistentDisk, portworxVolume, projected, quobyte, rbd, scaleIO, secret, storageos, vsphereVolume]
fields:
  name: {required: true, format: dns-label}
  image: {gate: ImageVolume}
rules:
  - {when: {iscsi.initiatorName: {set: true}, iscsi.targetPortal: {set: true}, name: {set: true}}, use: iscsi-interface}
examples:
  in: core.v1.PodSpec volumes[]
  base: {name: data}
  cases:
    schema/required:
      - wrong: {name: null}
        right: {}
    embedded/image-reference:
      - in: core.v1.PodTemplateSpec spec.volumes[]
        since: "1.35"
        until: "1.36"
        wrong: {image: {}}
        right: {image: {reference: "example.com/models:1"}}
    format/dns-label:
      - wrong: {name: app.conf}
    schema/union:
      - wrong: {emptyDir: {}, hostPath: {path: /data}}
        right: {emptyDir: {}}
      - {wrong: {emptyDir: {}, image: {reference: models}}, since: "1.35"}
      - wrong:
          awsElasticBlockStore: {volumeID: vol-1}
          azureDisk: {diskName: d, diskURI: "https://example.com/d"}
          azureFile: {secretName: s, shareName: s}
          cephfs: {monitors: [m]}
          cinder: {volumeID: v}
          configMap: {name: c}
          csi: {driver: d}
          downwardAPI: {}
          emptyDir: {}
          ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
          fc: {wwids: [w]}
          flexVolume: {driver: d}
          flocker: {datasetName: d}
          gcePersistentDisk: {pdName: d}
          gitRepo: {repository: r}
          glusterfs: {endpoints: e, path: p}
          hostPath: {path: /}
          iscsi: {targetPortal: p, iqn: eui.0123456789abcdef}
          nfs: {server: s, path: /}
          persistentVolumeClaim: {claimName: c}
          photonPersistentDisk: {pdID: d}
          portworxVolume: {volumeID: v}
          projected: {}
          quobyte: {registry: "r:1", volume: v}
          rbd: {monitors: [m], image: i}
          scaleIO: {gateway: g, system: s, volumeName: v}
          secret: {secretName: s}
          storageos: {volumeName: v}
          vsphereVolume: {volumePath: p}
---
# Without the gate, the server drops an image volume whole, and its mounts with it.
type: core.v1.PodSpec
since: "1.31"
unlessGate: ImageVolume
when: {"volumes[].image": {set: true}}
fields:
  (containers|initContainers)[].volumeMounts[]:
    rules:
      - {when: {name: {refersTo: "^PodSpec.volumes[?image].name"}}, dropped: true}
  volumes[?image]: {gate: ImageVolume}
examples:
  since: "1.31"
  until: "1.34"
  cases:
    version/gated-field:
      - wrong:
          volumes: [{name: Dropped, image: {}}]
          containers: [{name: app, image: nginx, volumeMounts: [{name: Dropped}]}]
---
type: core.v1.EmptyDirVolumeSource
fields:
  sizeLimit: {min: 0}
  mode: {gate: EmptyDirVolumeMode, min: 0, max: 01777}
examples:
  in: core.v1.Volume emptyDir
  base: {}
  cases:
    schema/range:
      - wrong: {sizeLimit: -1Gi}
        right: {sizeLimit: 0, medium: Anything}
      - {wrong: {mode: 02000}, right: {mode: 01777}, since: "1.37", gates: {EmptyDirVolumeMode: true}}
---
type: core.v1.HostPathVolumeSource
fields:
  path: {required: true, format: no-backsteps}
  type:
    - {when: {type: ""}, dropped: true}
    - enum: [Directory, DirectoryOrCreate, File, FileOrCreate, Socket, CharDevice, BlockDevice]
examples:
  in: core.v1.Volume hostPath
  base: {path: /var/log}
  cases:
    schema/required:
      - wrong: {path: null}
    format/no-backsteps:
      - wrong: {path: /var/../etc}
        right: {path: logs}
    schema/enum:
      - wrong: {type: Folder}
        right: {type: ""}
---
type: core.v1.PersistentVolumeClaimVolumeSource
fields:
  claimName: {required: true}
examples:
  in: core.v1.Volume persistentVolumeClaim
  base: {claimName: data}
  cases:
    schema/required:
      - wrong: {claimName: null}
        right: {claimName: Any_Name}
---
type: core.v1.ImageVolumeSource
fields:
  pullPolicy: {enum: [Always, IfNotPresent, Never]}
  reference:
    - {since: "1.37", required: true}
    - {until: "1.36", when: {^.kind: Pod}, required: true, message: reference is required}
    - id: embedded/image-reference
      until: "1.36"
      explain: A template may leave out the image of a volume, but the Pod made from it may not.
      unless: {^.kind: Pod}
      message: the Pods would be refused, as this image volume names no image; add reference
      required: true
examples:
  in: core.v1.Volume image
  since: "1.35"
  base: {reference: "example.com/models:1"}
  cases:
    schema/required:
      - wrong: {reference: null}
    schema/enum:
      - wrong: {pullPolicy: Sometimes}
        right: {pullPolicy: Never}
---
type: core.v1.CSIVolumeSource
fields:
  driver: {required: true, format: csi-driver-name}
  nodePublishSecretRef:
    fields:
      name: {required: true, format: dns-subdomain}
examples:
  in: core.v1.Volume csi
  base: {driver: secrets.example.com}
  cases:
    schema/required:
      - wrong: {driver: null}
      - wrong: {nodePublishSecretRef: {}}
    format/dns-subdomain:
      - wrong: {nodePublishSecretRef: {name: Login}}
        right: {nodePublishSecretRef: {name: login}}
---
type: core.v1.EphemeralVolumeSource
fields:
  volumeClaimTemplate:
    required: true
    fields:
      metadata: {use: template-metadata}
      spec.dataSource: {use: data-source}
examples:
  in: core.v1.Volume ephemeral
  base: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
  cases:
    schema/required:
      - wrong: {volumeClaimTemplate: null}
      - wrong: {volumeClaimTemplate: {spec: {accessModes: null}}}
      - wrong: {volumeClaimTemplate: {spec: {dataSource: {apiGroup: example.com, kind: Backup}}}}
    format/label-value:
      - wrong: {volumeClaimTemplate: {metadata: {labels: {tier: "a b"}}}}
    metadata/labels-and-annotations-only:
      - wrong: {volumeClaimTemplate: {metadata: {name: data}}}
        right: {volumeClaimTemplate: {metadata: {labels: {tier: db}, creationTimestamp: null}}}
      - wrong: {volumeClaimTemplate: {metadata: {finalizers: [example.com/keep]}}}
      - wrong: {volumeClaimTemplate: {metadata: {finalizers: []}}}
---
define: template-metadata
id: metadata/labels-and-annotations-only
explain: The controller names and owns what it makes from this template, and copies only the labels and annotations.
message: "this template's metadata takes only labels and annotations; remove {field}"
fields:
  (name|generateName|namespace|selfLink|uid|resourceVersion|generation): {forbidden: true}
  (creationTimestamp|deletionTimestamp|deletionGracePeriodSeconds): {forbidden: true}
  (ownerReferences|finalizers|managedFields): {absent: true}
