type: apiregistration.v1.APIService
nameFormat: path-segment
fields:
  status: {dropped: true}
  spec:
    fields:
      version: {required: true, format: dns-1035-label}
      group:
        - {unless: {version: v1}, required: true}
        - format: dns-subdomain
      groupPriorityMinimum: {required: true, min: 1, max: 20000}
      versionPriority: {required: true, min: 1, max: 1000}
      service:
        fields:
          (name|namespace): {required: true}
          port: {format: port}
      (caBundle|insecureSkipTLSVerify):
        id: apiservice/tls-without-service
        explain: With no service, the API server answers for this API itself, and opens no connection to secure.
        message: "{field} has no use without a service; remove it, or add the service"
        when: {service: {set: false}}
        forbidden: true
      insecureSkipTLSVerify: {when: {caBundle: {set: true}, service: {set: true}}, forbidden: true}
  metadata.generateName: {use: fixed-name}
  metadata.name:
    id: apiservice/version-dot-group
    explain: An APIService's name is its version and its group, joined by a dot. That keeps two from claiming one API.
    joins: [^.spec.version, ^.spec.group]
examples:
  base:
    metadata: {name: v1.metrics.example.com}
    spec:
      group: metrics.example.com
      version: v1
      groupPriorityMinimum: 100
      versionPriority: 10
      service: {name: metrics, namespace: shop}
  cases:
    apiservice/version-dot-group:
      - wrong: {metadata: {name: metrics.example.com}}
        right: {metadata: {name: v1.metrics.example.com}}
    metadata/fixed-name:
      - wrong: {metadata: {name: null, generateName: metrics-}}
    format/path-segment:
      - wrong: {metadata: {name: metrics.example.com/v1}}
    schema/required:
      - wrong: {spec: {version: null}}
      - wrong: {metadata: {name: v2.}, spec: {group: null, version: v2}}
      - wrong: {spec: {groupPriorityMinimum: null}}
      - wrong: {spec: {versionPriority: 0}}
      - wrong: {spec: {service: {name: null}}}
      - wrong: {spec: {service: {namespace: null}}}
    format/dns-subdomain:
      - wrong: {spec: {group: Metrics}}
    format/dns-1035-label:
      - wrong: {spec: {version: "1"}}
    format/port:
      - wrong: {spec: {service: {port: 65536}}}
    schema/range:
      - wrong: {spec: {groupPriorityMinimum: 20001}}
        right: {spec: {groupPriorityMinimum: 20000, versionPriority: 1000}}
      - wrong: {spec: {versionPriority: 1001}}
    schema/forbidden:
      - wrong: {spec: {caBundle: Y2E=, insecureSkipTLSVerify: true}}
        right: {spec: {caBundle: Y2E=, insecureSkipTLSVerify: false}}
    apiservice/tls-without-service:
      - wrong: {spec: {service: null, insecureSkipTLSVerify: true}}
        right: {spec: {service: null}}
      - wrong: {spec: {service: null, caBundle: Y2E=}}
---
# On the generateName of a kind whose name follows from its spec.
define: fixed-name
id: metadata/fixed-name
explain: This kind's name follows from its spec, so the server cannot make one up. It holds generateName to the same rule as the name.
message: this kind's name cannot be generated; remove generateName, and set name
equals: {field: ^.metadata.name}
