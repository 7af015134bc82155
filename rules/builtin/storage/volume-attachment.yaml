type: storage.v1.VolumeAttachment
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  spec.attacher: {required: true, format: csi-driver-name}
  spec.nodeName: {required: true, format: dns-subdomain}
  spec.source:
    exactlyOneOf: [persistentVolumeName, inlineVolumeSpec]
    fields:
      persistentVolumeName: {format: dns-subdomain}
      inlineVolumeSpec:
        id: storage/inline-volume
        explain: An inline volume stands for a CSI volume written in a Pod. It has no claim, class, capacity or life cycle of its own.
        fields:
          (claimRef|capacity|nodeAffinity|storageClassName): {forbidden: true}
          volumeAttributesClassName: {dropped: true}
          csi: {required: true}
          persistentVolumeReclaimPolicy: {equals: Retain}
          volumeMode: {equals: Filesystem}
examples:
  base:
    spec:
      attacher: disk.example.com
      nodeName: node-1
      source: {inlineVolumeSpec: {accessModes: [ReadWriteOnce], csi: {driver: disk.example.com, volumeHandle: vol-1}}}
  cases:
    schema/required:
      - wrong: {spec: {attacher: null}}
      - wrong: {spec: {nodeName: null}}
      - wrong: {spec: {source: {inlineVolumeSpec: {accessModes: null}}}}
    format/csi-driver-name:
      - wrong: {spec: {attacher: example.com/disk}}
      - wrong: {spec: {attacher: {$repeat: 64, text: a}}}
    format/dns-subdomain:
      - wrong: {metadata: {name: Disk}}
      - wrong: {spec: {nodeName: Node}}
      - wrong: {spec: {source: {inlineVolumeSpec: null, persistentVolumeName: Data}}}
        right: {spec: {source: {inlineVolumeSpec: null, persistentVolumeName: data}}}
      - wrong: {spec: {source: {inlineVolumeSpec: null, persistentVolumeName: ""}}}
    schema/union:
      - wrong: {spec: {source: null}}
      - wrong: {spec: {source: {persistentVolumeName: data}}}
    storage/inline-volume:
      - wrong: {spec: {source: {inlineVolumeSpec: {capacity: {storage: 1Gi}}}}}
        right: {spec: {source: {inlineVolumeSpec: {persistentVolumeReclaimPolicy: Retain, volumeMode: Filesystem}}}}
      - wrong: {spec: {source: {inlineVolumeSpec: {claimRef: {name: data}}}}}
      - wrong: {spec: {source: {inlineVolumeSpec: {storageClassName: fast}}}}
      - wrong: {spec: {source: {inlineVolumeSpec: {nodeAffinity: {required: {nodeSelectorTerms: [{}]}}}}}}
      - wrong: {spec: {source: {inlineVolumeSpec: {csi: null, hostPath: {path: /data}}}}}
      - wrong: {spec: {source: {inlineVolumeSpec: {persistentVolumeReclaimPolicy: Delete}}}}
      - wrong: {spec: {source: {inlineVolumeSpec: {volumeMode: Block}}}}
