package schemas

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/kubevet/kubevet/internal/manifest"
)

const widgetCRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
spec:
  group: example.com
  names: {kind: Widget, plural: widgets}
  scope: Cluster
  versions:
    - name: v1
      served: true
      deprecated: true
      subresources: {status: {}, scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
      schema:
        openAPIV3Schema:
          SCHEMA
`

func crdWithSchema(schema string) (*Bundle, error) {
	return FromCRD("crd.yaml", manifest.ReadAt([]byte(strings.Replace(widgetCRD, "SCHEMA", schema, 1)), 1).Root)
}

func TestFromCRDKeepsEveryKeyword(t *testing.T) {
	const schema = `{"type":"object","format":"f","nullable":true,"default":{"a":1},"properties":{"a":{"type":"integer"}},` +
		`"required":["a"],"additionalProperties":{},"items":{},"enum":[1,"b",null],"pattern":"^a$","minimum":0,"maximum":1.5,` +
		`"exclusiveMinimum":true,"exclusiveMaximum":true,"multipleOf":2,"minLength":1,"maxLength":2,"minItems":3,"maxItems":4,` +
		`"uniqueItems":true,"minProperties":5,"maxProperties":6,"allOf":[{}],"anyOf":[{}],"oneOf":[{}],"not":{},` +
		`"x-kubernetes-preserve-unknown-fields":true,"x-kubernetes-embedded-resource":true,"x-kubernetes-int-or-string":true,` +
		`"x-kubernetes-list-type":"map","x-kubernetes-list-map-keys":["a"],"x-kubernetes-map-type":"atomic","x-kubernetes-validations":` +
		`[{"rule":"r","message":"m","messageExpression":"e","reason":"x","fieldPath":".a","optionalOldSelf":true}]}`
	b, err := crdWithSchema(schema)
	if err != nil {
		t.Fatal(err)
	}
	kind, _ := b.Kind("example.com/v1", "Widget")
	if got, _ := json.Marshal(b.Type(kind.Type)); string(got) != schema {
		t.Errorf("got  %s\nwant %s", got, schema)
	}
	if kind.Scope != Cluster || kind.Off || !kind.Deprecated || !kind.StatusSubresource || kind.Scale.SpecReplicasPath != ".spec.size" {
		t.Errorf("kind = %+v", kind)
	}
	if got := b.RuleError(b.Type(kind.Type), 0, "bad").Error(); !strings.HasPrefix(got, "crd.yaml:14:") {
		t.Errorf("RuleError = %s", got)
	}
}

func TestFromCRDBlamesTheLine(t *testing.T) {
	for schema, want := range map[string]string{
		"type: text":                         `crd.yaml:14:17: "text" is not a type`,
		"pattern: (?=a)":                     "crd.yaml:14:20: the pattern does not compile",
		"required: true":                     "crd.yaml:14:21: required must be a list, not a boolean",
		"items: [{}]":                        "crd.yaml:14:18: items must be a map",
		"$ref: '#/a'":                        "crd.yaml:14:17: a CRD cannot use $ref",
		"properties: {a: null}":              `crd.yaml:14:24: the schema of "a" must be a map`,
		"x-kubernetes-validations: [{a: 1}]": "crd.yaml:14:38: the CRD needs rule here",
		"":                                   "crd.yaml:13:9: the CRD needs openAPIV3Schema here",
	} {
		if _, err := crdWithSchema(schema); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", schema, err, want)
		}
	}
}

const legacyCRD = `apiVersion: apiextensions.k8s.io/v1beta1
spec:
  group: example.com
  version: v1
  names: {kind: Widget}
  validation: {openAPIV3Schema: {properties: {spec: {type: object}}}}
`

func TestFromCRDInV1beta1KeepsUnknownFields(t *testing.T) {
	b, err := FromCRD("crd.yaml", manifest.ReadAt([]byte(legacyCRD), 1).Root)
	if err != nil {
		t.Fatal(err)
	}
	if kind, ok := b.Kind("example.com/v1", "Widget"); !ok || kind.Off || !b.Type(kind.Type).Properties["spec"].PreserveUnknownFields {
		t.Errorf("kind = %+v", kind)
	}
}

func FuzzFromCRD(f *testing.F) {
	f.Add(legacyCRD)
	f.Add(strings.Replace(widgetCRD, "SCHEMA", "{type: array, items: {enum: [a], pattern: a}, x-kubernetes-validations: [{rule: r}]}", 1))
	f.Fuzz(func(t *testing.T, text string) {
		b, err := FromCRD("crd.yaml", manifest.ReadAt([]byte(text), 1).Root)
		if err != nil {
			return
		}
		encoded, err := b.Encode()
		if err == nil {
			_, err = Decode(encoded)
		}
		if err != nil {
			t.Errorf("the bundle does not survive being stored: %v", err)
		}
	})
}
