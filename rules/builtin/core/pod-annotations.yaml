# The annotations that the server reads on a Pod or a Pod template.
define: pod-annotations
fields:
  metadata.annotations[kubernetes.io/config.mirror]:
    id: pod/mirror-without-node
    explain: The kubelet puts this annotation on the Pods that mirror its static Pods, which always name their node.
    message: a mirror Pod needs spec.nodeName; remove this annotation, which is the kubelet's
    unless: [{^Pod.spec.nodeName: {set: true}}, {^PodTemplateSpec.spec.nodeName: {set: true}}]
    forbidden: true
  metadata.annotations[controller.kubernetes.io/pod-deletion-cost]:
    ifGate: PodDeletionCost
    format: deletion-cost
  metadata.annotations[scheduler.alpha.kubernetes.io/tolerations]:
    {unless: {.: ""}, use: tolerations-annotation}
  metadata.annotations[]:
    - id: pod/seccomp-annotation
      explain: A seccomp annotation is runtime/default, docker/default, unconfined, or localhost/ and a relative path.
      message: "{value} is not a seccomp profile; write runtime/default, unconfined, or localhost/ and a relative path"
      when: [{$key: seccomp.security.alpha.kubernetes.io/pod}, {$key: {prefix: container.seccomp.security.alpha.kubernetes.io/}}]
      anyOf:
        - enum: [runtime/default, docker/default, unconfined]
        - {prefix: localhost/, format: no-backsteps, not: {prefix: localhost//}}
    - id: pod/apparmor-annotation
      explain: An AppArmor annotation is runtime/default, unconfined, or localhost/ and the name of a profile.
      message: "{value} is not an AppArmor profile; write runtime/default, unconfined, or localhost/ and a name"
      when: {$key: {prefix: container.apparmor.security.beta.kubernetes.io/}}
      anyOf: [{enum: ["", runtime/default, unconfined]}, {prefix: localhost/}]
rules:
  - id: pod/profile-annotation
    explain: A seccomp or AppArmor annotation must agree with the field that replaces it, and an AppArmor annotation must name a container.
    check: profile-annotations
    partial: true
  - id: pod/obsolete-annotation
    severity: warning
    explain: Fields have replaced these annotations. Apart from AppArmor's, they no longer have any effect.
    rules:
      - message: this annotation has no effect; set priorityClassName
        fields:
          metadata.annotations[].$key: {differs: scheduler.alpha.kubernetes.io/critical-pod}
      - message: this annotation has no effect; set securityContext.sysctls
        fields:
          metadata.annotations[].$key: {differs: [security.alpha.kubernetes.io/sysctls, security.alpha.kubernetes.io/unsafe-sysctls]}
      - message: this annotation has no effect; set securityContext.seccompProfile
        unless: {spec.securityContext.seccompProfile: {set: true}}
        fields:
          metadata.annotations[].$key: {differs: seccomp.security.alpha.kubernetes.io/pod}
      - message: this annotation has no effect; set the container's securityContext.seccompProfile
        when: {"spec.(containers|initContainers)[].securityContext.seccompProfile": {set: false}}
        fields:
          metadata.annotations[].$key: {not: {prefix: container.seccomp.security.alpha.kubernetes.io/}}
      - message: this annotation is deprecated; set securityContext.appArmorProfile
        when: {"spec.(containers|initContainers)[].securityContext.appArmorProfile": {set: false}}
        fields:
          metadata.annotations[].$key: {not: {prefix: container.apparmor.security.beta.kubernetes.io/}}
examples:
  in: core.v1.Pod .
  base: {}
  cases:
    pod/mirror-without-node:
      - wrong: {metadata: {annotations: {kubernetes.io/config.mirror: ""}}}
        right: {metadata: {annotations: {kubernetes.io/config.mirror: ""}}, spec: {nodeName: node-1}}
    format/deletion-cost:
      - wrong: {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: "+10"}}}
        right: {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: "-10"}}}
      - wrong: {metadata: {annotations: {controller.kubernetes.io/pod-deletion-cost: "2147483648"}}}
    pod/seccomp-annotation:
      - wrong: {metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: RuntimeDefault}}}
        right: {metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: runtime/default}}}
      - wrong: {metadata: {annotations: {container.seccomp.security.alpha.kubernetes.io/app: localhost/../audit.json}}}
      - wrong: {metadata: {annotations: {container.seccomp.security.alpha.kubernetes.io/app: localhost//audit.json}}}
    pod/apparmor-annotation:
      - wrong: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: deny-write}}}
        right: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: localhost/deny-write}}}
    pod/profile-annotation:
      - wrong: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/web: unconfined}}}
        right: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}}
      - wrong:
          metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: unconfined}}
          spec: {securityContext: {seccompProfile: {type: RuntimeDefault}}}
        right:
          metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: docker/default}}
          spec: {securityContext: {seccompProfile: {type: RuntimeDefault}}}
      - wrong:
          metadata:
            annotations: {container.seccomp.security.alpha.kubernetes.io/app: localhost/a}
          spec:
            containers: [{name: app, image: nginx, securityContext: {seccompProfile: {type: Localhost, localhostProfile: b}}}]
      - wrong:
          metadata:
            annotations:
              seccomp.security.alpha.kubernetes.io/pod: runtime/default
              container.seccomp.security.alpha.kubernetes.io/app: runtime/default
              container.apparmor.security.beta.kubernetes.io/app: runtime/default
          spec:
            securityContext: {seccompProfile: {type: Unconfined}}
            containers:
              - name: app
                image: nginx
                securityContext:
                  seccompProfile: {type: Localhost, localhostProfile: a}
                  appArmorProfile: {type: Localhost, localhostProfile: a}
      - wrong:
          metadata: {annotations: {$repeat: 2, key: container.apparmor.security.beta.kubernetes.io/app-$i, value: localhost/a}}
          spec:
            containers:
              - {name: app-0, image: nginx, securityContext: {appArmorProfile: {type: Localhost, localhostProfile: b}}}
              - {name: app-1, image: nginx, securityContext: {appArmorProfile: {type: Unconfined}}}
      # In a Pod the annotation becomes the container's own profile. In a template it is held against the Pod's.
      - right: &overridden
          metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: unconfined}}
          spec: {securityContext: {appArmorProfile: {type: RuntimeDefault}}}
      - {in: core.v1.PodTemplateSpec ., wrong: *overridden}
    pod/obsolete-annotation:
      - wrong: {metadata: {annotations: {scheduler.alpha.kubernetes.io/critical-pod: ""}}}
        right: {spec: {priorityClassName: system-node-critical}}
      - wrong: {metadata: {annotations: {security.alpha.kubernetes.io/sysctls: kernel.sem=1}}}
      - wrong: {metadata: {annotations: {seccomp.security.alpha.kubernetes.io/pod: runtime/default}}}
      - wrong: {metadata: {annotations: {container.seccomp.security.alpha.kubernetes.io/app: runtime/default}}}
      - wrong: {metadata: {annotations: {container.apparmor.security.beta.kubernetes.io/app: runtime/default}}}
