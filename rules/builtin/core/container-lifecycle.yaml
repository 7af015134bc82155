type: core.v1.Lifecycle
fields:
  stopSignal: {gate: ContainerStopSignals}
  (postStart|preStop):
    exactlyOneOf: [exec, httpGet, tcpSocket, sleep]
rules:
  - {when: {stopSignal: {set: true}}, use: stop-signal}
examples:
  in: core.v1.Container lifecycle
  base: {}
  cases:
    schema/union:
      - wrong: {postStart: {}}
        right: {postStart: {exec: {command: [warm-up]}}}
      - wrong: {preStop: {exec: {command: [drain]}, sleep: {seconds: 5}}}
---
type: core.v1.SleepAction
fields:
  seconds:
    - min: 0
    - {unlessGate: PodLifecycleSleepActionAllowZero, required: true}
    - id: pod/sleep-past-grace-period
      explain: A hook may not sleep for longer than the Pod's terminationGracePeriodSeconds, which is 30 unless set.
      message: a sleep of {value} seconds outlasts the Pod's grace period
      help: sleep less, or raise terminationGracePeriodSeconds, which is 30 unless set
      rules:
        - unless: {^Pod.spec.terminationGracePeriodSeconds: {below: 0}}
          max: {field: ^PodSpec.terminationGracePeriodSeconds}
        # A negative period counts as 1 in a Pod. In a template it stays, and even a sleep of 0 outlasts it.
        - {when: {^Pod.spec.terminationGracePeriodSeconds: {below: 0}}, max: 1}
        - {when: {^PodTemplateSpec.spec.terminationGracePeriodSeconds: {below: 0}}, required: true}
examples:
  in: core.v1.Lifecycle preStop.sleep
  base: {seconds: 5}
  cases:
    schema/range:
      - wrong: {seconds: -1}
    schema/required:
      - {until: "1.32", wrong: {seconds: 0}}
      - {since: "1.33", right: {seconds: 0}}
    pod/sleep-past-grace-period:
      - wrong: {seconds: 31}
        right: {seconds: 30}
---
define: stop-signal
id: pod/stop-signal
explain: Signals differ between operating systems, so a Pod that names a stop signal must also declare os.name.
fields:
  stopSignal:
    - {when: {^PodSpec.os: {set: false}}, forbidden: true, message: stopSignal needs os.name in the Pod}
    - {when: {^PodSpec.os.name: windows}, enum: [SIGKILL, SIGTERM]}
    - when: {^PodSpec.os.name: linux}
      message: "{value} is not a Linux signal; write one such as SIGTERM, SIGUSR1 or SIGRTMIN+3"
      pattern: ^SIG(ABRT|ALRM|BUS|CH?LD|CONT|FPE|HUP|ILL|INT|IOT?|KILL|PIPE|POLL|PROF|PWR|QUIT|SEGV|STKFLT|STOP|SYS|TERM|TRAP|TSTP|TTIN|TTOU|URG|USR[12]|VTALRM|WINCH|XCPU|XFSZ|RTMIN(\+([1-9]|1[0-5]))?|RTMAX(-([1-9]|1[0-4]))?)$
examples:
  in: core.v1.PodSpec .
  since: "1.33"
  gates: {ContainerStopSignals: true}
  base: {containers: [{name: app, image: nginx, lifecycle: {stopSignal: SIGQUIT}}]}
  cases:
    pod/stop-signal:
      - wrong: {os: null}
        right: {os: {name: linux}}
      - wrong: {os: {name: windows}}
      - wrong: {os: {name: linux}, containers: [{name: app, image: nginx, lifecycle: {stopSignal: QUIT}}]}
