package kustomize

import (
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/manifest"
)

// withTransformers returns a kustomization with its built-in transformers written as the fields that are short for them.
func withTransformers(root *manifest.Node, folder string) *manifest.Node {
	for _, item := range root.Get("transformers").Items() {
		configs := documentsOf([]byte(item.Str()))
		if isLocalPath(item.Str()) {
			configs = documentsIn(filepath.Join(folder, item.Str()))
		}
		for _, config := range configs {
			if config.Get("apiVersion").Str() == "builtin" {
				root = withTransformer(root, config)
			}
		}
	}
	return root
}

func withTransformer(root, config *manifest.Node) *manifest.Node {
	extend := func(field string, items ...*manifest.Node) *manifest.Node {
		return with(root, field, &manifest.Node{Kind: manifest.List, Children: slices.Concat(root.Get(field).Items(), items)})
	}
	switch config.Get("kind").Str() {
	case "PatchTransformer", "PatchJson6902Transformer":
		return extend("patches", config)
	case "PatchStrategicMergeTransformer":
		return extend("patchesStrategicMerge", config.Get("paths").Items()...)
	case "ReplacementTransformer":
		return extend("replacements", config.Get("replacements").Items()...)
	case "LabelTransformer":
		if labels := config.Get("labels"); labels != nil {
			return mergeAt(root, labels, "commonLabels")
		}
	case "NamespaceTransformer":
		if namespace := config.Get("metadata", "namespace"); namespace != nil {
			return with(root, "namespace", namespace)
		}
	}
	return root
}
