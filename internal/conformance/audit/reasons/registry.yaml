- reason: request-kind
  why: It handles a TokenRequest, which is a subresource of ServiceAccount.
  functions: [registry/core/serviceaccount/storage.Create]
- reason: cluster-state
  why: It turns on whether the caller may read the parameters' kind.
  places:
    registry/admissionregistration/*.Validate: [paramKind, paramRef]
- reason: cluster-state
  why: It turns on a label of the namespace.
  functions: [registry/resource.AuthorizedForAdmin]
- reason: cluster-state
  why: It turns on the cluster's address families, its ranges, and what is already allocated.
  functions: [registry/core/service/storage.allocIPs, registry/core/service/storage.initNodePorts]
  places:
    registry/core/service/storage.initIPFamilyFields: [not configured]
- reason: update-only
  why: It compares a Service with its earlier self.
  places:
    registry/core/service/storage.initIPFamilyFields: ["Before{oldService}"]
