package crdcheck

import (
	"context"
	"iter"

	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/kubevet/kubevet/internal/manifest"
)

// defaultValue checks a default as it is written: the server applies no other default to it first, and prunes no null.
func (w *walker) defaultValue(p place, value *manifest.Node) {
	before := len(w.problems)
	if p.asResource == nil {
		w.unknownFields(p, value)
	}
	for at, part := range parts(p, value) {
		w.constraints(at.schema, part)
	}
	if len(w.problems) == before {
		w.resources(p, value)
	}
	if len(w.problems) == before {
		for at, part := range parts(p, value) {
			w.evaluate(at, part)
		}
	}
}

// parts yields a value and all that it holds, each with the place that describes it.
func parts(p place, value *manifest.Node) iter.Seq2[place, *manifest.Node] {
	return func(yield func(place, *manifest.Node) bool) { yieldParts(p, value, yield) }
}

func yieldParts(p place, value *manifest.Node, yield func(place, *manifest.Node) bool) bool {
	more := yield(p, value)
	if p.schema.Items != nil {
		for _, item := range value.Items() {
			more = more && yieldParts(p.items(), item, yield)
		}
	}
	if !isMap(value) {
		return more
	}
	properties := byName(p.node.Get("properties"))
	for key, entry := range value.Entries {
		if property := properties[key.Text]; property != nil {
			more = more && yieldParts(p.property(key.Text, property), entry, yield)
		} else if isMap(p.node.Get("additionalProperties")) {
			more = more && yieldParts(p.values(), entry, yield)
		}
	}
	return more
}

func (w *walker) unknownFields(p place, value *manifest.Node) {
	if value.Kind != manifest.Map && value.Kind != manifest.List || (value.Kind == manifest.Map) != (p.schema.Type == "object") && p.schema.Type != "" {
		return
	}
	for _, path := range pruning.PruneWithOptions(value.Value(), p.schema, p.resource, schema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}) {
		w.add(RuleDefault, locate(value, path), "", "the default has %q, which the schema does not declare", path)
	}
}

// resources checks the apiVersion, kind and metadata that a default gives to a resource.
func (w *walker) resources(p place, value *manifest.Node) {
	object, within, resource := value.Value(), p.schema, p.resource
	if p.asResource != nil {
		object, within, resource = p.asResource(object), &schema.Structural{}, true
	} else if value.Kind != manifest.Map && value.Kind != manifest.List {
		return
	}
	fault := objectmeta.Coerce(nil, object, within, resource, false)
	if fault == nil {
		faults := objectmeta.Validate(context.Background(), nil, object, within, resource)
		if len(faults) == 0 {
			return
		}
		fault = faults[0]
	}
	verdict := "is not valid"
	if fault.Type == field.ErrorTypeRequired {
		verdict = "is missing"
	}
	w.add(RuleDefault, locate(value, fault.Field), "", "the default makes a resource whose %s %s", fault.Field, verdict)
}
