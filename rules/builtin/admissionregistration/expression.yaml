define: not-blank
id: cel/blank
explain: The server trims this text, and refuses it if nothing is left.
message: "{field} has only white space"
pattern: '[^\s\v\x{85}\pZ]'
---
define: one-line-message
use: not-blank
rules:
  - id: cel/one-line-message
    explain: The message becomes part of an error, which has one line. A line break at its start or end is trimmed.
    message: the message has a line break
    help: "fold a long message with >- in place of |"
    not: {pattern: '\S\s*[\r\n]\s*\S'}
---
define: match-conditions
maxItems: 64
unique: name
fields:
  "[].name": {required: true, format: qualified-name}
  "[].expression": {required: true, use: not-blank}
---
define: admission-expressions
id: admission/expression
explain: >-
  The server compiles each CEL expression of a webhook or a policy when it is created, and checks the type of its result.
  A release accepts only the functions that the release before it knows, so that a cluster can be rolled back.
check: admission-expressions
