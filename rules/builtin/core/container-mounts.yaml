type: core.v1.VolumeMount
atMostOneOf: [subPath, subPathExpr]
fields:
  name:
    - required: true
    - id: pod/unknown-volume
      explain: A container mounts a volume by name. The name is one of the Pod's volumes, or of a StatefulSet's volumeClaimTemplates.
      refersTo: ["^PodSpec.volumes[].name", "^StatefulSetSpec.volumeClaimTemplates[].metadata.name"]
  mountPath: {required: true}
  (subPath|subPathExpr):
    - format: relative-path
    - {until: "1.32", use: image-volume-sub-path}
  recursiveReadOnly: {gate: RecursiveReadOnlyMounts}
  bindMountOptions: {gate: VolumeBindMountOptions}
rules:
  - {when: {"(mountPropagation|recursiveReadOnly|bindMountOptions)": {set: true}}, use: mount-options}
examples:
  in: core.v1.Container volumeMounts[]
  base: {name: tmp, mountPath: /tmp}
---
define: image-volume-sub-path
id: pod/image-volume-sub-path
explain: Before Kubernetes 1.33 an image volume can only be mounted whole.
message: an image volume cannot be mounted with {field} in this version
ifGate: ImageVolume
when: {name: {not: {notAmong: "^PodSpec.volumes[?image].name"}}}
forbidden: true
---
define: mount-options
fields:
  mountPropagation:
    - enum: [None, HostToContainer, Bidirectional]
    - id: pod/bidirectional-mount
      explain: With Bidirectional propagation a container's mounts appear on the host, so the container must be privileged.
      message: Bidirectional needs securityContext.privileged set to true in this container
      unless: {^Container.securityContext.privileged: true}
      differs: Bidirectional
  recursiveReadOnly:
    - enum: [Disabled, IfPossible, Enabled]
    - id: pod/recursive-read-only
      explain: A mount is read-only all the way down only if it is read-only itself, and no later mount propagates into it.
      message: recursiveReadOnly {value} needs readOnly set to true, and no mountPropagation other than None
      when: [{readOnly: false}, {mountPropagation: [HostToContainer, Bidirectional]}]
      equals: Disabled
  bindMountOptions: {unique: true}
  bindMountOptions[]: {enum: [noexec, nodev, nosuid]}
  name:
    when: {bindMountOptions: {set: true}}
    message: "{value} is an image volume, which takes no bindMountOptions"
    notAmong: ^PodSpec.volumes[?image].name
---
type: core.v1.VolumeDevice
fields:
  name:
    - required: true
    - id: pod/device-volume
      explain: Only a claim can be a raw block device, so a device names a persistentVolumeClaim or ephemeral volume of the Pod.
      message: "{value} is not a persistentVolumeClaim or ephemeral volume of this Pod"
      refersTo:
        - ^PodSpec.volumes[?persistentVolumeClaim].name
        - ^PodSpec.volumes[?ephemeral].name
        - ^StatefulSetSpec.volumeClaimTemplates[].metadata.name
  devicePath: {required: true, format: no-backsteps}
rules:
  - id: pod/mount-and-device
    explain: A container uses a volume either as a file system or as a block device, and a path holds only one of them.
    message: "{value} is also in this container's volumeMounts"
    fields:
      name: {notAmong: "^Container.volumeMounts[].name"}
      devicePath: {notAmong: "^Container.volumeMounts[].mountPath"}
