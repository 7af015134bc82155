package kustomize

import (
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/manifest"
)

// mergeKeys are the fields by which Kubernetes' lists are merged, with the more telling ones first.
var mergeKeys = []string{"mountPath", "devicePath", "containerPort", "port", "name", "ip", "topologyKey"}

// merge applies a strategic merge patch to a copy of a value. Items keep their places, and new ones go last.
func merge(base, patch *manifest.Node) *manifest.Node {
	if base != nil && (base.Kind != patch.Kind || patch.Get("$patch").Str() == "replace") {
		base = nil
	}
	switch patch.Kind {
	case manifest.Map:
		merged := without(base, "$patch")
		for key, value := range patch.Entries {
			switch {
			case strings.HasPrefix(key.Text, "$"):
			case value.Kind == manifest.Null || isDeletion(value):
				merged = without(merged, key.Text)
			default:
				merged = with(merged, key.Text, merge(merged.Get(key.Text), value))
			}
		}
		return merged
	case manifest.List:
		return mergeItems(base.Items(), patch)
	default:
		return patch
	}
}

func mergeItems(items []*manifest.Node, patch *manifest.Node) *manifest.Node {
	items = slices.Clone(items)
	for _, item := range patch.Items() {
		key := slices.IndexFunc(mergeKeys, func(name string) bool { return item.Get(name) != nil })
		if key < 0 {
			return patch
		}
		at := slices.IndexFunc(items, func(other *manifest.Node) bool {
			value := other.Get(mergeKeys[key])
			return value != nil && value.Text == item.Get(mergeKeys[key]).Text
		})
		switch {
		case at >= 0 && isDeletion(item):
			items = slices.Delete(items, at, at+1)
		case at >= 0:
			items[at] = merge(items[at], item)
		case !isDeletion(item):
			items = append(items, merge(nil, item))
		}
	}
	return &manifest.Node{Kind: manifest.List, Children: items}
}

func isDeletion(n *manifest.Node) bool { return n.Get("$patch").Str() == "delete" }

// with returns a copy of a map, which may be nil, in which a key has a value.
func with(m *manifest.Node, name string, value *manifest.Node) *manifest.Node {
	copied := without(m, name)
	copied.Children = append(copied.Children, &manifest.Node{Kind: manifest.String, Text: name}, value)
	return copied
}

// without returns a copy of a map, which may be nil, that lacks a key.
func without(m *manifest.Node, name string) *manifest.Node {
	copied := &manifest.Node{Kind: manifest.Map}
	for key, value := range m.Entries {
		if key.Text != name {
			copied.Children = append(copied.Children, key, value)
		}
	}
	return copied
}

// mergeAt merges a value into an object at a path of keys.
func mergeAt(object, value *manifest.Node, path ...string) *manifest.Node {
	for _, name := range slices.Backward(path) {
		value = with(nil, name, value)
	}
	return merge(object, value)
}
