describe: yaml/syntax
explain: >-
  kubectl cannot parse the document. The common causes are a tab, a line that does not line up, and text that
  needs quotes because it holds a colon and a space or starts with one of * & ! % @. The file's other documents
  are still checked.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    hosts: *.example.com
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    hosts: "*.example.com"
---
describe: yaml/encoding
explain: >-
  kubectl reads UTF-8, and UTF-16 that starts with a byte order mark. It refuses control characters, and sends
  U+FFFD in place of any other byte that is not UTF-8, so the value that arrives is not the one written.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  binaryData:
    logo: !!binary /w==
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  binaryData:
    logo: /w==
---
describe: yaml/separator
explain: >-
  kubectl cuts a file at every line that starts with ---, before it parses anything, and refuses the file if more
  than a comment follows on that line.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  --- the end
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  --- # the end
---
describe: yaml/duplicate-key
explain: >-
  Of two equal keys in one map kubectl keeps the last and says nothing, even with --validate=strict, so the first
  value never reaches the cluster.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    level: debug
  data:
    colour: blue
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    level: debug
    colour: blue
---
describe: yaml/merge-overwrite
explain: >-
  In YAML a map's own keys win over those that << brings in. kubectl lets whichever is written later win, so a
  merge that follows a key silently replaces its value.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    level: debug
    <<: {level: info}
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    <<: {level: info}
    level: debug
---
describe: yaml/dropped-content
explain: >-
  kubectl reads one YAML document between two --- lines and ignores the rest: what follows a ... line, or a line
  indented less than the document's first. It also loses a last line that has no line break and is a multiple of
  4096 bytes long.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  ...
  data: {level: debug}
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data: {level: debug}
---
describe: yaml/dropped-tag
explain: >-
  An unquoted word that starts with ! is a YAML tag, not text, and kubectl discards tags that it does not know.
  That is an error where it leaves an empty string, and otherwise a warning.
  So is a lone word that starts with &, which is an anchor with no value.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    filter: !debug
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    filter: "!debug"
---
describe: yaml/renamed-key
explain: >-
  kubectl gives a key a YAML 1.1 type and then turns it back into text, so on and yes become true, n becomes
  false, 1.10 becomes 1.1 and 010 becomes 8. This is a warning.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    1.10: old
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    "1.10": old
---
describe: yaml/not-json
explain: >-
  kubectl sends JSON, which has no infinity and whose keys are strings. It refuses .inf, .nan, a null key, and a
  list or map as a key, which is how YAML reads an unrendered {{ template }}.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    limit: .inf
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data:
    limit: ".inf"
