type: storage.v1.StorageClass
nameFormat: dns-subdomain
fields:
  provisioner: {required: true, format: provisioner-name}
  parameters: {use: driver-parameters}
  reclaimPolicy: [{when: {reclaimPolicy: ""}, dropped: true}, {enum: [Delete, Retain]}]
  volumeBindingMode: {enum: [Immediate, WaitForFirstConsumer]}
  allowedTopologies:
    id: storage/repeated-topology
    explain: Two terms with the same keys and values allow the same nodes, in whatever order they are written.
    when: {allowedTopologies: {minItems: 2}, "allowedTopologies[].matchLabelExpressions": {set: true}}
    message: two of these terms have the same keys and values; remove one
    cel: >-
      self.map(term, term.?matchLabelExpressions.orValue([])).all(a, size(a) == 0 ||
        self.map(term, term.?matchLabelExpressions.orValue([])).exists_one(b, size(a) == size(b) &&
          a.all(x, b.exists(y, x.?key == y.?key && sets.equivalent(x.?values.orValue([]), y.?values.orValue([]))))))
examples:
  base: {provisioner: disk.example.com}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Fast}}
    schema/required:
      - wrong: {provisioner: null}
    format/provisioner-name:
      - wrong: {provisioner: example.com/disk/ssd}
        right: {provisioner: Example.com/Disk}
    schema/enum:
      - wrong: {reclaimPolicy: Recycle}
        right: {reclaimPolicy: ""}
      - wrong: {volumeBindingMode: Lazy}
        right: {volumeBindingMode: WaitForFirstConsumer}
      - wrong: {volumeBindingMode: ""}
    schema/size:
      - wrong: {parameters: {$repeat: 513, key: k$i, value: v}}
        right: {parameters: {$repeat: 512, key: k$i, value: v}}
      - wrong: {parameters: {"": v}}
      - wrong: {parameters: {k: {$repeat: 262144, text: v}}}
        right: {parameters: {k: {$repeat: 262143, text: v}}}
    storage/repeated-topology:
      - wrong: {allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}]}, {matchLabelExpressions: [{key: zone, values: [b, a]}]}]}
        right: {allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a, b]}]}, {matchLabelExpressions: [{key: zone, values: [a]}]}]}
---
define: format/provisioner-name
noun: a driver name
explain: A storage driver is named like a label's key, in either case, such as disk.example.com or example.com/nfs.
format: annotation-key
---
define: driver-parameters
maxItems: 512
maxTotalLength: 262144
keys: {minLength: 1, message: a parameter needs a name}
---
type: core.v1.TopologySelectorTerm
fields:
  matchLabelExpressions: {required: true, unique: key}
  matchLabelExpressions[]:
    fields:
      key: {required: true, format: qualified-name, use: node-label}
      values: {required: true, unique: true}
examples:
  in: storage.v1.StorageClass allowedTopologies[]
  base: {matchLabelExpressions: [{key: zone, values: [a]}]}
  cases:
    schema/required:
      - wrong: {matchLabelExpressions: null}
      - wrong: {matchLabelExpressions: [{key: zone}]}
      - wrong: {matchLabelExpressions: [{values: [a]}]}
    schema/duplicate:
      - wrong: {matchLabelExpressions: [{key: zone, values: [a, a]}]}
      - wrong: {matchLabelExpressions: [{key: zone, values: [a]}, {key: zone, values: [b]}]}
    format/qualified-name:
      - wrong: {matchLabelExpressions: [{key: my zone, values: [a]}]}
        right: {matchLabelExpressions: [{key: zone, values: [any text]}]}
    scheduling/deprecated-node-label:
      - wrong: {matchLabelExpressions: [{key: failure-domain.beta.kubernetes.io/zone, values: [a]}]}
---
type: [storage.v1.VolumeAttributesClass, storage.v1beta1.VolumeAttributesClass, storage.v1alpha1.VolumeAttributesClass]
nameFormat: dns-subdomain
fields:
  driverName: {required: true, format: provisioner-name}
  parameters: {required: true, use: driver-parameters}
examples:
  since: "1.34"
  base: {driverName: disk.example.com, parameters: {iops: "500"}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Fast}}
    schema/required:
      - wrong: {driverName: null}
      - wrong: {parameters: null}
    format/provisioner-name:
      - wrong: {driverName: my disk}
