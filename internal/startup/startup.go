// Package startup makes use of the milliseconds in which the Kubernetes libraries initialise, which are most of a
// short run. The program imports it for its effect. It imports little, so Go initialises it before those libraries.
package startup

import (
	"slices"

	"github.com/kubevet/kubevet/rules/builtin"
	"github.com/kubevet/kubevet/schemas"
)

func init() {
	tuneCollector()
	go readCommonParts()
}

// commonRules are the types and definitions that nearly every workload needs. Any other is read when a value reaches it.
var commonRules = []string{
	"object", "meta.v1.ObjectMeta", "labels", "annotations", "meta.v1.LabelSelector",
	"apps.v1.Deployment", "apps.v1.DeploymentSpec", "apps.v1.DeploymentStrategy",
	"pod-name-prefix", "replicated-pods", "long-running-template", "template-selector",
	"core.v1.PodTemplateSpec", "pod-creation", "core.v1.PodSpec", "pod-ports", "core.v1.PodSecurityContext",
	"core.v1.Container", "core.v1.ContainerPort", "core.v1.EnvVar", "core.v1.Probe", "core.v1.HTTPGetAction", "core.v1.SecurityContext",
	"core.v1.ResourceRequirements", "container-resource-list", "resource-amount", "request-within-limit",
	"core.v1.Service", "core.v1.ServiceSpec", "core.v1.ServicePort",
}

func readCommonParts() {
	for _, document := range builtin.Documents() {
		if slices.Contains(commonRules, document.Names[0]) {
			document.Root()
		}
	}
	if bundle, err := schemas.Builtin(slices.MaxFunc(schemas.Versions(), schemas.CompareVersions)); err == nil {
		bundle.Kind("apps/v1", "Deployment")
		for _, name := range commonRules {
			bundle.Type(name)
		}
	}
}
