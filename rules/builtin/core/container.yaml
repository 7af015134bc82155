type: [core.v1.Container, core.v1.EphemeralContainer]
fields:
  name: {required: true, format: dns-label}
  image: {required: true}
  imagePullPolicy: {enum: [Always, IfNotPresent, Never]}
  terminationMessagePolicy: {enum: [File, FallbackToLogsOnError]}
  ports: [{unique: name}, {unique: [hostPort, protocol, hostIP]}]
  volumeMounts: {unique: mountPath}
  volumeDevices: [{unique: name}, {unique: devicePath}]
  resizePolicy: {gate: InPlacePodVerticalScaling, unique: resourceName}
  restartPolicyRules: {gate: ContainerRestartRules, maxItems: 20}
  env:
    id: pod/repeated-env
    severity: warning
    explain: Of two variables with one name the later wins, kubectl apply can drop either, and server-side apply refuses both.
    message: the variable {value} is already defined, and this hides the earlier one
    unique: name
  (livenessProbe|startupProbe).successThreshold:
    id: pod/success-threshold
    explain: One success is always enough for a liveness or startup probe. Only a readiness probe can ask for more.
    message: successThreshold can be {value} only in a readiness probe; write 1, or leave it out
    max: 1
  readinessProbe.terminationGracePeriodSeconds:
    id: pod/readiness-grace-period
    explain: A failed readiness probe never stops the container, so it has no grace period.
    message: a readiness probe never stops the container, so it takes no terminationGracePeriodSeconds
    forbidden: true
rules:
  - {when: {"(restartPolicy|restartPolicyRules)": {set: true}}, use: container-restart}
examples:
  in: core.v1.PodSpec containers[]
  base: {name: app, image: nginx}
  cases:
    schema/required:
      - wrong: {name: null}
      - wrong: {image: ""}
    format/dns-label:
      - wrong: {name: My_App}
    schema/enum:
      - wrong: {imagePullPolicy: always}
        right: {imagePullPolicy: ""}
      - wrong: {terminationMessagePolicy: Logs}
    schema/duplicate:
      - wrong: {ports: [{name: http, containerPort: 80}, {name: http, containerPort: 81}]}
      - wrong: {ports: [{containerPort: 80, hostPort: 80}, {containerPort: 81, hostPort: 80, protocol: TCP}]}
        right: {ports: [{containerPort: 80, hostPort: 80}, {containerPort: 81, hostPort: 80, protocol: UDP}]}
      - wrong: {volumeMounts: [{name: tmp, mountPath: /data}, {name: disk, mountPath: /data}]}
        right: {volumeMounts: [{name: tmp, mountPath: /data}, {name: tmp, mountPath: /data/}]}
      - wrong: {volumeDevices: {$repeat: 2, item: {name: disk, devicePath: /dev/xvda}}}
      - {since: "1.33", wrong: {resizePolicy: {$repeat: 2, item: {resourceName: cpu, restartPolicy: NotRequired}}}}
    schema/size:
      - since: "1.35"
        wrong: {restartPolicy: Never, restartPolicyRules: {$repeat: 21, item: {action: Restart, exitCodes: {operator: In}}}}
        right: {restartPolicy: Never, restartPolicyRules: {$repeat: 20, item: {action: Restart, exitCodes: {operator: In}}}}
    pod/repeated-env:
      - wrong: {env: [{name: MODE, value: test}, {name: MODE, value: live}]}
        right: {env: [{name: MODE, value: live}]}
    pod/success-threshold:
      - wrong: {livenessProbe: {tcpSocket: {port: 80}, successThreshold: 2}}
        right: {readinessProbe: {tcpSocket: {port: 80}, successThreshold: 2}}
      - wrong: {startupProbe: {tcpSocket: {port: 80}, successThreshold: 2}}
        right: {startupProbe: {tcpSocket: {port: 80}, successThreshold: 0}}
    pod/readiness-grace-period:
      - wrong: {readinessProbe: {tcpSocket: {port: 80}, terminationGracePeriodSeconds: 5}}
        right: {livenessProbe: {tcpSocket: {port: 80}, terminationGracePeriodSeconds: 5}}
---
define: init-container
fields:
  # A lifecycle that holds only a stop signal is dropped with it.
  lifecycle:
    when: {lifecycle.stopSignal: {set: true}}
    unless: {"lifecycle.(postStart|preStop)": {set: true}}
    gate: ContainerStopSignals
  restartPolicy:
    - {since: "1.34", unless: {restartPolicy: Always}, gate: ContainerRestartRules}
    - {until: "1.33", enum: [Always]}
  restartPolicyRules: {unlessGate: RestartAllContainersOnContainerExits, when: {restartPolicy: Always}, forbidden: true}
rules:
  - id: pod/sidecar-only
    explain: An init container runs once, to its end. Only a sidecar, an init container with restartPolicy Always, has probes and hooks or restarts to resize.
    unless: {restartPolicy: Always}
    fields:
      (lifecycle|livenessProbe|readinessProbe|startupProbe):
        message: an init container can have {field} only as a sidecar, with restartPolicy Always
        forbidden: true
      resizePolicy[].restartPolicy:
        since: "1.36"
        message: an init container can restart to resize only as a sidecar; write NotRequired
        differs: RestartContainer
