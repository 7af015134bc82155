type: coordination.v1.Lease
nameFormat: dns-subdomain
fields:
  spec:
    fields:
      leaseDurationSeconds: {min: 1}
      leaseTransitions: {min: 0}
      strategy: {gate: CoordinatedLeaderElection, use: lease-strategy}
      preferredHolder:
        - gate: CoordinatedLeaderElection
        - {unless: [{strategy: {set: true}}, {preferredHolder: ""}], forbidden: true, message: preferredHolder needs a strategy}
examples:
  base: {spec: {holderIdentity: worker-1}}
  cases:
    format/dns-subdomain:
      - {wrong: {metadata: {name: "lock:web"}}}
    schema/range:
      - {wrong: {spec: {leaseDurationSeconds: 0}}, right: {spec: {leaseDurationSeconds: 1}}}
      - {wrong: {spec: {leaseTransitions: -1}}, right: {spec: {leaseTransitions: 0}}}
    schema/forbidden:
      - since: "1.31"
        gates: {CoordinatedLeaderElection: true}
        wrong: {spec: {preferredHolder: worker-2}}
        right: {spec: {preferredHolder: worker-2, strategy: OldestEmulationVersion}}
---
define: lease-strategy
rules:
  - {unless: {.: {contains: /}}, enum: [OldestEmulationVersion], help: "a strategy of your own starts with a domain and a slash"}
  - format: qualified-name
examples:
  in: coordination.v1.Lease spec.strategy
  since: "1.31"
  gates: {CoordinatedLeaderElection: true}
  cases:
    schema/enum:
      - {wrong: Newest, right: example.com/Newest}
    format/qualified-name:
      - {wrong: example.com/newest/first}
