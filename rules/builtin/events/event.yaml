type: core.v1.Event
nameFormat: path-segment
rules:
  - unless: {eventTime: {set: true}}
    id: event/namespace
    explain: An Event lives in the namespace of the object that it is about. One about a cluster-wide object lives in default, or, if it has an eventTime, in kube-system.
    fields:
      involvedObject.namespace:
        message: an Event about an object in {value} needs that in metadata.namespace
        rules:
          - equals: {field: ^Event.metadata.namespace}
          - {unless: {^Event.metadata.namespace: {set: true}}, equals: default}
      metadata.namespace: {unless: {^Event.involvedObject.namespace: {set: true}}, enum: [default]}
  - when: {eventTime: {set: true}}
    use: timed-event
    fields:
      reportingComponent: {required: true, format: qualified-name}
      message: {maxLength: 1024}
      metadata.namespace:
        id: event/namespace
        unless: {^Event.involvedObject.namespace: {set: true}}
        enum: [default, kube-system]
examples:
  base: {metadata: {namespace: default}}
  cases:
    format/path-segment:
      - {wrong: {metadata: {name: web/started}}, right: {metadata: {name: "Web:Started"}}}
    event/namespace:
      - {wrong: {involvedObject: {namespace: shop}}, right: {involvedObject: {namespace: default}}}
      - {wrong: {metadata: {namespace: kube-system}}}
      - wrong: {eventTime: &time "2025-03-01T09:30:00.000000Z", reportingComponent: a, reportingInstance: a, action: a, reason: a, metadata: {namespace: kube-public}}
        right: {eventTime: *time, reportingComponent: a, reportingInstance: a, action: a, reason: a, metadata: {namespace: kube-system}}
      - wrong: {metadata: {namespace: null}, involvedObject: {namespace: shop}}
        right: {metadata: {namespace: shop}, involvedObject: {namespace: shop}}
    schema/required:
      - {wrong: {eventTime: *time, reportingInstance: a, action: a, reason: a}}
    schema/size:
      - {wrong: {eventTime: *time, reportingComponent: a, reportingInstance: a, action: a, reason: a, message: {$repeat: 1025, text: a}}, right: {message: {$repeat: 1025, text: a}}}
---
define: timed-event
fields:
  (reportingInstance|action|reason): {required: true, maxLength: 128}
---
type: events.v1.Event
nameFormat: dns-subdomain
use: timed-event
fields:
  eventTime: {required: true}
  type: {required: true, enum: [Normal, Warning]}
  reportingController: {required: true, format: qualified-name}
  note: {maxLength: 1024}
  series:
    fields:
      count: {required: true, min: 2}
      lastObservedTime: {required: true}
  (deprecatedFirstTimestamp|deprecatedLastTimestamp|deprecatedCount): {forbidden: true, help: write eventTime and series instead}
  deprecatedSource.(component|host): {forbidden: true, help: write reportingController and reportingInstance instead}
  metadata.namespace:
    id: event/namespace
    unless: {^Event.regarding.namespace: {set: true}}
    enum: [default, kube-system]
examples:
  base:
    metadata: {namespace: default}
    eventTime: &time "2025-03-01T09:30:00.000000Z"
    type: Normal
    reportingController: example.com/deployer
    reportingInstance: deployer-1
    action: Deploy
    reason: Started
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: "Web:Started"}}}
    schema/required:
      - {wrong: {eventTime: null}}
      - {wrong: {type: null}}
      - {wrong: {reportingController: null}}
      - {wrong: {reportingInstance: null}}
      - {wrong: {action: null}}
      - {wrong: {reason: null}}
      - {wrong: {series: {count: 2}}}
    schema/enum:
      - {wrong: {type: Error}, right: {type: Warning}}
    format/qualified-name:
      - {wrong: {reportingController: my deployer}}
    schema/size:
      - {wrong: {reportingInstance: {$repeat: 129, text: a}}, right: {reportingInstance: {$repeat: 128, text: a}}}
      - {wrong: {action: {$repeat: 129, text: a}}}
      - {wrong: {reason: {$repeat: 129, text: a}}}
      - {wrong: {note: {$repeat: 1025, text: a}}, right: {note: {$repeat: 1024, text: a}}}
    schema/range:
      - {wrong: {series: {count: 1, lastObservedTime: *time}}, right: {series: {count: 2, lastObservedTime: *time}}}
    schema/forbidden:
      - {wrong: {deprecatedFirstTimestamp: "2025-03-01T09:30:00Z"}}
      - {wrong: {deprecatedLastTimestamp: "2025-03-01T09:30:00Z"}}
      - {wrong: {deprecatedCount: 1}, right: {deprecatedCount: 0}}
      - {wrong: {deprecatedSource: {host: worker-1}}, right: {deprecatedSource: {}}}
    event/namespace:
      - {wrong: {metadata: {namespace: kube-public}}, right: {metadata: {namespace: kube-public}, regarding: {namespace: shop}}}
