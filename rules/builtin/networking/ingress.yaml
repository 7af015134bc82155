type: networking.v1.Ingress
nameFormat: dns-subdomain
fields:
  status: {dropped: true}
  "metadata.annotations[kubernetes.io/ingress.class]":
    - id: ingress/class-mismatch
      explain: An Ingress that names its class in both the old annotation and spec.ingressClassName must name the same one.
      message: "{value} differs from spec.ingressClassName; keep only that field"
      equals: {field: ^Ingress.spec.ingressClassName}
    - id: ingress/class-annotation
      severity: warning
      explain: The annotation kubernetes.io/ingress.class is deprecated in favour of spec.ingressClassName.
      message: this annotation is deprecated; name the class in spec.ingressClassName
      unless: {^Ingress.spec.ingressClassName: {set: true}}
      forbidden: true
examples:
  base: {spec: {defaultBackend: {service: {name: web, port: {number: 80}}}}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: Shop}}, right: {metadata: {name: shop.example.com}}}
    ingress/class-mismatch:
      - wrong: {metadata: {annotations: {kubernetes.io/ingress.class: nginx}}, spec: {ingressClassName: traefik}}
        right: {metadata: {annotations: {kubernetes.io/ingress.class: nginx}}, spec: {ingressClassName: nginx}}
    ingress/class-annotation:
      - wrong: {metadata: {annotations: {kubernetes.io/ingress.class: nginx}}}
        right: {spec: {ingressClassName: nginx}}
---
type: networking.v1.IngressSpec
atLeastOneOf: [rules, defaultBackend]
fields:
  ingressClassName: {format: dns-subdomain}
  "tls[].hosts[]": {format: wildcard-host}
  "tls[].secretName": {format: dns-subdomain}
  "rules[].host":
    - id: ingress/ip-host
      explain: An Ingress rule matches a host by name. A rule with no host matches every request, one to a bare address included.
      message: "{value} is an IP address; write a DNS name, or leave host out"
      not: {format: lenient-ip}
    - format: wildcard-host
  "rules[].http": {fields: {paths: {required: true}}}
examples:
  in: networking.v1.Ingress spec
  base: {defaultBackend: {service: {name: web, port: {number: 80}}}}
  cases:
    schema/union:
      - {wrong: {defaultBackend: null}, right: {defaultBackend: null, rules: [{}]}}
    format/dns-subdomain:
      - {wrong: {ingressClassName: ""}}
      - {wrong: {tls: [{secretName: shop/tls}]}, right: {tls: [{secretName: ""}]}}
    format/wildcard-host:
      - {wrong: {rules: [{host: "*"}]}, right: {rules: [{host: "*.example.com"}]}}
      - {wrong: {rules: [{host: "example.com:443"}]}}
      - {wrong: {tls: [{hosts: [shop.*.com]}]}, right: {tls: [{hosts: [192.0.2.1]}]}}
      - {wrong: {tls: [{hosts: [""]}]}}
    ingress/ip-host:
      - {wrong: {rules: [{host: 192.0.2.1}]}, right: {rules: [{host: example.com}]}}
    schema/required:
      - {wrong: {rules: [{http: {paths: []}}]}}
---
type: networking.v1.HTTPIngressPath
fields:
  pathType: {required: true, enum: [Prefix, Exact, ImplementationSpecific]}
  path:
    - format: absolute-path
    - when: {pathType: [Prefix, Exact]}
      rules:
        - required: true
        - id: ingress/unclean-path
          explain: A Prefix or Exact path is compared with a request's cleaned path, so one that is not clean could never match.
          message: '{value} is not a clean path: it cannot have "//", a "." or ".." step, or an escaped slash'
          not: {anyOf: [{contains: [//, /./, /../, "%2f", "%2F"]}, {suffix: [/., /..]}]}
examples:
  in: networking.v1.IngressSpec rules[].http.paths[]
  base: {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
  cases:
    schema/required:
      - {wrong: {pathType: null}}
      - {wrong: {path: null}, right: {path: null, pathType: ImplementationSpecific}}
    schema/enum:
      - {wrong: {pathType: prefix}, right: {pathType: Exact}}
    format/absolute-path:
      - {wrong: {path: api}, right: {path: /api}}
      - {wrong: {path: "*", pathType: ImplementationSpecific}}
    ingress/unclean-path:
      - {wrong: {path: /a//b}, right: {path: /a//b, pathType: ImplementationSpecific}}
      - {wrong: {path: /a%2Fb}}
      - {wrong: {path: /a/..}, right: {path: /a/..b}}
---
type: networking.v1.IngressBackend
exactlyOneOf: [service, resource]
fields:
  resource: {use: ingress-reference}
examples:
  in: networking.v1.IngressSpec defaultBackend
  base: {resource: {kind: Bucket, name: assets}, service: null}
  cases:
    schema/union:
      - {wrong: {resource: null}}
      - {wrong: {service: {name: web, port: {number: 80}}}}
    schema/required:
      - {wrong: {resource: {kind: null}}}
      - {wrong: {resource: {name: null}}}
    format/dns-subdomain:
      - {wrong: {resource: {apiGroup: ""}}, right: {resource: {apiGroup: example.com}}}
    format/path-segment:
      - {wrong: {resource: {kind: v1/Bucket}}}
      - {wrong: {resource: {name: shop/assets}}}
---
define: ingress-reference
fields:
  apiGroup: {format: dns-subdomain}
  (kind|name): {required: true, format: path-segment}
---
type: networking.v1.IngressServiceBackend
fields:
  name:
    - required: true
    - {unlessGate: RelaxedServiceNameValidation, format: dns-1035-label}
    - {ifGate: RelaxedServiceNameValidation, format: dns-label}
  port:
    exactlyOneOf: [number, name]
    fields:
      number: {format: port}
      name: {format: port-name}
examples:
  in: networking.v1.HTTPIngressPath backend.service
  base: {name: web, port: {number: 80}}
  cases:
    schema/required:
      - {wrong: {name: null}}
    format/dns-1035-label:
      - {until: "1.35", wrong: {name: 3scale}}
    format/dns-label:
      - {since: "1.36", wrong: {name: web.shop}, right: {name: 3scale}}
    schema/union:
      - {wrong: {port: null}}
      - {wrong: {port: {name: http}}, right: {port: {name: http, number: 0}}}
    format/port:
      - {wrong: {port: {number: 65536}}}
    format/port-name:
      - {wrong: {port: {name: "80", number: null}}}
