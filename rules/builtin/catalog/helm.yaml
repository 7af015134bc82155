describe: helm/chart
explain: >-
  Helm cannot load the chart. Its Chart.yaml or .helmignore is wrong, a file:// dependency leads nowhere, or the
  release does not suit it, as when the chart's kubeVersion rules out the cluster that it is deployed to.
wrong: |
  -- Chart.yaml --
  apiVersion: v2
  name: web
  version: 1.0.0
  dependencies:
    - {name: common, version: 1.0.0, repository: "file://libs/comon"}
  -- libs/common/Chart.yaml --
  {apiVersion: v2, name: common, version: 1.0.0, type: library}
right: |
  -- Chart.yaml --
  apiVersion: v2
  name: web
  version: 1.0.0
  dependencies:
    - {name: common, version: 1.0.0, repository: "file://libs/common"}
  -- libs/common/Chart.yaml --
  {apiVersion: v2, name: common, version: 1.0.0, type: library}
---
describe: helm/template
explain: >-
  A template does not parse, or helm fails while it executes it, so the chart cannot be installed.
wrong: |
  -- Chart.yaml --
  {apiVersion: v2, name: web, version: 1.0.0}
  -- templates/account.yaml --
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: {{ .Release.Name | qoute }}
right: |
  -- Chart.yaml --
  {apiVersion: v2, name: web, version: 1.0.0}
  -- templates/account.yaml --
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: {{ .Release.Name | quote }}
---
describe: helm/values
explain: >-
  Helm refuses a release's values. A values file is missing, it or a subchart's part of it is not a map, or the chart
  stops with `required` or `fail` although it has all the values that it will be deployed with.
wrong: |
  -- Chart.yaml --
  {apiVersion: v2, name: web, version: 1.0.0}
  -- values.yaml --
  - replicas: 2
right: |
  -- Chart.yaml --
  {apiVersion: v2, name: web, version: 1.0.0}
  -- values.yaml --
  replicas: 2
---
describe: unchecked/helm-template
explain: >-
  A chart was not rendered, because helm is not on PATH, because it went past a limit, or because the chart does not
  support the Kubernetes version that is aimed at. It is listed as unchecked, and is an error only with --strict.
wrong: |
  # kubevet --strict .
  -- Chart.yaml --
  {apiVersion: v2, name: web, version: 1.0.0, kubeVersion: "<1.20.0"}
  -- templates/account.yaml --
  {apiVersion: v1, kind: ServiceAccount, metadata: {name: "{{ .Release.Name }}"}}
right: |
  # kubevet --strict .
  -- Chart.yaml --
  {apiVersion: v2, name: web, version: 1.0.0, kubeVersion: ">=1.20.0"}
  -- templates/account.yaml --
  {apiVersion: v1, kind: ServiceAccount, metadata: {name: "{{ .Release.Name }}"}}
---
describe: unchecked/helm-dependency
explain: >-
  A chart depends on one that is not in the project, and kubevet downloads nothing. The chart's own templates are
  still checked, apart from those that need the dependency. `helm dependency build` puts it in charts/. It is listed
  as unchecked, and is an error only with --strict.
wrong: |
  # kubevet --strict .
  -- Chart.yaml --
  apiVersion: v2
  name: web
  version: 1.0.0
  dependencies:
    - {name: cache, version: 1.0.0, repository: "https://charts.example.com"}
right: |
  # kubevet --strict .
  -- Chart.yaml --
  apiVersion: v2
  name: web
  version: 1.0.0
  dependencies:
    - {name: cache, version: 1.0.0, repository: "https://charts.example.com"}
  -- charts/cache/Chart.yaml --
  {apiVersion: v2, name: cache, version: 1.0.0}
---
describe: unchecked/helm-values
explain: >-
  A chart asks for a value that its user is meant to supply, or its values.schema.json refers to a URL. It is listed
  as unchecked, and is an error only with --strict.
wrong: |
  # kubevet --strict .
  -- Chart.yaml --
  {apiVersion: v2, name: web, version: 1.0.0}
  -- templates/account.yaml --
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: {{ required "set account" .Values.account }}
right: |
  # kubevet --strict .
  -- Chart.yaml --
  {apiVersion: v2, name: web, version: 1.0.0}
  -- values.yaml --
  account: web
  -- templates/account.yaml --
  apiVersion: v1
  kind: ServiceAccount
  metadata:
    name: {{ required "set account" .Values.account }}
