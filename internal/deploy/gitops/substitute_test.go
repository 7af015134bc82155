package gitops

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/envsubst"
	"sigs.k8s.io/yaml"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

func document(tb testing.TB, value any) *manifest.Document {
	tb.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		tb.Fatal(err)
	}
	return manifest.ReadAt(text, 1)
}

func substitute(tb testing.TB, object any, value string) deploy.Built {
	tb.Helper()
	postBuild := document(tb, map[string]any{"substitute": map[string]string{"A": value}}).Root
	output := &deploy.Output{Documents: []deploy.Built{{Document: document(tb, object)}}}
	return ReadVariables(postBuild, "", nil, nil).Substitute(output).Documents[0]
}

// Flux substitutes in the YAML of a whole object, and kubevet in that of each scalar.
func TestSubstitutionAgreesWithThatOfAWholeObject(t *testing.T) {
	texts := []string{"${A}", "x${A}", "${A}: b", "$${A}", "$$A $A", "${B:=80}", "${A:=x}", "${A/a/b}", "${A:0:1}", "${#A}", "${A^^}", "a\n${A}\n", "#${A}", "${A"}
	for _, text := range texts {
		for _, value := range []string{"a", "", "80", "yes", `"80"`, "a: b", "[a, b]", "*", "a #b", "it's", "- a"} {
			for _, object := range []any{map[string]string{"v": text}, map[string][]string{"v": {text}}} {
				whole, _ := yaml.Marshal(object)
				filled, err := envsubst.Eval(string(whole), func(name string) (string, bool) { return map[string]string{"A": value}[name], true })
				var want []byte
				if err == nil {
					want, err = yaml.YAMLToJSON([]byte(filled))
				}
				built := substitute(t, object, value)
				got, _ := built.Root.MarshalJSON()
				if diag.HasError(built.Findings) != (err != nil) || err == nil && string(got) != string(want) {
					t.Errorf("%q in %s: got %s and %v, want %s and %v", value, whole, got, built.Findings, want, err)
				}
			}
		}
	}
}

func TestAnUnreadableVariableInALongTextIsNamedByItsLine(t *testing.T) {
	for text, want := range map[string]string{"${A": "in this text", "${A}\n\n${a.b}\n${c\n": "in line 3 of this text"} {
		if found := substitute(t, map[string]string{"v": text}, "a").Findings; len(found) != 1 || !strings.Contains(found[0].Message, want) {
			t.Errorf("%q: got %v, want %q", text, found, want)
		}
	}
}

func TestSubstitutionThatExplodesIsRefused(t *testing.T) {
	text := strings.Repeat("${A//a/", 6) + "${A}" + strings.Repeat("}", 6)
	if built := substitute(t, map[string]string{"v": text}, strings.Repeat("a", 1000)); !diag.HasError(built.Findings) {
		t.Errorf("got %v", built.Findings)
	}
}

func TestAVariableInASecretIsNotNamed(t *testing.T) {
	built := substitute(t, map[string]any{"kind": "Secret", "stringData": map[string]string{"password": "a${hunter2}"}}, "a")
	if len(built.Findings) != 1 || strings.Contains(built.Findings[0].Message, "hunter2") {
		t.Errorf("got %v", built.Findings)
	}
}

func FuzzSubstitute(f *testing.F) {
	for _, text := range []string{"${A}", "${B:=${A}}", "${A:1:2}", "${A//a/b}", "${A: -9}", "${", "${A%%*a}"} {
		f.Add(text, "a: b")
	}
	f.Fuzz(func(t *testing.T, text, value string) {
		if document(t, []string{value}).Root == nil {
			t.Skip("no manifest can hold this value")
		}
		built := substitute(t, map[string]any{text: text, "list": []string{text}}, value)
		var visit func(n *manifest.Node)
		visit = func(n *manifest.Node) {
			if n.Locate().Span.Line == 0 {
				t.Errorf("%q has no origin", n.Text)
			}
			for _, child := range n.Children {
				visit(child)
			}
		}
		if built.Root != nil {
			visit(built.Root)
		}
	})
}

func TestCommonMetadataWinsOverAnObjectsOwn(t *testing.T) {
	const object = "metadata: {labels: {app: web, team: a}}"
	built := deploy.Built{Document: manifest.ReadAt([]byte(object), 1)}
	common := manifest.ReadAt([]byte("{labels: {team: b}, annotations: {note: c}}"), 1).Root
	want := manifest.ReadAt([]byte("metadata: {labels: {app: web, team: b}, annotations: {note: c}}"), 1).Root
	if got := withCommonMetadata(built, common).Root; !got.Equal(want) || !built.Root.Equal(manifest.ReadAt([]byte(object), 1).Root) {
		t.Errorf("got %v from %v", got.Value(), built.Root.Value())
	}
}

func TestAddressesOfOneRepository(t *testing.T) {
	for _, url := range []string{"git@example.com:Shop/web.git", "ssh://git@example.com:22/shop/web", "https://jane:token@example.com/shop/web.git/", "example.com/shop/web"} {
		if got := addressOf(url); got != "example.com/shop/web" {
			t.Errorf("%s: %s", url, got)
		}
	}
}
