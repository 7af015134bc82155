// Package openapi turns a server's OpenAPI document into a bundle.
package openapi

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/kube-openapi/pkg/spec3"
	"k8s.io/kube-openapi/pkg/validation/spec"

	"github.com/kubevet/kubevet/schemas"
)

// ErrNoKinds is Read's error for a document that is sound, but not about any kind.
var ErrNoKinds = errors.New("the OpenAPI document describes no kind: no schema has x-kubernetes-group-version-kind")

// openAPI is what the two versions of the format have in common.
type openAPI struct {
	info        *spec.Info
	definitions map[string]*spec.Schema
	operations  []operation
}

// Read reads a server's OpenAPI v2 or v3 document, as JSON. Kubernetes' own kinds are Native, and the bundle
// then has the document's version. What OpenAPI does not say of them (which fields are pointers, and the feature
// gates) is taken from the nearest bundled version.
func Read(data []byte) (*schemas.Bundle, error) {
	doc, err := readOpenAPI(data)
	if err != nil {
		return nil, fmt.Errorf("not an OpenAPI document: %w", err)
	}
	var c schemas.Contents
	types := map[string]*schemas.Schema{}
	served := servedKinds(doc.operations)
	for _, name := range slices.Sorted(maps.Keys(doc.definitions)) {
		definition := doc.definitions[name]
		if types[typeName(name)], err = convertDefinition(name, definition); err != nil {
			return nil, fmt.Errorf("definition %q: %w", name, err)
		}
		c.Kinds = append(c.Kinds, kindsOf(name, definition, served)...)
	}
	if len(c.Kinds) == 0 {
		return nil, ErrNoKinds
	}
	for _, kind := range c.Kinds {
		if !kind.Native {
			restoreMetadata(types[kind.Type])
		}
	}
	c.Types = reachable(c.Kinds, types)
	if err := schemas.CheckTypes(c.Types); err != nil {
		return nil, err
	}
	native := slices.ContainsFunc(c.Kinds, func(k schemas.Kind) bool { return k.Native })
	if native && doc.info != nil {
		c.Version, _ = schemas.MinorVersion(doc.info.Version)
	}
	nearest, err := nearestBuiltin(c.Version)
	if err != nil {
		return nil, err
	}
	if native {
		c.Gates = map[string]bool{}
		for _, name := range nearest.GateNames() {
			c.Gates[name], _ = nearest.Gate(name)
		}
	}
	for name := range doc.definitions {
		if schema := c.Types[typeName(name)]; schema != nil && isNativeType(name) {
			markPointers(schema, nearest.Type(typeName(name)))
		}
	}
	for i, kind := range c.Kinds {
		if known, ok := nearest.Kind(kind.APIVersion, kind.Kind); ok && kind.Scope == schemas.UnknownScope {
			c.Kinds[i].Scope, c.Kinds[i].Request = known.Scope, known.Request
		}
	}
	return schemas.NewBundle(c), nil
}

func readOpenAPI(data []byte) (*openAPI, error) {
	var header struct{ Swagger, OpenAPI string }
	if err := json.Unmarshal(data, &header); err != nil {
		return nil, err
	}
	switch {
	case header.Swagger == "2.0":
		return readV2(data)
	case strings.HasPrefix(header.OpenAPI, "3."):
		return readV3(data)
	}
	return nil, errors.New(`it has neither "swagger": "2.0" nor "openapi": "3.x"`)
}

func readV2(data []byte) (*openAPI, error) {
	var v2 spec.Swagger
	if err := v2.UnmarshalJSON(data); err != nil {
		return nil, err
	}
	doc := &openAPI{info: v2.Info, definitions: map[string]*spec.Schema{}}
	for name, definition := range v2.Definitions {
		doc.definitions[name] = &definition
	}
	if v2.Paths == nil {
		return doc, nil
	}
	for path, item := range v2.Paths.Paths {
		for _, op := range []*spec.Operation{item.Get, item.Post} {
			if op != nil {
				doc.operations = append(doc.operations, operation{path, op == item.Post, op.Extensions})
			}
		}
	}
	return doc, nil
}

func readV3(data []byte) (*openAPI, error) {
	var v3 spec3.OpenAPI
	if err := v3.UnmarshalJSON(data); err != nil {
		return nil, err
	}
	doc := &openAPI{info: v3.Info}
	if v3.Components != nil {
		doc.definitions = v3.Components.Schemas
	}
	if v3.Paths == nil {
		return doc, nil
	}
	for path, item := range v3.Paths.Paths {
		if item == nil {
			continue
		}
		for _, op := range []*spec3.Operation{item.Get, item.Post} {
			if op != nil {
				doc.operations = append(doc.operations, operation{path, op == item.Post, op.Extensions})
			}
		}
	}
	return doc, nil
}

// markPointers copies the marks of a bundled type. An optional field that it lacks is taken to be a pointer,
// as Kubernetes' API conventions ask.
func markPointers(schema, known *schemas.Schema) {
	for name, field := range schema.Properties {
		if known != nil && known.Properties[name] != nil {
			field.Pointer = known.Properties[name].Pointer
			continue
		}
		field.Pointer = field.Items == nil && field.AdditionalProperties == nil && !slices.Contains(schema.Required, name)
	}
}

// restoreMetadata undoes what the server adds to a CRD's schema when it publishes it: references to ObjectMeta.
func restoreMetadata(root *schemas.Schema) {
	root.Walk(func(s *schemas.Schema) {
		if metadata := s.Properties["metadata"]; (s == root || s.EmbeddedResource) && metadata != nil && metadata.Ref != "" {
			s.Properties["metadata"] = &schemas.Schema{Type: "object"}
		}
	})
}

// reachable returns the types that the kinds use.
func reachable(kinds []schemas.Kind, types map[string]*schemas.Schema) map[string]*schemas.Schema {
	used := map[string]*schemas.Schema{}
	var follow func(*schemas.Schema)
	follow = func(s *schemas.Schema) {
		if target := types[s.Ref]; target != nil && used[s.Ref] == nil {
			used[s.Ref] = target
			target.Walk(follow)
		}
	}
	for _, kind := range kinds {
		follow(&schemas.Schema{Ref: kind.Type})
	}
	return used
}

// nearestBuiltin returns the oldest bundle that is no older than a version, or else the newest.
func nearestBuiltin(version string) (*schemas.Bundle, error) {
	versions := schemas.Versions()
	i, _ := slices.BinarySearchFunc(versions, version, schemas.CompareVersions)
	if version == "" || i == len(versions) {
		i = len(versions) - 1
	}
	return schemas.Builtin(versions[i])
}
