describe: schema/broken
explain: >-
  A CRD in the project defines this kind but cannot be used: it does not parse, a keyword has the wrong type, or a
  pattern or CEL rule does not compile. The finding is at the CRD's line, and objects of the kind are unchecked
  until it is mended. A broken schema given with --schema stops the run instead.
wrong: |
  size: {type: string, pattern: "[0-9"}
right: |
  size: {type: string, pattern: "[0-9]"}
---
describe: schema/json-schema
explain: >-
  The value fails a keyword of a JSON Schema given with --schema that has no rule of its own, such as oneOf, not
  or contains.
wrong: |
  ports: [8080]  # the schema has contains: {const: 443}
right: |
  ports: [8080, 443]
