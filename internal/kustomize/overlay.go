package kustomize

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

// Build returns an object of a resource file with all that its overlays supply: namespace, labels and patches.
// It is not kustomize's output, but has every field that some overlay's output has.
func (r Role) Build(object *manifest.Node) *manifest.Node {
	names := []string{object.Get("metadata", "name").Str()}
	for _, k := range r.overlays {
		for _, p := range k.patches() {
			if p.appliesTo(object, names) {
				object = p.apply(object)
			}
		}
		object = k.addLabels(k.addNamespace(object))
		names = append(names, k.root.Get("namePrefix").Str()+names[len(names)-1]+k.root.Get("nameSuffix").Str())
	}
	return object
}

func (k *kustomization) addNamespace(object *manifest.Node) *manifest.Node {
	namespace := k.root.Get("namespace")
	if namespace.Str() == "" {
		return object
	}
	object = mergeAt(object, namespace, "metadata", "namespace")
	switch object.Get("kind").Str() {
	case "RoleBinding", "ClusterRoleBinding":
		return mapItems(object, "subjects", func(subject *manifest.Node) *manifest.Node {
			return with(subject, "namespace", namespace)
		})
	case "MutatingWebhookConfiguration", "ValidatingWebhookConfiguration":
		return mapItems(object, "webhooks", func(webhook *manifest.Node) *manifest.Node {
			return setServiceNamespace(webhook, namespace, "clientConfig", "service")
		})
	case "APIService":
		return setServiceNamespace(object, namespace, "spec", "service")
	case "CustomResourceDefinition":
		return setServiceNamespace(object, namespace, "spec", "conversion", "webhook", "clientConfig", "service")
	}
	return object
}

func setServiceNamespace(holder, namespace *manifest.Node, service ...string) *manifest.Node {
	if holder.Get(service...) == nil {
		return holder
	}
	return mergeAt(holder, with(nil, "namespace", namespace), service...)
}

func mapItems(object *manifest.Node, field string, change func(*manifest.Node) *manifest.Node) *manifest.Node {
	list := &manifest.Node{Kind: manifest.List}
	for _, item := range object.Get(field).Items() {
		list.Children = append(list.Children, change(item))
	}
	if list.Children == nil {
		return object
	}
	return with(object, field, list)
}

func (k *kustomization) addLabels(object *manifest.Node) *manifest.Node {
	var selector []string
	switch object.Get("kind").Str() {
	case "Deployment", "ReplicaSet", "DaemonSet", "StatefulSet":
		selector = []string{"spec", "selector", "matchLabels"}
	case "ReplicationController":
		selector = []string{"spec", "selector"}
	}
	add := func(labels *manifest.Node, toSelector, toTemplate bool) {
		if labels == nil || labels.Kind != manifest.Map {
			return
		}
		object = mergeAt(object, labels, "metadata", "labels")
		if toSelector && selector != nil {
			object = mergeAt(object, labels, selector...)
		}
		for _, template := range [][]string{{"spec", "template"}, {"spec", "jobTemplate", "spec", "template"}} {
			if (toSelector || toTemplate) && object.Get(template...) != nil {
				object = mergeAt(object, labels, append(template, "metadata", "labels")...)
			}
		}
	}
	add(k.root.Get("commonLabels"), true, true)
	for _, entry := range k.root.Get("labels").Items() {
		add(entry.Get("pairs"), entry.Get("includeSelectors").IsTrue(), entry.Get("includeTemplates").IsTrue())
	}
	return object
}

// Replaces says whether one of the overlays' replacements writes at or below a path of an object.
func (r Role) Replaces(object *manifest.Node, path string) bool {
	for _, k := range r.overlays {
		for _, target := range k.replaced() {
			if selects(target.Get("select"), object) && slices.ContainsFunc(target.Get("fieldPaths").Items(), func(field *manifest.Node) bool {
				return path != "" && strings.HasPrefix(keysOf(field.Str()), keysOf(path))
			}) {
				return true
			}
		}
	}
	return false
}

func (k *kustomization) replacementTargets() []*manifest.Node {
	var targets []*manifest.Node
	for _, item := range k.root.Get("replacements").Items() {
		replacements := []*manifest.Node{item}
		if path := item.Get("path").Str(); path != "" {
			for _, root := range documentsIn(filepath.Join(k.folder, path)) {
				replacements = append(append(replacements, root), root.Items()...)
			}
		}
		for _, replacement := range replacements {
			targets = append(targets, replacement.Get("targets").Items()...)
		}
	}
	return targets
}

var itemOrPunctuation = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(\[\d+\]|\[[^\]]*=[^\]]*\]|\.\d+\b|[.*\[\]])+`)
})

// keysOf reduces a path, in kubevet's notation or kustomize's, to its keys, each followed by a dot.
func keysOf(path string) string {
	return itemOrPunctuation().ReplaceAllString(path+".", ".")
}
