type: core.v1.PodOS
fields:
  name: {required: true, enum: [linux, windows]}
examples:
  in: core.v1.PodSpec os
  base: {name: linux}
  cases:
    schema/required:
      - wrong: {name: null}
    schema/enum:
      - wrong: {name: Linux}
---
define: linux-pod
id: pod/windows-only
explain: A Pod that declares os.name linux may not have settings that only Windows understands.
message: "{field} is for Windows, and this Pod's os.name is linux"
fields:
  securityContext.windowsOptions: {forbidden: true}
  (containers|initContainers)[].securityContext.windowsOptions: {forbidden: true}
examples:
  in: core.v1.PodSpec .
  base: {os: {name: linux}}
  cases:
    pod/windows-only:
      - wrong: {securityContext: {windowsOptions: {runAsUserName: app}}}
        right: {securityContext: {runAsUser: 1000}}
      - wrong: {containers: [{name: app, image: nginx, securityContext: {windowsOptions: {}}}]}
---
define: windows-pod
id: pod/linux-only
explain: A Pod that declares os.name windows may not have settings that only Linux understands.
message: "{field} is for Linux, and this Pod's os.name is windows"
fields:
  (hostUsers|hostPID|hostIPC|shareProcessNamespace): {forbidden: true}
  resources: {since: "1.34", forbidden: true}
  securityContext:
    fields:
      (appArmorProfile|seLinuxOptions|seLinuxChangePolicy|seccompProfile|sysctls): {forbidden: true}
      (runAsUser|runAsGroup|fsGroup|fsGroupChangePolicy|supplementalGroupsPolicy): {forbidden: true}
      supplementalGroups: {absent: true}
  (containers|initContainers)[].securityContext:
    fields:
      (appArmorProfile|seLinuxOptions|seccompProfile|capabilities|procMount): {forbidden: true}
      (runAsUser|runAsGroup|privileged|allowPrivilegeEscalation|readOnlyRootFilesystem): {forbidden: true}
    rules:
      # Where its gate is off, procMount is overwritten and not removed, so it is still there to refuse.
      - {when: {procMount: {set: false, written: true}}, forbidden: true, message: "procMount is for Linux, and this Pod's os.name is windows"}
examples:
  in: core.v1.PodSpec .
  base: {os: {name: windows}}
  cases:
    pod/linux-only:
      - wrong: {securityContext: {runAsUser: 1000}}
        right: {securityContext: {windowsOptions: {runAsUserName: app}}}
      - wrong:
          securityContext:
            appArmorProfile: {type: RuntimeDefault}
            seLinuxOptions: {}
            seccompProfile: {type: RuntimeDefault}
            sysctls: [{name: kernel.sem, value: "1"}]
            runAsGroup: 1
            fsGroup: 1
            fsGroupChangePolicy: Always
            supplementalGroups: [1]
      - wrong: {securityContext: {supplementalGroups: []}}
      - {since: "1.33", wrong: {securityContext: {supplementalGroupsPolicy: Merge, seLinuxChangePolicy: Recursive}}}
      - {since: "1.33", wrong: {hostUsers: true}}
      - {since: "1.34", wrong: {resources: {limits: {cpu: 1}}}}
      - wrong: {hostPID: true, hostIPC: true, shareProcessNamespace: false}
        right: {hostPID: false}
      - wrong:
          containers:
            - name: app
              image: iis
              securityContext:
                appArmorProfile: {type: RuntimeDefault}
                seLinuxOptions: {}
                seccompProfile: {type: RuntimeDefault}
                capabilities: {}
                runAsUser: 1
                runAsGroup: 1
                privileged: false
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
      - wrong: {containers: [{name: app, image: iis, securityContext: {procMount: Default}}]}
