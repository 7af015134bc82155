# "lint" makes a path of every name that follows. One process already uses all cores, and verbose shows
# warnings and unchecked files when the hook passes.
- id: kubevet
  name: kubevet
  description: Check Kubernetes manifests as the API server would, with kubevet built from source
  entry: kubevet lint
  language: golang
  files: \.(ya?ml|json)$
  require_serial: true
  verbose: true
  minimum_pre_commit_version: 3.0.0

- id: kubevet-system
  name: kubevet
  description: Check Kubernetes manifests as the API server would, with the kubevet on PATH
  entry: kubevet lint
  language: system
  files: \.(ya?ml|json)$
  require_serial: true
  verbose: true
