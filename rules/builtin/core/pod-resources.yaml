# Resources for the Pod as a whole. They have the type of a container's, and rules of their own.
define: pod-resources
fields:
  resources:
    fields:
      (limits|requests):
        keys:
          id: resources/pod-level-name
          explain: Only CPU, memory and, from Kubernetes 1.33, huge pages can be shared by a Pod's containers.
          message: "{value} cannot be set for the whole Pod; set it on a container"
          anyOf: [{enum: [cpu, memory]}, {prefix: hugepages-, format: qualified-name}]
      (limits|requests)[]: {use: resource-amount}
      requests[]:
        - {unlessGate: PodLevelResourcesFixDefaulting, use: request-within-limit}
        # A Pod is given a limit of its own where every one of its containers has one.
        - ifGate: PodLevelResourcesFixDefaulting
          when:
            - {^Pod.spec: {set: false}}
            - {"limits[$key]": {set: true}}
            - {"^PodSpec.(containers|initContainers)[].resources.limits[$key]": {set: false}}
          use: request-within-limit
    rules:
      - when: {claims: {written: true}}
        id: resources/pod-level-claims
        explain: A Pod lists its claims in resourceClaims, and each container names those that it uses.
        message: a Pod's own resources take no claims; list them in the resources of a container
        forbidden: true
      # A Pod's own requests are filled in from its containers, where a template's are not.
      - when: {"(limits|requests)[].$key": {prefix: hugepages-}}
        unless: {"^Pod.spec.(containers|initContainers)[].resources.(limits|requests)[].$key": [cpu, memory]}
        use: hugepages-with-cpu-or-memory
rules:
  - id: resources/container-above-pod
    explain: A Pod's own resources cover all of its containers, so they are at least what the containers ask for.
    fields:
      containers[].resources.limits[]:
        message: a limit of {value} for {key} is above the limit of the whole Pod
        max: {field: "^PodSpec.resources.limits[$key]"}
      resources.requests[]: {check: pod-covers-containers}
      resources.limits[]: {since: "1.34", when: {$key: {prefix: hugepages-}}, check: pod-covers-containers}
examples:
  in: core.v1.PodSpec .
  since: "1.34"
  base: {resources: {limits: {cpu: 2}}}
  cases:
    resources/pod-level-name:
      - wrong: {resources: {limits: {ephemeral-storage: 1Gi}}}
        right: {resources: {limits: {hugepages-2Mi: 2Mi}}}
      - wrong: {resources: {requests: {gpu: 1}}}
    resources/pod-level-claims:
      - wrong: {resources: {claims: [{name: gpu}]}, resourceClaims: [{name: gpu, resourceClaimName: gpu}]}
        right: {resourceClaims: [{name: gpu, resourceClaimName: gpu}]}
    resources/request-above-limit:
      - wrong: {resources: {requests: {cpu: 3}}}
    resources/request-equals-limit:
      - wrong: {resources: {requests: {hugepages-2Mi: 2Mi}}}
      - since: "1.37"
        right:
          resources: {requests: {hugepages-2Mi: 2Mi}}
          containers: [{name: app, image: nginx, resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}}]
    resources/hugepages-alone:
      - wrong: {resources: {limits: {cpu: null, hugepages-2Mi: 2Mi}}}
        right:
          resources: {limits: {cpu: null, hugepages-2Mi: 2Mi}}
          containers: [{name: app, image: nginx, resources: {limits: {cpu: 1}}}]
    resources/container-above-pod:
      - wrong: {containers: [{name: app, image: nginx, resources: {requests: {cpu: 1}, limits: {cpu: 3}}}]}
        right: {containers: {$repeat: 2, item: {name: app-$i, image: nginx, resources: {requests: {cpu: 1}, limits: {cpu: 2}}}}}
      - wrong:
          resources: {requests: {cpu: 1}}
          containers: [&one-cpu {name: app, image: nginx, resources: {requests: {cpu: 1}}}]
          initContainers: [{name: proxy, image: envoy, restartPolicy: Always, resources: {requests: {cpu: 1}}}]
        right:
          resources: {requests: {cpu: 1}}
          containers: [*one-cpu]
          initContainers: [{name: setup, image: busybox, resources: {requests: {cpu: 1}}}]
      - wrong:
          resources: {limits: {hugepages-2Mi: 2Mi}}
          containers: {$repeat: 2, item: {name: app-$i, image: nginx, resources: {limits: {cpu: 1, hugepages-2Mi: 2Mi}}}}
---
define: pod-creation-resources
id: resources/default-pod-request
explain: >-
  In a Pod, a container with a limit and no request is given a request of that limit.
  The containers' requests together must then fit in the Pod's own request, or in its limit if it has no request.
fields:
  spec.resources.requests[]: {check: pod-covers-containers}
  spec.resources.limits[]: {when: {$key: [cpu, memory], "requests[$key]": {set: false}}, check: pod-covers-containers}
examples:
  in: core.v1.PodSpec .
  since: "1.34"
  base: {containers: {$repeat: 2, item: {name: app-$i, image: nginx, resources: {limits: {cpu: 1}}}}}
  cases:
    resources/default-pod-request:
      - wrong: {resources: {limits: {cpu: 1}}}
        right: {resources: {limits: {cpu: 2}}}
