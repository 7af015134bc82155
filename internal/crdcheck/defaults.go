package crdcheck

import (
	"context"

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
	tree := &places{place: p}
	tree.each(value, w.constraints)
	if len(w.problems) == before {
		w.resources(p, value)
	}
	if len(w.problems) == before {
		tree.each(value, w.evaluate)
	}
}

func (w *walker) unknownFields(p place, value *manifest.Node) {
	// A value of the wrong type is one mistake, not one for each of its fields.
	if isScalar(value) || p.schema.Type != "" && isMap(value) != (p.schema.Type == "object") {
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
	} else if isScalar(value) {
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
