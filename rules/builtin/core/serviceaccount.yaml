type: core.v1.ServiceAccount
nameFormat: dns-subdomain
fields:
  "metadata.annotations[kubernetes.io/enforce-mountable-secrets]":
    id: serviceaccount/mountable-secrets
    severity: warning
    explain: The annotation enforce-mountable-secrets is deprecated. A namespace is the boundary that keeps Secrets from Pods.
    message: this annotation is deprecated; keep the Secrets in a namespace of their own
    since: "1.32"
    forbidden: true
examples:
  base: {metadata: {name: builder}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: "ci:builder"}}, right: {metadata: {name: ci.builder}}}
    serviceaccount/mountable-secrets:
      - {since: "1.32", wrong: {metadata: {annotations: {kubernetes.io/enforce-mountable-secrets: "true"}}}, right: {}}
