package main

import (
	"encoding/json"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/kubevet/kubevet"
)

var reportSchemaPath = filepath.Join(repositoryRoot, "docs", "schemas", "report.schema.json")

func TestJSONFitsItsSchema(t *testing.T) {
	schema, err := jsonschema.Compile(reportSchemaPath)
	check(t, err)
	folder := newProject(t, map[string]string{
		"good.yaml": goodManifest, "widget.yaml": uncheckedManifest, "broken.yaml": goodManifest + "data: {a: [\n",
		"rendered.yaml": "---\n# Source: shop/templates/web.yaml\n" + readFile(t, repositoryRoot, "testdata", "example", "web.yaml"),
		"twice.yaml":    "apiVersion: v1\nkind: Service\nmetadata: {name: a}\nspec: {ports: [{name: a, port: 1}, {name: a, port: 2}]}\n",
		"old.yaml":      "apiVersion: flowcontrol.apiserver.k8s.io/v1beta3\nkind: FlowSchema\nmetadata: {name: a}\n",
	})
	for path, fields := range map[string][]string{
		"good.yaml": {`"diagnostics": []`, `"unchecked": []`},
		".":         {`"help"`, `"resource"`, `"versions"`, `"template"`, `"related"`, `"edits"`, `"reason"`},
	} {
		got := run(t, command(t, folder, "kubevet", "-o", "json", "-k", "1.30,1.37", path))
		mustContain(t, got.stdout, fields...)
		var report any
		check(t, json.Unmarshal([]byte(got.stdout), &report))
		if err := schema.Validate(report); err != nil || got.stderr != "" {
			t.Errorf("%#v\n%s", err, got.stderr)
		}
	}
	if schema.Validate(map[string]any{"version": 1}) == nil {
		t.Error("the schema accepts a report with no findings array")
	}
}

// The schema allows fields that it does not name, so validation alone would miss a new one.
func TestSchemaNamesEveryField(t *testing.T) {
	var schema struct {
		Definitions map[string]struct{ Properties map[string]json.RawMessage } `json:"$defs"`
	}
	check(t, json.Unmarshal([]byte(readFile(t, reportSchemaPath)), &schema))
	for _, value := range []any{
		kubevet.Span{}, kubevet.Diagnostic{}, kubevet.Resource{}, kubevet.Related{}, kubevet.Fix{}, kubevet.Edit{}, kubevet.Unchecked{}, kubevet.Summary{},
	} {
		model := reflect.TypeOf(value)
		for field := range model.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "" && name != "-" && schema.Definitions[strings.ToLower(model.Name())].Properties[name] == nil {
				t.Errorf("the schema lacks %s.%s", model.Name(), name)
			}
		}
	}
}
