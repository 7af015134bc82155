type: core.v1.Toleration
fields:
  key: {format: qualified-name}
  operator:
    - {unlessGate: TaintTolerationComparisonOperators, enum: [Equal, Exists]}
    - {ifGate: TaintTolerationComparisonOperators, enum: [Equal, Exists, Gt, Lt]}
    - id: scheduling/toleration-without-key
      explain: A toleration with no key stands for every taint, whatever its value.
      when: {key: {set: false}}
      message: "a toleration with no key needs operator: Exists; add that, or a key"
      required: true
      equals: Exists
  value:
    - {when: {operator: [Equal, ""]}, format: label-value}
    - {when: {operator: Exists}, forbidden: true}
    - {when: {operator: [Gt, Lt]}, required: true, format: [decimal-integer, int64]}
  effect:
    - enum: [NoSchedule, PreferNoSchedule, NoExecute]
    - id: scheduling/toleration-seconds
      explain: tolerationSeconds delays an eviction, and only NoExecute taints evict.
      when: {tolerationSeconds: {set: true}}
      message: "tolerationSeconds needs effect: NoExecute; write that, or remove tolerationSeconds"
      required: true
      equals: NoExecute
examples:
  in: core.v1.PodSpec tolerations[]
  base: {key: dedicated}
  cases:
    format/qualified-name:
      - wrong: {key: my taint}
    format/label-value:
      - wrong: {value: a b}
        right: {value: gpu}
      - wrong: {operator: Equal, value: a b}
    schema/enum:
      - wrong: {operator: In}
      - wrong: {operator: Gt, value: "1"}
      - wrong: {effect: NoAdmit}
        right: {effect: PreferNoSchedule}
    schema/forbidden:
      - wrong: {operator: Exists, value: gpu}
        right: {operator: Exists, value: ""}
    format/decimal-integer:
      - {wrong: {operator: Gt, value: "01"}, right: {operator: Gt, value: "-1"}, since: "1.35", gates: {TaintTolerationComparisonOperators: true}}
    format/int64:
      - {wrong: {operator: Lt, value: "9223372036854775808"}, since: "1.35", gates: {TaintTolerationComparisonOperators: true}}
    scheduling/toleration-without-key:
      - wrong: {key: null, effect: NoSchedule}
        right: {key: null, operator: Exists}
      - wrong: {key: null, operator: Equal}
    scheduling/toleration-seconds:
      - wrong: {tolerationSeconds: 0}
        right: {tolerationSeconds: 60, effect: NoExecute}
      - wrong: {tolerationSeconds: 60, effect: NoSchedule}
