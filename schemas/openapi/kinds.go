package openapi

import (
	"strings"

	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/kubevet/kubevet/schemas"
)

const kindExtension = "x-kubernetes-group-version-kind"

// operation is a GET or a POST of one API path.
type operation struct {
	path       string
	post       bool
	extensions spec.Extensions
}

type groupVersionKind struct{ Group, Version, Kind string }

// serving is what the API paths say of one kind.
type serving struct {
	namespaced, created, listed, hasStatus bool
}

func servedKinds(operations []operation) map[groupVersionKind]serving {
	served := map[groupVersionKind]serving{}
	for _, op := range operations {
		var gvk groupVersionKind
		if op.extensions.GetObject(kindExtension, &gvk) != nil || gvk.Kind == "" {
			continue
		}
		s := served[gvk]
		collection := !strings.Contains(op.path, "{name}")
		s.namespaced = s.namespaced || strings.Contains(op.path, "{namespace}")
		s.created = s.created || collection && op.post
		s.listed = s.listed || collection && !op.post
		s.hasStatus = s.hasStatus || strings.HasSuffix(op.path, "{name}/status")
		served[gvk] = s
	}
	return served
}

// kindsOf returns the kinds that a definition describes, leaving out lists and the server's own envelopes.
func kindsOf(name string, definition *spec.Schema, served map[groupVersionKind]serving) []schemas.Kind {
	var gvks []groupVersionKind
	if definition.Extensions.GetObject(kindExtension, &gvks) != nil || strings.HasPrefix(name, machineryPrefix) {
		return nil
	}
	var kinds []schemas.Kind
	for _, gvk := range gvks {
		s, hasPaths := served[gvk]
		if _, hasItems := definition.Properties["items"]; hasItems && !hasPaths && strings.HasSuffix(gvk.Kind, "List") {
			continue
		}
		kind := schemas.Kind{
			APIVersion: schemas.APIVersion(gvk.Group, gvk.Version),
			Kind:       gvk.Kind,
			Type:       typeName(name),
			Scope:      schemas.UnknownScope,
			Native:     isNativeType(name),
		}
		if hasPaths {
			kind.Scope = schemas.Cluster
			if s.namespaced {
				kind.Scope = schemas.Namespaced
			}
			kind.Request = !s.created || !s.listed
			kind.StatusSubresource = s.hasStatus && !kind.Native
		}
		kinds = append(kinds, kind)
	}
	return kinds
}
