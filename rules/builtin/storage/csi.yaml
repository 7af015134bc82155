define: format/csi-driver-name
noun: a CSI driver name
explain: A CSI driver is named like a domain, in either case and with at most 63 characters, such as disk.example.com.
maxLength: 63
format: caseless-dns-subdomain
examples:
  in: core.v1.Volume csi.driver
  cases:
    format/csi-driver-name:
      - wrong: example.com/disk
        right: Disk.example.com
      - wrong: {$repeat: 64, text: a}
        right: {$repeat: 63, text: a}
---
type: storage.v1.CSIDriver
nameFormat: dns-subdomain
fields:
  spec:
    fields:
      fsGroupPolicy: {enum: [ReadWriteOnceWithFSType, File, None]}
      volumeLifecycleModes[]: {enum: [Persistent, Ephemeral]}
      seLinuxMount: {gate: SELinuxMountReadWriteOncePod}
      preventPodSchedulingIfMissing: {gate: VolumeLimitScaling}
      nodeAllocatableUpdatePeriodSeconds: {gate: MutableCSINodeAllocatableCount, min: 10}
      tokenRequests:
        - unique: audience
        - id: storage/default-audience
          explain: A driver gets one token for each audience, and a request with no audience is for the API server's.
          message: only one token request may leave out its audience
          count: {of: "[?!audience]", max: 1}
        - id: storage/token-in-context
          severity: warning
          ifGate: CSIServiceAccountTokenSecrets
          explain: By default a driver receives its tokens in the volume context, which is often logged.
          when: {serviceAccountTokenInSecrets: {set: false}}
          message: "these tokens travel in the volume context; set serviceAccountTokenInSecrets: true if the driver supports it"
          forbidden: true
      tokenRequests[].expirationSeconds: {use: token-lifetime}
      serviceAccountTokenInSecrets:
        - gate: CSIServiceAccountTokenSecrets
        - {when: {tokenRequests: {set: false}}, forbidden: true}
examples:
  base: {spec: {}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Disk.example.com}}
        right: {metadata: {name: {$repeat: 64, text: a}}}
    schema/enum:
      - wrong: {spec: {fsGroupPolicy: Always}}
        right: {spec: {fsGroupPolicy: File}}
      - wrong: {spec: {volumeLifecycleModes: [Inline]}}
        right: {spec: {volumeLifecycleModes: [Persistent, Ephemeral]}}
    schema/range:
      - wrong: {spec: {tokenRequests: [{audience: vault, expirationSeconds: 599}]}}
        right: {spec: {tokenRequests: [{audience: vault, expirationSeconds: 600}]}}
      - wrong: {spec: {tokenRequests: [{audience: vault, expirationSeconds: 4294967297}]}}
      - wrong: {spec: {nodeAllocatableUpdatePeriodSeconds: 9}}
        right: {spec: {nodeAllocatableUpdatePeriodSeconds: 10}}
        since: "1.35"
    schema/duplicate:
      - wrong: {spec: {tokenRequests: [{audience: vault}, {audience: vault}]}}
    schema/forbidden:
      - {wrong: {spec: {serviceAccountTokenInSecrets: false}}, since: "1.35"}
    storage/default-audience:
      - wrong: {spec: {tokenRequests: [{audience: ""}, {}]}}
        right: {spec: {tokenRequests: [{audience: ""}, {audience: vault}]}}
    storage/token-in-context:
      - wrong: {spec: {tokenRequests: [{audience: vault}]}}
        right: {spec: {tokenRequests: [{audience: vault}], serviceAccountTokenInSecrets: true}}
        since: "1.35"
---
type: storage.v1.CSINode
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  spec.drivers: {unique: name}
  spec.drivers[]:
    fields:
      name: {required: true, format: csi-driver-name}
      nodeID: {required: true, maxLength: 256}
      allocatable.count: {min: 0}
      topologyKeys: {unique: true}
      topologyKeys[]: {format: qualified-name}
examples:
  base: {spec: {drivers: [{name: disk.example.com, nodeID: node-1}]}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Node}}
    schema/required:
      - wrong: {spec: {drivers: [{nodeID: node-1}]}}
        right: {spec: null}
      - wrong: {spec: {drivers: [{name: disk}]}}
    format/csi-driver-name:
      - wrong: {spec: {drivers: [{name: my disk, nodeID: node-1}]}}
    schema/size:
      - wrong: {spec: {drivers: [{name: disk, nodeID: {$repeat: 257, text: a}}]}}
        right: {spec: {drivers: [{name: disk, nodeID: {$repeat: 256, text: a}}]}}
    schema/range:
      - wrong: {spec: {drivers: [{name: disk, nodeID: node-1, allocatable: {count: -1}}]}}
        right: {spec: {drivers: [{name: disk, nodeID: node-1, allocatable: {count: 0}}]}}
    schema/duplicate:
      - wrong: {spec: {drivers: [{name: disk, nodeID: a}, {name: disk, nodeID: b}]}}
      - wrong: {spec: {drivers: [{name: disk, nodeID: a, topologyKeys: [zone, zone]}]}}
    format/qualified-name:
      - wrong: {spec: {drivers: [{name: disk, nodeID: a, topologyKeys: [""]}]}}
---
type: storage.v1.CSIStorageCapacity
nameFormat: dns-subdomain
fields:
  storageClassName: {required: true, format: dns-subdomain}
  capacity: {min: 0}
  nodeTopology.matchLabels: {keys: {use: node-label}}
  nodeTopology.matchExpressions[].key: {use: node-label}
examples:
  base: {storageClassName: fast}
  cases:
    schema/required:
      - wrong: {storageClassName: null}
    format/dns-subdomain:
      - wrong: {metadata: {name: Fast}}
      - wrong: {storageClassName: Fast}
    format/label-value:
      - wrong: {nodeTopology: {matchLabels: {zone: "a b"}}}
    schema/range:
      - wrong: {capacity: -1Gi}
        right: {capacity: 0, maximumVolumeSize: -1}
    scheduling/deprecated-node-label:
      - wrong: {nodeTopology: {matchLabels: {beta.kubernetes.io/os: linux}}}
      - wrong: {nodeTopology: {matchExpressions: [{key: beta.kubernetes.io/os, operator: Exists}]}}