---
# JSON inside a string has no types, so an empty string has to be spelled out as no value.
define: tolerations-annotation
id: pod/tolerations-annotation
explain: The scheduler ignores this annotation, but the server still checks it as a JSON list of tolerations. Use spec.tolerations.
json:
  is: list
  fields:
    "[]":
      is: map
      fields:
        (key|operator|value|effect): {is: string}
        tolerationSeconds: {is: integer}
        key: {unless: {key: ""}, format: qualified-name}
        operator:
          - {unlessGate: TaintTolerationComparisonOperators, enum: ["", Equal, Exists]}
          - {unless: {key: {minLength: 1}}, required: true, equals: Exists, message: a toleration with no key needs the operator Exists}
        value:
          - {when: {operator: Exists}, equals: ""}
          - {unless: {operator: [Gt, Lt]}, format: label-value}
        effect:
          - enum: ["", NoSchedule, PreferNoSchedule, NoExecute]
          - {when: {tolerationSeconds: {set: true}}, required: true, equals: NoExecute}
examples:
  in: core.v1.Pod metadata.annotations[scheduler.alpha.kubernetes.io/tolerations]
  cases:
    pod/tolerations-annotation:
      - wrong: gpu
        right: '[{"key": "gpu", "operator": "Exists"}]'
      - wrong: '[{"key": "gpu", "operator": "In"}]'
        right: ""
      - wrong: '[{"value": "large"}]'
        right: '[{"key": "", "operator": "Exists", "effect": ""}]'
