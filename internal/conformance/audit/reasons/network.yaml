- reason: unreachable
  why: Defaulting or the Service allocator fills the field in, or clears it, before validation.
  places:
    core/validation.validateClientIPAffinityConfig: [field.Required]
    core/validation.validateService:
      - len(service.Spec.SessionAffinity) == 0
      - service.Spec.SessionAffinityConfig != nil
      - len(service.Spec.Type) == 0
      - AllocateLoadBalancerNodePorts == nil
    core/validation.validateServicePort: ["len(sp.Protocol) == 0"]
    core/validation.validateServiceExternalTrafficPolicy: ['ExternalTrafficPolicy == ""', "HealthCheckNodePort == 0"]
    core/validation.validateServiceInternalTrafficFieldsValue: [field.Required]
    core/validation.ValidateServiceClusterIPsRelatedFields: ["field.Required(clusterIPsField"]
    core/validation.validateEndpointPort: ["len(port.Protocol) == 0"]
    discovery/validation.validatePorts: ["endpointPort.Protocol == nil"]
    networking/validation.validateIngressClassParametersReference: ["params.Scope == nil"]
    certificates/validation.ValidatePodCertificateRequestCreate: ["MaxExpirationSeconds == nil"]
- reason: unreachable
  why: The strategy clears deprecatedTopology on every request to v1.
  places:
    discovery/validation.validateEndpoints: [maxTopologyLabels]
- reason: unreachable
  why: Go's parser marks a certificate as a CA only from valid basic constraints, and that mark is tested first.
  places:
    certificates/validation.validateTrustBundle: ["!cert.BasicConstraintsValid"]
- reason: unreachable
  why: The conversion of an annotation that has been parsed cannot fail.
  places:
    core/validation.ValidateAvoidPodsInNodeAnnotations: ['Child("AvoidPods")']
- reason: update-only
  why: It compares the Service with its stored self.
  places:
    core/validation.validateLoadBalancerClassField: ["!sameLoadBalancerClass"]
- reason: status-only
  why: The strategy clears the status on create.
  functions:
    - certificates/validation.validateConditions
    - flowcontrol/validation.ValidateFlowSchemaStatus
    - flowcontrol/validation.ValidatePriorityLevelConfigurationStatus
  places:
    certificates/validation.validateCertificateSigningRequest: ['"status", "certificate"']
- reason: api-off
  why: Only the alpha and beta PodCertificateRequest have pkixPublicKey.
  functions: [certificates/validation.validateDeprecatedPKIXPublicKey]
- reason: gate-off
  why: A Lease's strategy and preferredHolder are dropped while CoordinatedLeaderElection is off.
  functions: [coordination/validation.ValidateCoordinatedLeaseStrategy]
  places:
    coordination/validation.ValidateLeaseSpec: ["spec.PreferredHolder != nil"]
