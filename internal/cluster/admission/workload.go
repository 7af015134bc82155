package admission

import (
	"slices"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/schemas"
)

func isCore(o *deploy.Object, kind string) bool { return o.APIVersion == "v1" && o.Kind == kind }

var (
	templatePath    = []string{"spec", "template"}
	jobTemplatePath = []string{"spec", "jobTemplate", "spec", "template"}
)

// podTemplate finds the metadata and spec of the Pods that a built-in object is or makes. It is nil if there are none.
func podTemplate(o *deploy.Object) (template *manifest.Node, path []string) {
	var group string
	switch o.Kind {
	case "Pod":
	case "ReplicationController":
		path = templatePath
	case "Deployment", "ReplicaSet", "StatefulSet", "DaemonSet":
		group, path = "apps", templatePath
	case "Job":
		group, path = "batch", templatePath
	case "CronJob":
		group, path = "batch", jobTemplatePath
	default:
		return nil, nil
	}
	if template = o.Node.Get(path...); template.Get("spec") == nil || schemas.Group(o.APIVersion) != group {
		return nil, nil
	}
	return template, path
}

// mayMakePods tells, with no schema, whether an object may hold the spec of a Pod that will run.
func mayMakePods(o *deploy.Object) bool {
	if template, _ := podTemplate(o); template != nil || schemas.IsKubernetesAPI(o.APIVersion) {
		return template != nil
	}
	return hasContainers(o.Node)
}

func hasContainers(n *manifest.Node) bool {
	return len(n.Get("containers").Items()) > 0 || slices.ContainsFunc(n.Children, hasContainers)
}

// podOf returns the Pod that a built-in workload makes, and the path of its template. It is nil for any other object.
func podOf(o *deploy.Object) (pod *deploy.Object, path []string) {
	template, path := podTemplate(o)
	if len(path) == 0 {
		return nil, nil
	}
	metadata := mapOf(map[string]*manifest.Node{
		"generateName": textNode(o.Name() + "-"), "namespace": o.Node.Get("metadata", "namespace"),
		"labels": template.Get("metadata", "labels"), "annotations": template.Get("metadata", "annotations"),
	})
	root := mapOf(map[string]*manifest.Node{"apiVersion": textNode("v1"), "kind": textNode("Pod"), "metadata": metadata, "spec": template.Get("spec")})
	return &deploy.Object{Node: root, APIVersion: "v1", Kind: "Pod", Encrypted: o.Encrypted, Verbatim: o.Verbatim, Unknown: o.Unknown}, path
}

func textNode(text string) *manifest.Node { return &manifest.Node{Kind: manifest.String, Text: text} }

// mapOf leaves out each key whose value is nil.
func mapOf(entries map[string]*manifest.Node) *manifest.Node {
	made := &manifest.Node{Kind: manifest.Map}
	for key, value := range entries {
		if value != nil {
			made.Children = append(made.Children, textNode(key), value)
		}
	}
	return made
}
