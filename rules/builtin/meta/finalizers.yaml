define: object-finalizers
fields:
  metadata.finalizers: {use: finalizers}
  metadata.finalizers[]:
    - when: &strict-kinds
        - {^.apiVersion: v1, ^.kind: {differs: Event}}
        - ^.apiVersion:
            prefix:
              - apps/
              - autoscaling/
              - batch/
              - certificates.k8s.io/
              - discovery.k8s.io/
              - events.k8s.io/
              - flowcontrol.apiserver.k8s.io/
              - internal.apiserver.k8s.io/
              - lifecycle.k8s.io/
              - networking.k8s.io/
              - rbac.authorization.k8s.io/
              - resource.k8s.io/
              - scheduling.k8s.io/
              - storage.k8s.io/
              - storagemigration.k8s.io/
      use: kubernetes-finalizer
    - id: metadata/bare-finalizer
      severity: warning
      explain: A finalizer with no domain and path can collide with another controller's. Most built-in kinds refuse one.
      message: "{value} could collide with another controller's finalizer; write it like example.com/cleanup"
      unless: *strict-kinds
      anyOf: [{contains: /}, {enum: [kubernetes, orphan, foregroundDeletion]}]
examples:
  in: coordination.v1.Lease metadata
  base: {name: web}
  cases:
    metadata/bare-finalizer:
      - wrong: {finalizers: [cleanup]}
        right: {finalizers: [example.com/cleanup]}
---
define: finalizers
fields:
  "[]":
    - format: qualified-name
    - id: metadata/deletion-finalizers
      explain: With orphan, an object's dependents outlive it. With foregroundDeletion, they are deleted first.
      message: orphan contradicts foregroundDeletion; keep one of them
      when: {"^ObjectMeta.finalizers[]": foregroundDeletion}
      differs: orphan
examples:
  in: core.v1.Pod metadata.finalizers
  cases:
    format/qualified-name:
      - wrong: [example.com/clean up]
    metadata/deletion-finalizers:
      - wrong: [orphan, foregroundDeletion]
        right: [orphan]
---
define: kubernetes-finalizer
id: metadata/finalizer-domain
explain: Finalizers with no domain are reserved for Kubernetes, which has kubernetes, orphan and foregroundDeletion.
message: "{value} needs a domain and a slash, like example.com/cleanup"
anyOf: [{contains: /}, {enum: [kubernetes, orphan, foregroundDeletion]}]
examples:
  in: core.v1.Pod metadata.finalizers[]
  cases:
    metadata/finalizer-domain:
      - wrong: cleanup
        right: example.com/cleanup
      - wrong: cleanup.example.com
        right: kubernetes
