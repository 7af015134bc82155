type: core.v1.VolumeMount
atMostOneOf: [subPath, subPathExpr]
fields:
  name:
    - required: true
    - id: pod/unknown-volume
      explain: A container mounts a volume by name. The name is one of the Pod's volumes, or of a StatefulSet's volumeClaimTemplates.
      message: the Pod has no volume named {value}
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
  cases:
    schema/required:
      - wrong: {name: null}
      - wrong: {mountPath: ""}
    pod/unknown-volume:
      - wrong: {name: temp}
        right: {name: tmp}
    format/relative-path:
      - wrong: {subPath: /cache}
        right: {subPath: cache}
      - wrong: {subPathExpr: ../$(POD_NAME)}
    schema/union:
      - wrong: {subPath: cache, subPathExpr: $(POD_NAME)}
---
define: image-volume-sub-path
id: pod/image-volume-sub-path
explain: Before Kubernetes 1.33 an image volume can only be mounted whole.
message: an image volume cannot be mounted with {field} in this version
ifGate: ImageVolume
when: {name: {not: {notAmong: "^PodSpec.volumes[?image].name"}}}
forbidden: true
examples:
  in: core.v1.PodSpec .
  since: "1.31"
  until: "1.32"
  gates: {ImageVolume: true}
  base: {volumes: [{name: model, image: {reference: model}}]}
  cases:
    pod/image-volume-sub-path:
      - wrong: {containers: [{name: app, image: nginx, volumeMounts: [{name: model, mountPath: /model, subPath: small}]}]}
        right: {containers: [{name: app, image: nginx, volumeMounts: [{name: model, mountPath: /model}]}]}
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
examples:
  in: core.v1.PodSpec containers[]
  base: {name: app, image: nginx}
  cases:
    schema/enum:
      - wrong: {volumeMounts: [{name: tmp, mountPath: /tmp, mountPropagation: Shared}]}
      - {since: "1.31", wrong: {volumeMounts: [{name: tmp, mountPath: /tmp, recursiveReadOnly: Always}]}}
      - since: "1.37"
        gates: {VolumeBindMountOptions: true}
        wrong: {volumeMounts: [{name: tmp, mountPath: /tmp, bindMountOptions: [ro]}]}
        right: {volumeMounts: [{name: tmp, mountPath: /tmp, bindMountOptions: [noexec]}]}
    schema/duplicate:
      - since: "1.37"
        gates: {VolumeBindMountOptions: true}
        wrong: {volumeMounts: [{name: tmp, mountPath: /tmp, bindMountOptions: [noexec, noexec]}]}
    pod/bidirectional-mount:
      - wrong: {volumeMounts: &shared [{name: tmp, mountPath: /tmp, mountPropagation: Bidirectional}]}
        right: {volumeMounts: *shared, securityContext: {privileged: true}}
    pod/recursive-read-only:
      - since: "1.31"
        wrong: {volumeMounts: [{name: tmp, mountPath: /tmp, recursiveReadOnly: Enabled}]}
        right: {volumeMounts: [{name: tmp, mountPath: /tmp, recursiveReadOnly: Enabled, readOnly: true}]}
      - since: "1.31"
        wrong:
          volumeMounts:
            - {name: tmp, mountPath: /tmp, recursiveReadOnly: IfPossible, readOnly: true, mountPropagation: HostToContainer}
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
examples:
  in: core.v1.PodSpec containers[]
  base: {name: app, image: nginx, volumeDevices: [{name: disk, devicePath: /dev/xvda}]}
  cases:
    schema/required:
      - wrong: {volumeDevices: [{name: disk}]}
      - wrong: {volumeDevices: [{devicePath: /dev/xvda}]}
    format/no-backsteps:
      - wrong: {volumeDevices: [{name: disk, devicePath: /dev/../xvda}]}
    pod/device-volume:
      - wrong: {volumeDevices: [{name: tmp, devicePath: /dev/xvda}]}
        right: {volumeDevices: [{name: disk, devicePath: /dev/xvda}]}
      - wrong: {volumeDevices: [{name: missing, devicePath: /dev/xvda}]}
    pod/mount-and-device:
      - wrong: {volumeMounts: [{name: disk, mountPath: /data}]}
        right: {volumeMounts: [{name: tmp, mountPath: /data}]}
      - wrong: {volumeMounts: [{name: tmp, mountPath: /dev/xvda}]}
