type: core.v1.ReplicationController
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  metadata.generateName: {use: free-name-prefix}
  metadata.name: {use: pod-name-prefix}
examples:
  base:
    spec:
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}
  cases:
    format/dns-subdomain:
      - wrong: {metadata: {name: Web}}
      - wrong: {metadata: {name: null, generateName: Web}}
      - wrong: {metadata: {generateName: web/}}
      - {until: "1.34", wrong: {metadata: {generateName: Web}}}
      - {since: "1.35", right: {metadata: {generateName: Web}}}
    metadata/name-or-generate-name:
      - wrong: {metadata: {name: null}}
    workload/name-in-hostname:
      - wrong: {metadata: {name: web.v2}}
---
type: core.v1.ReplicationControllerSpec
fields:
  (replicas|minReadySeconds): {min: 0}
  selector:
    when: {template: {set: true}, template.metadata.labels: {set: false}}
    message: the template has no labels for the selector to default to; label it
    required: true
  template: {required: true, use: long-running-template}
rules:
  - {when: {template: {set: true}}, use: template-selector}
examples:
  in: core.v1.ReplicationController spec
  base:
    template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, image: nginx}]}}
  cases:
    schema/required:
      - wrong: {template: {metadata: null}}
        right: {selector: {}}
      - wrong: {selector: {app: web}, template: null}
    schema/range:
      - wrong: {replicas: -1}
        right: {replicas: 0}
      - wrong: {minReadySeconds: -1}
    workload/selector-mismatch:
      - wrong: {selector: {app: api}}
        right: {selector: {app: web}}
    workload/always-restart:
      - wrong: {template: {spec: {restartPolicy: Never}}}
    workload/no-deadline:
      - wrong: {template: {spec: {activeDeadlineSeconds: 60}}}
