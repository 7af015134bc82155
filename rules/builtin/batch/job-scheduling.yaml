type: batch.v1.JobSchedulingConfiguration
fields:
  schedulingPolicy: {exactlyOneOf: [basic, gang]}
  schedulingPolicy.gang.minCount:
    - min: 1
    - id: job/gang-size
      explain: A gang starts only when minCount of its Pods can run together, and a Job runs at most parallelism Pods, 1 by default.
      rules:
        - max: {field: ^JobSpec.parallelism}
        - {when: {^JobSpec.parallelism: {set: false}}, max: 1}
  schedulingConstraints.topology: {maxItems: 1}
  schedulingConstraints.topology[].key: {required: true, format: qualified-name}
  disruptionMode: {exactlyOneOf: [single, all]}
  disruptionMode.all:
    id: job/disrupt-gang
    explain: Only Pods that are scheduled together can be disrupted together.
    unless: {^JobSchedulingConfiguration.schedulingPolicy.gang: {set: true}}
    message: the disruption mode all needs schedulingPolicy.gang; add that, or use single
    forbidden: true
  resourceClaims: {maxItems: 4, unique: name}
  resourceClaims[]:
    exactlyOneOf: [resourceClaimName, resourceClaimTemplateName]
    fields:
      name: {required: true, format: dns-label}
      (resourceClaimName|resourceClaimTemplateName): {format: dns-subdomain}
examples:
  in: batch.v1.JobSpec scheduling
  since: "1.37"
  gates: {GenericWorkload: true, WorkloadWithJob: true}
  base: {}
  cases:
    schema/union:
      - wrong: {schedulingPolicy: {}}
        right: {schedulingPolicy: {basic: {}}}
      - wrong: {disruptionMode: {}}
      - wrong: {resourceClaims: [{name: gpu}]}
        right: {resourceClaims: [{name: gpu, resourceClaimName: gpu}]}
    schema/range:
      - wrong: {schedulingPolicy: {gang: {minCount: 0}}}
    schema/required:
      - wrong: {schedulingConstraints: {topology: [{}]}}
      - wrong: {resourceClaims: [{resourceClaimName: gpu}]}
    schema/size:
      - wrong: {schedulingConstraints: {topology: [{key: rack}, {key: zone}]}}
      - wrong: {resourceClaims: {$repeat: 5, item: {name: gpu$i, resourceClaimName: gpu}}}
    schema/duplicate:
      - wrong: {resourceClaims: {$repeat: 2, item: {name: gpu, resourceClaimName: gpu}}}
    format/dns-label:
      - wrong: {resourceClaims: [{name: GPU, resourceClaimName: gpu}]}
    format/dns-subdomain:
      - wrong: {resourceClaims: [{name: gpu, resourceClaimName: GPU}]}
      - wrong: {resourceClaims: [{name: gpu, resourceClaimTemplateName: GPU}]}
    job/gang-size:
      - wrong: {schedulingPolicy: {gang: {minCount: 2}}}
        right: {schedulingPolicy: {gang: {minCount: 1}}}
    job/disrupt-gang:
      - wrong: {disruptionMode: {all: {}}}
        right: {disruptionMode: {all: {}}, schedulingPolicy: {gang: {}}}
