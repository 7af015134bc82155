package formats

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

// The resources that have no domain, by where they can stand. One that ends in a dash is followed by a page size.
const (
	containerResources = "cpu memory ephemeral-storage hugepages-"
	quotaResources     = containerResources +
		" requests.cpu requests.memory requests.ephemeral-storage requests.hugepages- requests.storage" +
		" limits.cpu limits.memory limits.ephemeral-storage" +
		" pods services services.nodeports services.loadbalancers secrets configmaps" +
		" persistentvolumeclaims replicationcontrollers resourcequotas"
	standardResources = quotaResources + " storage"
)

func resourceFormats() []*Format {
	return []*Format{{
		Name: "resource-name", Noun: "a resource name",
		Explain: "A resource that Kubernetes knows, such as cpu, memory or storage, or a qualified name with a domain.",
		Wrong:   "gpu", Right: "nvidia.com/gpu",
		Check: resourceCheck(standardResources, noMessages(content.IsLabelKey),
			"Kubernetes has no such resource, and any other needs a domain, as in nvidia.com/gpu"),
	}, {
		Name: "container-resource-name", Noun: "a resource of a container",
		Explain: "cpu, memory, ephemeral-storage, hugepages- and a page size, or a qualified name with a domain.",
		Wrong:   "storage", Right: "ephemeral-storage",
		Check: resourceCheck(containerResources, isContainerResource,
			"only cpu, memory, ephemeral-storage and hugepages-<size> go without a domain, as in nvidia.com/gpu"),
	}, {
		Name: "quota-resource-name", Noun: "a resource that a quota can limit",
		Explain: "A resource that quotas know, such as requests.cpu, limits.memory or pods, or a qualified name with a prefix, such as count/jobs.batch.",
		Wrong:   "deployments", Right: "count/deployments.apps",
		Check: resourceCheck(quotaResources, noMessages(content.IsLabelKey),
			"quotas have no such name; to count other objects, write it like count/deployments.apps"),
	}}
}

// resourceCheck accepts the standard names, and the names with a slash that qualified accepts.
func resourceCheck(standard string, qualified func(string) bool, unknown string) func(string) *Problem {
	names := strings.Fields(standard)
	accepts := func(name string) bool {
		if slices.Contains(names, name) {
			return !strings.HasSuffix(name, "-")
		}
		family, _, _ := strings.Cut(name, "-")
		return (strings.Contains(name, "/") || slices.Contains(names, family+"-")) && qualified(name)
	}
	why := func(name string) string {
		switch reason := whyNotQualified(name); {
		case reason != "":
			return reason
		case !strings.Contains(name, "/"):
			return unknown
		case strings.HasPrefix(name, "requests."):
			return `it starts with "requests.", which only a quota writes`
		}
		return `its domain is too long for a quota to put "requests." before it`
	}
	return judge(accepts, why, repairResource)
}

// isContainerResource tells whether a quota could name the resource, which Kubernetes asks of all but its own.
func isContainerResource(name string) bool {
	qualified := noMessages(content.IsLabelKey)
	if !strings.Contains(name, "/") || strings.Contains(name, "kubernetes.io/") {
		return qualified(name)
	}
	return !strings.HasPrefix(name, "requests.") && qualified("requests."+name)
}

func repairResource(name string) string {
	switch name = strings.ToLower(name); name {
	case "cpus":
		return "cpu"
	case "mem", "ram":
		return "memory"
	case "ephemeralstorage", "ephemeral_storage":
		return "ephemeral-storage"
	}
	return name
}
