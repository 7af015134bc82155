# Kinds that went before the oldest bundled version, and whose dates that version's Go source no longer gives.
# A replacement is needed only where its group or kind differs.
auditregistration.k8s.io/v1alpha1/AuditSink: {introduced: "1.13", removed: "1.19"}
batch/v2alpha1/CronJob: {introduced: "1.5", removed: "1.21"}
discovery.k8s.io/v1alpha1/EndpointSlice: {introduced: "1.16", removed: "1.21"}
extensions/v1beta1/HorizontalPodAutoscaler: {removed: "1.6", replacementAPIVersion: autoscaling/v1}
extensions/v1beta1/Job: {removed: "1.6", replacementAPIVersion: batch/v1}
extensions/v1beta1/PodSecurityPolicy: {introduced: "1.2", deprecated: "1.11", removed: "1.16"}
extensions/v1beta1/ThirdPartyResource:
  {deprecated: "1.7", removed: "1.8", replacementAPIVersion: apiextensions.k8s.io/v1, replacementKind: CustomResourceDefinition}
flowcontrol.apiserver.k8s.io/v1alpha1/FlowSchema: {introduced: "1.18", deprecated: "1.20", removed: "1.21"}
flowcontrol.apiserver.k8s.io/v1alpha1/PriorityLevelConfiguration: {introduced: "1.18", deprecated: "1.20", removed: "1.21"}
networking.k8s.io/v1alpha1/ClusterCIDR: {introduced: "1.25", removed: "1.29"}
node.k8s.io/v1alpha1/RuntimeClass: {removed: "1.24"}
policy/v1beta1/PodSecurityPolicy: {introduced: "1.10", deprecated: "1.21", removed: "1.25"}
rbac.authorization.k8s.io/v1alpha1/ClusterRole: {removed: "1.23"}
rbac.authorization.k8s.io/v1alpha1/ClusterRoleBinding: {removed: "1.23"}
rbac.authorization.k8s.io/v1alpha1/Role: {removed: "1.23"}
rbac.authorization.k8s.io/v1alpha1/RoleBinding: {removed: "1.23"}
resource.k8s.io/v1alpha1/PodScheduling: {introduced: "1.26", removed: "1.27"}
resource.k8s.io/v1alpha1/ResourceClaim: {introduced: "1.26", removed: "1.27"}
resource.k8s.io/v1alpha1/ResourceClaimTemplate: {introduced: "1.26", removed: "1.27"}
resource.k8s.io/v1alpha1/ResourceClass: {introduced: "1.26", removed: "1.27"}
scheduling.k8s.io/v1alpha1/PriorityClass: {removed: "1.23"}
settings.k8s.io/v1alpha1/PodPreset: {introduced: "1.6", removed: "1.20"}
