describe: schema/broken
explain: >-
  A CRD in the project defines this kind but cannot be used: it does not parse, a keyword has the wrong type, or a
  pattern or CEL rule does not compile. The finding is at the CRD's line, and objects of the kind are unchecked
  until it is mended. A broken schema given with --schema stops the run instead.
---
describe: schema/json-schema
explain: >-
  The value fails a keyword of a JSON Schema given with --schema that has no rule of its own, such as oneOf, not
  or contains.
