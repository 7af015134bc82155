kind: PersistentVolumeClaim
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  "metadata.annotations[volume.beta.kubernetes.io/storage-class]": {when: {.: {set: true}}, use: storage-class-annotation}
  spec.dataSourceRef:
    when: {dataSourceRef.namespace: {minLength: 1}}
    gate: CrossNamespaceVolumeDataSource
examples:
  base: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Data}}
        right: {spec: {dataSourceRef: {namespace: Dropped}}}
    storage/deprecated-annotation:
      - wrong: {metadata: {annotations: {volume.beta.kubernetes.io/storage-class: fast}}}
---
type: core.v1.PersistentVolumeClaimSpec
fields:
  accessModes: {use: access-modes}
  "resources.requests[storage]": {required: true, above: 0}
  "resources.(requests|limits)[storage]":
    id: storage/fractional-bytes
    severity: warning
    explain: Storage is counted in whole bytes. The suffix m means a thousandth, not mega.
    message: "{value} is not a whole number of bytes; write one that is, with a suffix such as Mi or Gi"
    multipleOf: 1
  storageClassName: {unless: {storageClassName: ""}, format: dns-subdomain}
  volumeAttributesClassName:
    - gate: VolumeAttributesClass
    - {unless: {volumeAttributesClassName: ""}, format: dns-subdomain}
  volumeMode: {enum: [Filesystem, Block]}
rules:
  - {when: [{dataSource: {set: true}}, {dataSourceRef: {set: true}}], use: claim-contents}
examples:
  in: core.v1.PersistentVolumeClaim spec
  base: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  cases:
    schema/required:
      - wrong: {accessModes: []}
      - wrong: {resources: null}
      - wrong: {resources: {requests: {storage: null, cpu: 1}}}
        right: {resources: {requests: {cpu: -1}, limits: {storage: 1Mi}}}
    schema/enum:
      - wrong: {accessModes: [RWO]}
      - wrong: {volumeMode: Raw}
        right: {volumeMode: Block}
    schema/range:
      - wrong: {resources: {requests: {storage: 0}}}
        right: {resources: {requests: {storage: 1}}}
    format/dns-subdomain:
      - wrong: {storageClassName: Fast}
        right: {storageClassName: ""}
      - {wrong: {volumeAttributesClassName: Fast}, right: {volumeAttributesClassName: ""}, since: "1.34"}
    format/label-value:
      - wrong: {selector: {matchLabels: {tier: "a b"}}}
    storage/single-pod-access:
      - wrong: {accessModes: [ReadWriteOncePod, ReadWriteOnce]}
        right: {accessModes: [ReadWriteOncePod, ReadWriteOncePod]}
    storage/fractional-bytes:
      - wrong: {resources: {requests: {storage: 500m}}}
        right: {resources: {requests: {storage: 1.5Gi}}}
      - wrong: {resources: {limits: {storage: 1.1Gi}}}
---
define: access-modes
required: true
fields:
  "[]":
    - enum: [ReadWriteOnce, ReadOnlyMany, ReadWriteMany, ReadWriteOncePod]
    - id: storage/single-pod-access
      explain: ReadWriteOncePod promises that one Pod has the volume to itself, which any other mode would undo.
      when: {"accessModes[]": [ReadWriteOnce, ReadOnlyMany, ReadWriteMany]}
      message: ReadWriteOncePod cannot be combined with another access mode; keep one of them
      differs: ReadWriteOncePod
---
define: claim-contents
fields:
  dataSourceRef:
    use: data-source
    fields:
      namespace: {unless: {namespace: ""}, format: dns-label}
  dataSource:
    - {when: [{dataSourceRef: {set: true}}, {dataSource: {use: clone-or-snapshot}}], use: data-source}
    - id: storage/ignored-data-source
      severity: warning
      explain: The server discards a dataSource that is neither a claim nor a snapshot, and the volume starts empty.
      when: {dataSourceRef: {set: false}}
      message: dataSource takes only a PersistentVolumeClaim, or a VolumeSnapshot of snapshot.storage.k8s.io, so the volume would start empty; use dataSourceRef
      use: clone-or-snapshot
    - id: storage/two-data-sources
      explain: dataSourceRef supersedes dataSource. A claim with both must name the same object, in its own namespace, in each.
      message: dataSource and dataSourceRef differ; remove dataSource
      when: {dataSourceRef: {set: true}}
      unless: {dataSource: {use: same-data-source}}
      forbidden: true
