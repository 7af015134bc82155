describe: suppression/unused
severity: warning
explain: A comment suppresses a rule that has no finding there. Left in place, it would hide a future mistake.
wrong: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop # kubevet:ignore format/dns-label
right: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
---
describe: suppression/malformed
severity: warning
explain: >-
  A suppression is kubevet:ignore, kubevet:ignore-document or kubevet:ignore-file, followed by one or more rule ids.
  One that names no rule suppresses nothing.
wrong: |
  apiVersion: v1
  kind: Endpoints # kubevet:ignore
  metadata: {name: web}
right: |
  apiVersion: v1 # kubevet:ignore api/deprecated
  kind: Endpoints
  metadata: {name: web}
