package manifest

import (
	"errors"
	"io"
	"slices"
	"testing"

	"go.yaml.in/yaml/v4"
)

func sameTree(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && a.Style == b.Style && a.Tag == b.Tag && a.Value == b.Value && a.Anchor == b.Anchor &&
		a.Line == b.Line && a.Column == b.Column && slices.EqualFunc(a.Content, b.Content, sameTree)
}

// FuzzSharedLoader holds that whatever came before, a shared parser gives a text's own tree or none.
func FuzzSharedLoader(f *testing.F) {
	texts := []string{
		"a: 1\n", "---\na: &x [1,\n  2]\nb: *x", "c: *x\n", "a: |+\n  b\n\n# c\n", "  a: 1\nb: 2\n", "a: 1\n...\nb: 2\n", "a: 'b\n",
		"# only\n", "? a\n", "a:\r\n  - b\r\n", "a: 1\r---\rb: 2\n", "%YAML 1.1\n", "|\nb\n", "a: 1\n%TAG ! b\n",
	}
	for _, earlier := range texts {
		for _, text := range texts {
			f.Add([]byte(earlier), []byte(text))
		}
	}
	f.Fuzz(func(t *testing.T, earlier, text []byte) {
		loadShared(earlier)
		shared := loadShared(text)
		if shared == nil {
			return
		}
		loader, _ := yaml.NewLoader(terminated(text))
		var own, rest yaml.Node
		if err := loader.Load(&own); err != nil || !sameTree(own.Content[0], shared) {
			t.Fatalf("alone, the text gives another tree, or %v", err)
		}
		if err := loader.Load(&rest); !errors.Is(err, io.EOF) {
			t.Errorf("alone, the text has more after its document: %v", err)
		}
	})
}

func TestOrdinaryDocumentsShareAParser(t *testing.T) {
	for _, text := range []string{"a: 1\n", "---\n# c\na: [1]", "a:\r\n  - b\r\n"} {
		if loadShared([]byte(text)) == nil {
			t.Errorf("%q needs a parser of its own", text)
		}
	}
}