examples:
  in: core.v1.PodSpec initContainers[]
  base: {name: setup, image: busybox}
  cases:
    pod/sidecar-only:
      - wrong: {readinessProbe: {tcpSocket: {port: 80}}}
        right: {readinessProbe: {tcpSocket: {port: 80}}, restartPolicy: Always}
      - wrong: {livenessProbe: {tcpSocket: {port: 80}}}
      - wrong: {startupProbe: {tcpSocket: {port: 80}}}
      - wrong: {lifecycle: {}}
      - {since: "1.33", right: {lifecycle: {stopSignal: SIGQUIT}}}
      - since: "1.36"
        wrong: {resizePolicy: [{resourceName: cpu, restartPolicy: RestartContainer}]}
        right: {resizePolicy: [{resourceName: cpu, restartPolicy: NotRequired}]}
    schema/enum:
      - {until: "1.33", wrong: {restartPolicy: Never}}
      - {since: "1.35", wrong: {restartPolicy: Once}, right: {restartPolicy: Never}}
    schema/required:
      - {since: "1.35", wrong: {restartPolicyRules: [{action: Restart, exitCodes: {operator: In}}]}}
    schema/forbidden:
      - since: "1.35"
        until: "1.35"
        wrong: {restartPolicy: Always, restartPolicyRules: [{action: Restart, exitCodes: {operator: In}}]}
      - since: "1.36"
        right: {restartPolicy: Always, restartPolicyRules: [{action: Restart, exitCodes: {operator: In}}]}
---
define: app-container-restart-policy
rules:
  - {since: "1.34", gate: ContainerRestartRules}
  - id: pod/container-restart-policy
    explain: Before Kubernetes 1.34 only an init container has a restart policy of its own. The others follow the Pod's.
    message: only an init container can have a restartPolicy in this version; set it on the Pod
    until: "1.33"
    forbidden: true
examples:
  in: core.v1.PodSpec containers[]
  base: {name: app, image: nginx}
  cases:
    pod/container-restart-policy:
      - {until: "1.33", wrong: {restartPolicy: Always}, right: {restartPolicy: null}}
      - {since: "1.34", right: {restartPolicy: Always}}
---
define: container-restart
ifGate: ContainerRestartRules
fields:
  restartPolicy:
    - enum: [Always, OnFailure, Never]
    - {when: {restartPolicyRules: {set: true}}, required: true}
examples:
  in: core.v1.PodSpec containers[]
  since: "1.35"
  base: {name: app, image: nginx}
  cases:
    schema/enum:
      - wrong: {restartPolicy: ""}
    schema/required:
      - wrong: {restartPolicyRules: [{action: Restart, exitCodes: {operator: In}}]}
---
type: core.v1.ContainerRestartRule
fields:
  action:
    - required: true
    - {ifGate: RestartAllContainersOnContainerExits, enum: [Restart, RestartAllContainers]}
    - {unlessGate: RestartAllContainersOnContainerExits, enum: [Restart]}
  exitCodes:
    required: true
    fields:
      operator: {required: true, enum: [In, NotIn]}
      values: {maxItems: 255}
examples:
  in: core.v1.PodSpec containers[]
  since: "1.35"
  base: {name: app, image: nginx, restartPolicy: Never}
  cases:
    schema/required:
      - wrong: {restartPolicyRules: [{action: Restart}]}
    schema/enum:
      - wrong: {restartPolicyRules: [{action: Stop, exitCodes: {operator: In}}]}
      - wrong: {restartPolicyRules: [{action: Restart, exitCodes: {operator: Exists}}]}
      - {until: "1.35", wrong: {restartPolicyRules: &restart-all [{action: RestartAllContainers, exitCodes: {operator: In}}]}}
      - {since: "1.36", right: {restartPolicyRules: *restart-all}}
    schema/size:
      - wrong: {restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: {$repeat: 256, item: 1}}}]}
        right: {restartPolicyRules: [{action: Restart, exitCodes: {operator: In, values: {$repeat: 255, item: 1}}}]}
---
type: core.v1.ContainerResizePolicy
fields:
  resourceName: {required: true, enum: [cpu, memory]}
  restartPolicy:
    - {required: true, enum: [NotRequired, RestartContainer]}
    - id: pod/resize-restart
      explain: A Pod whose restartPolicy is Never restarts no container, not even to resize it.
      when: {^PodSpec.restartPolicy: Never}
      message: a resize cannot restart a container in a Pod whose restartPolicy is Never; write NotRequired
      equals: NotRequired
examples:
  in: core.v1.Container resizePolicy[]
  since: "1.33"
  base: {resourceName: cpu, restartPolicy: NotRequired}
  cases:
    schema/required:
      - wrong: {resourceName: null}
      - wrong: {restartPolicy: null}
    schema/enum:
      - wrong: {resourceName: storage}
      - wrong: {restartPolicy: Always}
---
type: core.v1.ContainerResizePolicy
examples:
  in: core.v1.PodSpec .
  since: "1.33"
  base: {containers: [{name: app, image: nginx, resizePolicy: [{resourceName: memory, restartPolicy: RestartContainer}]}]}
  cases:
    pod/resize-restart:
      - wrong: {restartPolicy: Never}
        right: {restartPolicy: OnFailure}
---
type: core.v1.EphemeralContainer
fields:
  (ports|lifecycle|livenessProbe|readinessProbe|startupProbe|resizePolicy|restartPolicy|restartPolicyRules): {forbidden: true}
  resources.(limits|requests|claims): {forbidden: true}
  volumeMounts[].(subPath|subPathExpr): {forbidden: true}
examples:
  base: {name: debug, image: busybox}
  cases:
    schema/forbidden:
      - wrong: {ports: [{containerPort: 80}]}
        right: {stdin: true, tty: true}
