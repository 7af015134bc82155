type: core.v1.PodSpec
unique: {across: "(containers|initContainers)[]", by: [name]}
fields:
  containers: {required: true}
  containers[].restartPolicy: {when: {restartPolicy: {set: true}}, use: app-container-restart-policy}
  initContainers[]: {use: init-container}
  volumes: {unique: name}
  restartPolicy: {default: Always, enum: [Always, OnFailure, Never]}
  terminationGracePeriodSeconds: {default: 30}
  activeDeadlineSeconds: {min: 1, max: 2147483647}
  dnsPolicy: {enum: [ClusterFirst, ClusterFirstWithHostNet, Default, None]}
  nodeSelector: {use: labels, keys: {use: node-label}}
  (serviceAccountName|nodeName|priorityClassName|runtimeClassName): {format: dns-subdomain}
  serviceAccount: {unless: {serviceAccountName: {set: true}}, format: dns-subdomain}
  (hostname|subdomain): {format: dns-label}
  preemptionPolicy: {enum: [PreemptLowerPriority, Never]}
  topologySpreadConstraints: {unique: [topologyKey, whenUnsatisfiable]}
  schedulingGates: {unique: name}
  resourceClaims: {gate: DynamicResourceAllocation, unique: name}
  hostUsers: {gate: UserNamespacesSupport}
  hostnameOverride: {gate: HostnameOverride}
  resources: {gate: PodLevelResources, typeRules: skip}
  workloadRef: {gate: GenericWorkload}
  schedulingGroup: {gate: GenericWorkload}
  evictionResponders: {gate: EvictionRequestAPI}
rules:
  - {when: {"(containers|initContainers)[].ports": {set: true}}, use: pod-ports}
  - {when: {imagePullSecrets: {set: true}}, use: pod-pull-secrets}
  - {when: {dnsPolicy: None}, use: pod-own-dns}
  - {when: {resources: {set: true}}, use: pod-resources}
  - {when: {os.name: linux}, use: linux-pod}
  - {when: {os.name: windows}, use: windows-pod}
  - {when: [{hostNetwork: true}, {hostPID: true}, {hostIPC: true}, {hostUsers: false}], use: pod-host-namespaces}
  - when:
      - {"(ephemeralContainers|hostAliases|overhead|hostnameOverride|evictionResponders)": {set: true}}
      - {terminationGracePeriodSeconds: {below: 0}}
    use: pod-uncommon-fields
  - {when: {"(priority|preemptionPolicy|overhead)": {set: true}}, use: pod-admitted-fields}
examples:
  in: core.v1.Pod spec
  base:
    containers: [{name: app, image: nginx}]
    volumes: [{name: tmp, emptyDir: {}}, {name: disk, persistentVolumeClaim: {claimName: disk}}]
  cases:
    schema/required:
      - wrong: {containers: []}
    schema/duplicate:
      - wrong: {containers: {$repeat: 2, item: {name: app, image: nginx}}}
      - wrong: {initContainers: [{name: app, image: busybox}]}
      - wrong: {volumes: {$repeat: 2, item: {name: tmp, emptyDir: {}}}}
      - wrong: {schedulingGates: {$repeat: 2, item: {name: example.com/quota}}}
      - wrong:
          topologySpreadConstraints:
            - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}
            - {maxSkew: 2, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}
        right:
          topologySpreadConstraints:
            - {maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {}}
            - {maxSkew: 2, topologyKey: zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {}}
      - {since: "1.34", wrong: {resourceClaims: {$repeat: 2, item: {name: gpu, resourceClaimName: gpu}}}}
    schema/enum:
      - wrong: {restartPolicy: always}
        right: {restartPolicy: ""}
      - wrong: {dnsPolicy: Cluster}
      - wrong: {preemptionPolicy: Always}
      - wrong: {preemptionPolicy: ""}
    schema/range:
      - wrong: {activeDeadlineSeconds: 0}
        right: {activeDeadlineSeconds: 1}
      - wrong: {activeDeadlineSeconds: 2147483648}
    format/label-value:
      - wrong: {nodeSelector: {disk: fast ssd}}
    format/dns-subdomain:
      - wrong: {serviceAccountName: Web}
      - wrong: {serviceAccount: Web}
        right: {serviceAccount: Web, serviceAccountName: web}
      - wrong: {nodeName: node_1}
      - wrong: {priorityClassName: High}
      - wrong: {runtimeClassName: ""}
    format/dns-label:
      - wrong: {hostname: web.shop}
      - wrong: {subdomain: web.shop}
---
define: pod-uncommon-fields
fields:
  ephemeralContainers:
    id: pod/ephemeral-containers
    explain: Ephemeral containers are added to a Pod that is already running, through its ephemeralcontainers subresource.
    message: ephemeralContainers cannot be in a manifest; add one to the running Pod with kubectl debug
    forbidden: true
    typeRules: skip
  hostAliases:
    id: pod/repeated-host-alias
    severity: warning
    explain: hostAliases are merged by address, so kubectl apply can lose one of two entries. List all of an address's names in one.
    message: "{value} already has an entry; list all of its names there"
    unique: ip
  overhead: {use: container-resources}
  hostnameOverride:
    - {format: dns-subdomain, maxLength: 64}
    - {when: [{setHostnameAsFQDN: true}, {hostNetwork: true}], forbidden: true}
  evictionResponders:
    - {maxItems: 10, unique: name}
    - {when: {schedulingGroup: {set: true}}, forbidden: true}
  terminationGracePeriodSeconds:
    id: pod/negative-grace-period
    severity: warning
    explain: A Pod with a negative grace period is given one second to stop.
    message: a grace period of {value} is taken as 1 second; write 0 or more
    min: 0
