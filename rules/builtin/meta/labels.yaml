type: meta.v1.ObjectMeta
fields:
  labels: {use: labels}
  annotations: {use: annotations}
examples:
  in: core.v1.Pod metadata
  base: {name: web}
  cases:
    format/qualified-name:
      - wrong: {labels: {app name: web}}
        right: {labels: {app.kubernetes.io/name: web}}
      - wrong: {labels: {Example.com/name: web}}
    format/label-value:
      - wrong: {labels: {app: {$repeat: 64, text: a}}}
        right: {labels: {app: {$repeat: 63, text: a}}}
      - wrong: {labels: {app: web/shop}}
        right: {labels: {app: ""}}
    format/annotation-key:
      - wrong: {annotations: {example.com/team/name: shop}}
        right: {annotations: {Example.com/Team: shop}}
---
define: labels
keys: {format: qualified-name}
fields:
  "[]": {format: label-value}
---
define: annotations
keys: {format: annotation-key}
rules:
  - id: metadata/annotations-size
    explain: An object's annotations, keys and values together, may take 256 KiB. Larger data belongs in a ConfigMap.
    maxTotalLength: 262144
examples:
  in: core.v1.Pod metadata.annotations
  cases:
    metadata/annotations-size:
      - wrong: {note: {$repeat: 262141, text: a}}
        right: {note: {$repeat: 262140, text: a}}