---
type: core.v1.WindowsSecurityContextOptions
fields:
  gmsaCredentialSpecName: {format: dns-subdomain}
  gmsaCredentialSpec: {minLength: 1, maxLength: 65536}
  runAsUserName: {use: windows-user-name}
  hostProcess:
    id: pod/host-process
    explain: Host processes run straight on a Windows node and use its network. Either all of a Pod's containers are host processes, or none is.
    rules:
      - equals: {field: ^PodSpec.securityContext.windowsOptions.hostProcess}
        message: hostProcess differs from the Pod's; remove one of the two
      - when: {^PodSpec.hostNetwork: false}
        equals: false
        message: a host process needs hostNetwork set to true in the Pod
      - when: {"^PodSpec.(containers|initContainers)[]": {not: {use: host-process-container}}}
        unless: {^PodSpec.securityContext.windowsOptions.hostProcess: true}
        equals: false
        message: another container of this Pod is not a host process; set hostProcess on all of them, or on the Pod
examples:
  in: core.v1.PodSpec securityContext.windowsOptions
  base: {runAsUserName: app}
  cases:
    format/dns-subdomain:
      - wrong: {gmsaCredentialSpecName: Web}
    schema/size:
      - wrong: {gmsaCredentialSpec: ""}
      - wrong: {gmsaCredentialSpec: {$repeat: 65537, text: a}}
        right: {gmsaCredentialSpec: {$repeat: 65536, text: a}}
---
define: host-process-container
fields:
  securityContext.windowsOptions.hostProcess: {required: true, equals: true}
examples:
  in: core.v1.PodSpec .
  base: {hostNetwork: true}
  cases:
    pod/host-process:
      - wrong: {hostNetwork: false, securityContext: {windowsOptions: {hostProcess: true}}}
        right: {securityContext: {windowsOptions: {hostProcess: true}}}
      - wrong:
          securityContext: {windowsOptions: {hostProcess: false}}
          containers: [&host-process {name: app, image: iis, securityContext: {windowsOptions: {hostProcess: true}}}]
        right: {containers: [*host-process]}
      - wrong: {containers: [*host-process], initContainers: [{name: setup, image: iis}]}
---
define: windows-user-name
id: pod/windows-user
explain: runAsUserName is a Windows account, written as user or DOMAIN\user. The domain is a NetBIOS or DNS name.
rules:
  - not: {pattern: '[[:cntrl:]]'}
    message: "{value} has a control character"
  - pattern: '^([^\\]*\\)?[^\\]+$'
    message: '{value} is not a Windows account; write user or DOMAIN\user'
  - when: {.: {contains: \}}
    anyOf:
      - pattern: '^[^\\/:*?"<>|.][^\\/:*?"<>|]{0,14}\\'
      - pattern: '^[[:alnum:]]([[:alnum:]-]{0,61}[[:alnum:]])?(\.[[:alnum:]]([[:alnum:]-]{0,61}[[:alnum:]])?)*\\'
        not: {pattern: '^[^\\]{256}'}
    message: the domain in {value} is neither a NetBIOS name of up to 15 characters nor a DNS name
  - not: {pattern: '[^\\]{105}$'}
    message: the user in {value} is longer than 104 characters
  - not: {pattern: '(^|\\)[. ]+$'}
    message: the user in {value} has nothing but dots and spaces
  - not: {pattern: '["/:;|=,+*?<>@\[\]][^\\]*$'}
    message: 'the user in {value} may have none of " / : ; | = , + * ? < > @ [ ]'
examples:
  in: core.v1.WindowsSecurityContextOptions runAsUserName
  cases:
    pod/windows-user:
      - wrong: app@example.com
        right: example.com\app
      - wrong: ""
      - wrong: "a\tb"
      - wrong: a\b\c
      - wrong: SHOP\
        right: NT AUTHORITY\SYSTEM
      - wrong: .shop\app
      - wrong: {$concat: [{$repeat: 128, text: a.}, a\app]}
      - wrong: {$repeat: 105, text: a}
        right: {$repeat: 104, text: a}
      - wrong: ". ."
