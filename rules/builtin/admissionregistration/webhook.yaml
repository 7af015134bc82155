type: [admissionregistration.v1.ValidatingWebhookConfiguration, admissionregistration.v1.MutatingWebhookConfiguration]
use: admission-name
fields:
  webhooks: {unique: name}
examples:
  base:
    webhooks:
      - &hook {name: check.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://example.com/check"}}
  cases:
    schema/duplicate:
      - wrong: {webhooks: [*hook, *hook]}
        right: {webhooks: []}
    format/dns-subdomain:
      - wrong: {metadata: {name: Checks}}
    admission/static-name:
      - since: "1.36"
        wrong: {metadata: {name: checks.static.k8s.io}}
        right: {metadata: {name: checks.example.com}}
---
define: admission-name
nameFormat: dns-subdomain
fields:
  metadata.name: {since: "1.36", when: {name: {suffix: .static.k8s.io}}, use: admission-static-name}
---
define: admission-static-name
id: admission/static-name
explain: Names that end in .static.k8s.io are kept for what the server loads from its own files. 1.36 warns of one, and later releases refuse it.
message: names that end in .static.k8s.io are kept for the server's own configuration files
rules:
  - {ifGate: ManifestBasedAdmissionControlConfig, forbidden: true}
  - {unlessGate: ManifestBasedAdmissionControlConfig, severity: warning, forbidden: true}
---
type: [admissionregistration.v1.ValidatingWebhook, admissionregistration.v1.MutatingWebhook]
fields:
  name: {required: true, format: fully-qualified-name}
  admissionReviewVersions: {required: true, use: review-versions}
  sideEffects: {required: true, enum: [None, NoneOnDryRun]}
  failurePolicy: {enum: [Fail, Ignore]}
  matchPolicy: {enum: [Equivalent, Exact]}
  timeoutSeconds: {min: 1, max: 30}
  matchConditions: {use: match-conditions}
rules:
  - {when: {matchConditions: {set: true}}, use: admission-expressions}
examples:
  in: admissionregistration.v1.ValidatingWebhookConfiguration webhooks[]
  base: {name: check.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://example.com/check"}}
  cases:
    schema/required:
      - wrong: {name: null}
      - wrong: {sideEffects: null}
      - wrong: {admissionReviewVersions: null}
      - wrong: {matchConditions: [{name: ready}]}
      - wrong: {matchConditions: [{expression: "true"}]}
      - {in: &mutating "admissionregistration.v1.MutatingWebhookConfiguration webhooks[]", wrong: {sideEffects: null}}
    format/fully-qualified-name:
      - wrong: {name: example.com}
    schema/enum:
      - wrong: {sideEffects: Unknown}
        right: {sideEffects: NoneOnDryRun}
      - wrong: {failurePolicy: ""}
      - wrong: {matchPolicy: Equal}
      - {in: *mutating, wrong: {sideEffects: Some, failurePolicy: Deny, matchPolicy: Equal}}
    schema/range:
      - wrong: {timeoutSeconds: 0}
        right: {timeoutSeconds: 1}
      - {in: *mutating, wrong: {timeoutSeconds: 31}, right: {timeoutSeconds: 30}}
    schema/union:
      - wrong: {clientConfig: null}
      - {in: *mutating, wrong: {clientConfig: {service: {name: check, namespace: shop}}}}
    schema/duplicate:
      - wrong: {admissionReviewVersions: [v1, v1]}
      - wrong: {matchConditions: {$repeat: 2, item: {name: ready, expression: "true"}}}
    schema/size:
      - wrong: {matchConditions: {$repeat: 65, item: {name: c$i, expression: "true"}}}
        right: {matchConditions: {$repeat: 64, item: {name: c$i, expression: "true"}}}
    format/dns-1035-label:
      - wrong: {admissionReviewVersions: [v1, admission.k8s.io/v1]}
    format/qualified-name:
      - wrong: {matchConditions: [{name: not a lease, expression: "true"}]}
    format/label-value:
      - wrong: {namespaceSelector: {matchLabels: {team: a b}}, objectSelector: {matchLabels: {team: a b}}}
    cel/blank:
      - wrong: {matchConditions: [{name: ready, expression: " "}]}
        right: {matchConditions: [{name: ready, expression: " true "}]}
    webhook/review-version:
      - wrong: {admissionReviewVersions: [v2]}
        right: {admissionReviewVersions: [v2, v1]}
    admission/expression:
      - wrong: {matchConditions: [{name: people, expression: "!request.user.startsWith('system:')"}]}
        right: {matchConditions: [{name: people, expression: "!request.userInfo.username.startsWith('system:')"}]}
      - wrong: {matchConditions: [{name: ready, expression: params.ready == true}]}
        right: {matchConditions: [{name: allowed, expression: "authorizer.requestResource.check('get').allowed()"}]}
---
type: admissionregistration.v1.MutatingWebhook
fields:
  reinvocationPolicy: {enum: [Never, IfNeeded]}
examples:
  in: admissionregistration.v1.MutatingWebhookConfiguration webhooks[]
  base: {name: check.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://example.com/check"}}
  cases:
    schema/enum:
      - wrong: {reinvocationPolicy: Always}
        right: {reinvocationPolicy: IfNeeded}
---
type: admissionregistration.v1.MutatingWebhookConfiguration
examples:
  base:
    webhooks:
      - &hook {name: fill.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {url: "https://example.com/fill"}}
  cases:
    schema/duplicate:
      - wrong: {webhooks: [*hook, *hook]}
    admission/static-name:
      - {since: "1.36", wrong: {metadata: {name: defaults.static.k8s.io}}}
---
define: review-versions
unique: true
fields:
  "[]": {format: dns-1035-label}
rules:
  - id: webhook/review-version
    explain: The server sends a webhook the first listed version of the review that it knows. It knows v1 and v1beta1.
    message: the server knows none of these versions; add v1
    not: {fields: {"[]": {differs: [v1, v1beta1]}}}
---
type: [admissionregistration.v1.WebhookClientConfig, apiextensions.v1.WebhookClientConfig]
exactlyOneOf: [url, service]
fields:
  url: {format: webhook-url}
  service:
    fields:
      (name|namespace): {required: true}
      port: {format: port}
      path: {format: webhook-path}
examples:
  in: admissionregistration.v1.ValidatingWebhook clientConfig
  base: {url: null, service: {name: check, namespace: shop}}
  cases:
    schema/required:
      - wrong: {service: {name: null}}
      - wrong: {service: {namespace: null}}
    format/port:
      - wrong: {service: {port: 0}}
    format/webhook-url:
      - wrong: {service: null, url: "http://example.com"}
      - wrong: {service: null, url: "https://"}
      - wrong: {service: null, url: "https://me@example.com/?a=b#c"}
      - wrong: {service: null, url: "https://example.com/%zz"}
    format/webhook-path:
      - wrong: {service: {path: check}}
        right: {service: {path: /v1/check/}}
      - wrong: {service: {path: //}}
        right: {service: {path: ""}}
      - wrong: {service: {path: /v1//check}}
      - wrong: {service: {path: /checkPods}}
