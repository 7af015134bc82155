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
	if patch.Get("$patch").Str() == "replace" {
		base = nil
	}
	switch patch.Kind {
	case manifest.Map:
		return mergeEntries(base, patch)
	case manifest.List:
		return mergeItems(base.Items(), patch)
	default:
		return patch
	}
}

func mergeEntries(base, patch *manifest.Node) *manifest.Node {
	values := map[string]*manifest.Node{}
	for key, value := range base.Entries {
		values[key.Text] = value
	}
	merged := &manifest.Node{Kind: manifest.Map}
	for key, value := range patch.Entries {
		if !strings.HasPrefix(key.Text, "$") && value.Kind != manifest.Null && !isDeletion(value) {
			merged.Children = append(merged.Children, key, merge(values[key.Text], value))
		}
		delete(values, key.Text)
	}
	for key, value := range base.Entries {
		if values[key.Text] != nil {
			merged.Children = append(merged.Children, key, value)
		}
	}
	return merged
}

func mergeItems(items []*manifest.Node, patch *manifest.Node) *manifest.Node {
	places := map[[2]string]int{}
	for i, item := range items {
		places[identity(item)] = i
	}
	items = slices.Clone(items)
	for _, item := range patch.Items() {
		id := identity(item)
		switch at, found := places[id]; {
		case id[0] == "":
			return patch
		case found && isDeletion(item):
			items[at] = nil
		case found:
			items[at] = merge(items[at], item)
		case !isDeletion(item):
			items = append(items, merge(nil, item))
		}
	}
	return &manifest.Node{Kind: manifest.List, Children: slices.DeleteFunc(items, func(item *manifest.Node) bool { return item == nil })}
}

// identity is an item's merge key and its value, or empty for an item of a list that is replaced whole.
func identity(item *manifest.Node) [2]string {
	for _, key := range mergeKeys {
		if value := item.Get(key); value != nil {
			return [2]string{key, value.Text}
		}
	}
	return [2]string{}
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
