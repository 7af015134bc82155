describe: limit/document-size
explain: >-
  A document of more than 32 MiB, or of more than 600,000 map entries and list items, is not parsed. The server
  stores no object near that size; write a long List as separate documents.
wrong: |
  kind: List
  items:  # and 40 MiB more
    - {apiVersion: v1, kind: Namespace, metadata: {name: a}}
right: |
  {apiVersion: v1, kind: Namespace, metadata: {name: a}}
  # and each of the others as a document of its own
---
describe: limit/depth
explain: >-
  A document whose lists and maps nest more than 500 deep, aliases included, is not checked.
wrong: |
  a: {b: {c: {}}}  # and so on, 500 times
right: |
  a: {b: {c: {}}}
---
describe: limit/aliases
explain: >-
  A few aliases can stand for a document too large to read, and one inside its own anchor never ends. kubevet
  refuses what kubectl does, and any document that aliases expand past 32 MiB.
wrong: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data: &all {self: *all}
right: |
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: settings}
  data: {self: all}