examples:
  in: core.v1.PersistentVolumeClaim spec
  base: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  cases:
    schema/required:
      - wrong: {dataSource: {kind: PersistentVolumeClaim}}
        right: {dataSource: {kind: PersistentVolumeClaim, name: old}}
      - wrong: {dataSourceRef: {apiGroup: example.com, name: nightly}}
    format/dns-subdomain:
      - wrong: {dataSourceRef: {apiGroup: example.com/v1, kind: Backup, name: nightly}}
        right: {dataSourceRef: {apiGroup: example.com, kind: Backup, name: nightly}}
    format/dns-label:
      - in: core.v1.EphemeralVolumeSource volumeClaimTemplate.spec
        wrong: {dataSourceRef: {kind: PersistentVolumeClaim, name: old, namespace: Shop}}
    storage/data-source-group:
      - wrong: {dataSourceRef: {kind: VolumeSnapshot, name: nightly}}
        right: {dataSourceRef: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}}
    storage/ignored-data-source:
      - wrong: {dataSource: {kind: VolumeSnapshot, name: nightly}}
        right: {dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}}
      - wrong: {dataSource: {}}
        right: {dataSource: {apiGroup: "", kind: PersistentVolumeClaim, name: old}}
    storage/two-data-sources:
      - wrong: {dataSource: {kind: PersistentVolumeClaim, name: a}, dataSourceRef: {kind: PersistentVolumeClaim, name: b}}
        right: {dataSource: {kind: PersistentVolumeClaim, name: a}, dataSourceRef: {kind: PersistentVolumeClaim, name: a}}
      - wrong: {dataSource: {apiGroup: "", kind: PersistentVolumeClaim, name: a}, dataSourceRef: {kind: PersistentVolumeClaim, name: a}}
      - wrong: {dataSource: {kind: PersistentVolumeClaim, name: a}, dataSourceRef: {apiGroup: "", kind: PersistentVolumeClaim, name: a}}
      - in: core.v1.EphemeralVolumeSource volumeClaimTemplate.spec
        wrong: {dataSource: {kind: PersistentVolumeClaim, name: a}, dataSourceRef: {kind: PersistentVolumeClaim, name: a, namespace: shop}}
---
define: same-data-source
fields:
  ^PersistentVolumeClaimSpec.dataSourceRef.namespace: {equals: ""}
  kind: {equals: {field: ^PersistentVolumeClaimSpec.dataSourceRef.kind}}
  name: {equals: {field: ^PersistentVolumeClaimSpec.dataSourceRef.name}}
  apiGroup:
    - {when: {^PersistentVolumeClaimSpec.dataSourceRef.apiGroup: {set: true}}, required: true}
    - refersTo: ^PersistentVolumeClaimSpec.dataSourceRef.apiGroup
---
define: clone-or-snapshot
anyOf:
  - fields: {kind: {required: true, equals: PersistentVolumeClaim}, apiGroup: {equals: ""}}
  - fields: {kind: {required: true, equals: VolumeSnapshot}, apiGroup: {required: true, equals: snapshot.storage.k8s.io}}
---
define: data-source
fields:
  name: {required: true, message: a data source needs a name}
  apiGroup: {unless: {apiGroup: ""}, format: dns-subdomain}
  kind:
    - {required: true, message: a data source needs a kind}
    - id: storage/data-source-group
      explain: With no apiGroup, the only kind that can fill a volume is another PersistentVolumeClaim.
      when: [{apiGroup: {set: false}}, {apiGroup: ""}]
      message: "{value} needs its apiGroup, such as snapshot.storage.k8s.io"
      equals: PersistentVolumeClaim
