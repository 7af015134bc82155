type: rbac.v1.RoleBinding
use: rbac-name
fields:
  roleRef: {fields: {kind: {enum: [Role, ClusterRole]}}}
examples:
  base: {roleRef: {kind: Role, name: reader}}
  cases:
    format/path-segment:
      - {wrong: {metadata: {name: ..}}, right: {metadata: {name: "shop:readers"}}}
      - {wrong: {roleRef: {name: shop/reader}}}
    schema/enum:
      - {wrong: {roleRef: {kind: role}}, right: {roleRef: {kind: ClusterRole}}}
      - {wrong: {roleRef: {apiGroup: rbac.authorization.k8s.io/v1}}}
    schema/required:
      - {wrong: {roleRef: {name: null}}}
---
type: rbac.v1.ClusterRoleBinding
use: rbac-name
fields:
  roleRef: {fields: {kind: {enum: [ClusterRole]}}}
  "subjects[?kind=ServiceAccount]":
    id: rbac/subject-namespace
    explain: A ClusterRoleBinding has no namespace for a ServiceAccount subject to fall back on.
    message: a ServiceAccount in a ClusterRoleBinding needs its namespace
    fields: {namespace: {required: true}}
examples:
  base: {roleRef: {kind: ClusterRole, name: view}}
  cases:
    format/path-segment:
      - {wrong: {metadata: {name: shop/viewers}}}
    schema/enum:
      - {wrong: {roleRef: {kind: Role}}}
    rbac/subject-namespace:
      - wrong: {subjects: [{kind: ServiceAccount, name: builder}]}
        right: {subjects: [{kind: ServiceAccount, name: builder, namespace: ci}]}
---
type: rbac.v1.RoleRef
fields:
  apiGroup: {enum: [rbac.authorization.k8s.io]}
  kind: {required: true}
  name: {required: true, format: path-segment}
examples:
  in: rbac.v1.ClusterRoleBinding roleRef
  base: {kind: ClusterRole, name: view}
  cases:
    schema/enum:
      - {wrong: {apiGroup: v1}, right: {apiGroup: ""}}
    schema/required:
      - {wrong: {kind: null}}
      - {wrong: {name: ""}}
    format/path-segment:
      - {wrong: {name: .}, right: {name: "system:view"}}
---
type: rbac.v1.Subject
fields:
  kind: {required: true, enum: [ServiceAccount, User, Group]}
  name: [{required: true}, {when: {kind: ServiceAccount}, format: dns-subdomain}]
  apiGroup:
    - {when: {kind: ServiceAccount}, forbidden: true}
    - {when: {kind: [User, Group]}, enum: [rbac.authorization.k8s.io]}
examples:
  in: rbac.v1.RoleBinding subjects[]
  base: {kind: ServiceAccount, name: builder}
  cases:
    schema/required:
      - {wrong: {kind: null}}
      - {wrong: {name: null}}
    schema/enum:
      - {wrong: {kind: serviceaccount}}
      - {wrong: {kind: User, apiGroup: v1}, right: {kind: User}}
      - {wrong: {kind: Group, apiGroup: v1}, right: {kind: Group, apiGroup: rbac.authorization.k8s.io}}
    schema/forbidden:
      - {wrong: {apiGroup: rbac.authorization.k8s.io}, right: {apiGroup: ""}}
    format/dns-subdomain:
      - {wrong: {name: "system:serviceaccount:ci:builder"}, right: {kind: User, name: "system:serviceaccount:ci:builder"}}
