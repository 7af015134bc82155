describe: schema/not-found
severity: warning
explain: >-
  A custom resource's CRD is neither in the project nor given with --schema, so only its metadata, the built-in
  types declared for it and your own rules are checked. It is said once for each kind in a file. With --strict it is an error.
wrong: |
  # kubevet widget.yaml
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: small}
right: |
  # kubevet --schema widget-crd.yaml widget.yaml
  apiVersion: example.com/v1
  kind: Widget
  metadata: {name: small}
---
describe: unchecked/helm-template
explain: >-
  A chart's template is not YAML until Helm renders it. It is listed as unchecked, and is an error only with --strict.
wrong: |
  # kubevet --strict chart/templates
right: |
  # helm template ./chart | kubevet --strict
---
describe: unchecked/template
explain: >-
  A Go, Jinja or ytt template is not a manifest until it is rendered. It is listed as unchecked, and is an error only
  with --strict.
wrong: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: {{ team }}
right: |
  apiVersion: v1
  kind: Namespace
  metadata:
    name: shop
---
describe: unchecked/encrypted
explain: >-
  The values that SOPS encrypted are unknown, and the rest of the object is checked. The file is listed as unchecked,
  which is an error only with --strict.
wrong: |
  # kubevet --strict login.enc.yaml
right: |
  # sops decrypt login.enc.yaml | kubevet --strict
---
describe: unchecked/unreadable
severity: warning
explain: >-
  A file or folder under a path being checked cannot be opened, or is a link to nothing. With --strict it is an error.
wrong: |
  # web.yaml -> ../deleted.yaml
right: |
  # web.yaml -> ../base/web.yaml
