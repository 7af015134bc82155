define: embedded-resource
fields:
  apiVersion: {required: true, minLength: 1, not: {pattern: "/.*/"}}
  kind: {required: true, format: kind-name}
  metadata:
    fields:
      name: {format: path-segment}
      namespace: {format: dns-label}
