package openapi

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/kubevet/kubevet/schemas"
)

const (
	samplePaths = `{
	"/apis/a.io/v1/widgets": {
		"get": {"x-kubernetes-group-version-kind": {"group": "a.io", "version": "v1", "kind": "Widget"}},
		"post": {"x-kubernetes-group-version-kind": {"group": "a.io", "version": "v1", "kind": "Widget"}}},
	"/apis/a.io/v1/widgets/{name}/status": {
		"get": {"x-kubernetes-group-version-kind": {"group": "a.io", "version": "v1", "kind": "Widget"}}}}`
	sampleDefinitions = `{
	"io.a.v1.Widget": {
		"x-kubernetes-group-version-kind": [{"group": "a.io", "version": "v1", "kind": "Widget"}],
		"x-kubernetes-validations": [{"rule": "self.size > 0"}],
		"properties": {
			"metadata": {"$ref": "#/definitions/io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta"},
			"size": {"type": "integer", "default": 3, "maximum": 9, "description": "How large."},
			"free": {"type": "object", "additionalProperties": true}}},
	"io.a.v1.WidgetList": {
		"x-kubernetes-group-version-kind": [{"group": "a.io", "version": "v1", "kind": "WidgetList"}],
		"properties": {"items": {"type": "array"}}},
	"io.k8s.api.core.v1.Pod": {
		"x-kubernetes-group-version-kind": [{"group": "", "version": "v1", "kind": "Pod"}],
		"properties": {"spec": {"default": {}, "allOf": [{"$ref": "#/definitions/io.k8s.api.core.v1.PodSpec"}]}}},
	"io.k8s.api.core.v1.PodSpec": {"properties": {
		"hostUsers": {"type": "boolean"}, "hostPID": {"type": "boolean"},
		"future": {"$ref": "#/definitions/io.k8s.apimachinery.pkg.api.resource.Quantity"}}},
	"io.k8s.api.core.v1.Unused": {}}`
	sampleV2 = `{"swagger": "2.0", "info": {"version": "v1.99.1"}, "paths": ` + samplePaths + `, "definitions": ` + sampleDefinitions + `}`
	sampleV3 = `{"openapi": "3.0.0", "info": {"version": "1.99"}, "paths": ` + samplePaths + `, "components": {"schemas": ` + sampleDefinitions + `}}`
)

func TestRead(t *testing.T) {
	const (
		wantKinds = `[{"apiVersion":"a.io/v1","kind":"Widget","type":"io.a.v1.Widget","scope":"cluster","statusSubresource":true},` +
			`{"apiVersion":"v1","kind":"Pod","type":"core.v1.Pod","scope":"namespaced","native":true}]`
		wantTypes = `{"core.v1.Pod":{"properties":{"spec":{"$ref":"core.v1.PodSpec"}}},` +
			`"core.v1.PodSpec":{"properties":{"future":{"format":"quantity","x-kubevet-pointer":true},` +
			`"hostPID":{"type":"boolean"},"hostUsers":{"type":"boolean","x-kubevet-pointer":true}}},` +
			`"io.a.v1.Widget":{"properties":{"free":{"type":"object","additionalProperties":{}},"metadata":{"type":"object"},` +
			`"size":{"type":"integer","default":3,"maximum":9}},"x-kubernetes-validations":[{"rule":"self.size \u003e 0"}]}}`
	)
	for _, document := range []string{sampleV2, strings.ReplaceAll(sampleV3, "#/definitions/", "#/components/schemas/")} {
		b, err := Read([]byte(document))
		if err != nil {
			t.Fatal(err)
		}
		c := b.Contents()
		if c.Version != "1.99" || len(c.Gates) == 0 {
			t.Errorf("version %q has %d gates", c.Version, len(c.Gates))
		}
		for want, value := range map[string]any{wantKinds: c.Kinds, wantTypes: c.Types} {
			if got, err := json.Marshal(value); string(got) != want {
				t.Errorf("got  %s, %v\nwant %s", got, err, want)
			}
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for document, want := range map[string]string{
		`[]`:                 "not an OpenAPI document",
		`{}`:                 "neither",
		sampleV2 + "{}":      "not an OpenAPI document",
		`{"swagger": "2.0"}`: "describes no kind",
		strings.Replace(sampleV2, `v1.PodSpec"}`, `v1.Gone"}`, 1): "core.v1.Gone",
	} {
		if _, err := Read([]byte(document)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sampleV2))
	f.Add([]byte(sampleV3))
	f.Fuzz(func(t *testing.T, data []byte) {
		b, err := Read(data)
		if err != nil {
			return
		}
		text, err := b.Encode()
		if err == nil {
			_, err = schemas.Decode(text)
		}
		if err != nil {
			t.Errorf("the import cannot be read back: %v", err)
		}
	})
}