examples:
  in: core.v1.PodSpec .
  cases:
    pod/ephemeral-containers:
      - wrong: {ephemeralContainers: [{name: debug, image: busybox}]}
        right: {ephemeralContainers: []}
      - wrong:
          volumes: [{name: tmp, emptyDir: {}}]
          ephemeralContainers:
            - name: app
              image: busybox
              targetContainerName: missing
              ports: [{containerPort: 80}]
              volumeMounts: [{name: tmp, mountPath: /a, subPath: a}, {name: tmp, mountPath: /b, subPathExpr: b}]
    pod/repeated-host-alias:
      - wrong: {hostAliases: [{ip: 10.0.0.1, hostnames: [db]}, {ip: 10.0.0.1, hostnames: [cache]}]}
        right: {hostAliases: [{ip: 10.0.0.1, hostnames: [db, cache]}]}
    pod/negative-grace-period:
      - wrong: {terminationGracePeriodSeconds: -1}
        right: {terminationGracePeriodSeconds: 0}
    schema/range:
      - wrong: {overhead: {cpu: -1}}
    format/dns-subdomain:
      - {since: "1.35", wrong: {hostnameOverride: Web}, right: {hostnameOverride: web.example.com}}
    schema/size:
      - since: "1.35"
        wrong: {hostnameOverride: {$repeat: 65, text: a}}
        right: {hostnameOverride: {$repeat: 64, text: a}}
      - since: "1.37"
        gates: {EvictionRequestAPI: true}
        wrong: {evictionResponders: {$repeat: 11, item: {name: example.com/drain-$i, priority: 1000}}}
    schema/forbidden:
      - {since: "1.35", wrong: {hostnameOverride: web, hostNetwork: true}}
      - {since: "1.35", wrong: {hostnameOverride: web, setHostnameAsFQDN: true}}
      - since: "1.37"
        gates: {EvictionRequestAPI: true, GenericWorkload: true}
        wrong: {evictionResponders: [{name: example.com/drain, priority: 1000}], schedulingGroup: {podGroupName: web}}
---
define: pod-pull-secrets
fields:
  imagePullSecrets:
    id: pod/repeated-pull-secret
    severity: warning
    explain: imagePullSecrets are merged by name, so a repeated entry adds nothing and confuses kubectl apply.
    message: the pull secret {value} is listed twice
    unique: name
  imagePullSecrets[].name:
    id: pod/unnamed-pull-secret
    severity: warning
    explain: An entry of imagePullSecrets with no name refers to no Secret.
    message: this pull secret has no name; name a Secret, or remove the entry
    required: true
examples:
  in: core.v1.PodSpec imagePullSecrets
  cases:
    pod/repeated-pull-secret:
      - wrong: [{name: registry}, {name: registry}]
        right: [{name: registry}, {name: mirror}]
    pod/unnamed-pull-secret:
      - wrong: [{name: ""}]
        right: [{name: registry}]
---
define: pod-host-namespaces
rules:
  - id: pod/host-network-port
    explain: On the host's network nothing maps one port to another, so a hostPort can only repeat the containerPort.
    when: {hostNetwork: true}
    fields:
      containers[].ports[].hostPort: {equals: {field: containerPort}}
  - id: pod/shared-host-pid
    explain: The containers share either a process namespace of their own or the host's.
    when: {hostPID: true, shareProcessNamespace: true}
    message: shareProcessNamespace cannot be true with hostPID, which already shares the host's processes
    fields:
      shareProcessNamespace: {forbidden: true}
  - id: pod/user-namespace
    explain: A Pod in a user namespace of its own has no rights over the host's other namespaces, or over block devices.
    when: {hostUsers: false}
    fields:
      (hostPID|hostIPC): {forbidden: true}
      hostNetwork: {unlessGate: UserNamespacesHostNetworkSupport, forbidden: true}
      (containers|initContainers)[].volumeDevices: {since: "1.34", forbidden: true}
examples:
  in: core.v1.PodSpec .
  cases:
    pod/host-network-port:
      - wrong: {hostNetwork: true, containers: [{name: app, image: nginx, ports: [{containerPort: 80, hostPort: 8080}]}]}
        right: {hostNetwork: true, containers: [{name: app, image: nginx, ports: [{containerPort: 80}]}]}
    pod/shared-host-pid:
      - wrong: {hostPID: true, shareProcessNamespace: true}
        right: {hostPID: true, shareProcessNamespace: false}
    pod/user-namespace:
      - {since: "1.33", wrong: {hostUsers: false, hostNetwork: true}, right: {hostUsers: false}}
      - {since: "1.33", wrong: {hostUsers: false, hostPID: true}}
      - {since: "1.33", wrong: {hostUsers: false, hostIPC: true}}
      - since: "1.34"
        wrong:
          hostUsers: false
          volumes: [{name: disk, persistentVolumeClaim: {claimName: disk}}]
          containers: [{name: app, image: nginx, volumeDevices: [{name: disk, devicePath: /dev/xvda}]}]
