type: node.v1.RuntimeClass
nameFormat: dns-subdomain
fields:
  handler: {required: true, format: dns-label}
  overhead.podFixed: {use: container-resources}
  scheduling.nodeSelector: {use: labels, keys: {use: node-label}}
  scheduling.tolerations:
    id: runtime/repeated-toleration
    explain: A RuntimeClass lists each toleration once. Two that differ only in tolerationSeconds count as the same.
    rules:
      - unique: [key, operator, value, effect]
      - unique: {across: "[?!key]", by: [operator, effect]}
examples:
  base: {handler: runsc}
  cases:
    schema/required:
      - wrong: {handler: null}
    format/dns-label:
      - wrong: {handler: io.containerd.runsc}
    format/label-value:
      - wrong: {scheduling: {nodeSelector: {sandbox: a b}}}
    schema/enum:
      - wrong: {scheduling: {tolerations: [{key: sandbox, operator: In}]}}
    format/container-resource-name:
      - wrong: {overhead: {podFixed: {gpu: 1}}}
        right: {overhead: {podFixed: {cpu: 250m, memory: 120Mi}}}
    runtime/repeated-toleration:
      - wrong: {scheduling: {tolerations: [{key: sandbox}, {key: sandbox, value: ""}]}}
        right: {scheduling: {tolerations: [{key: sandbox}, {key: sandbox, operator: Equal}]}}
      - wrong: {scheduling: {tolerations: [{operator: Exists}, {operator: Exists}]}}
