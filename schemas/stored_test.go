package schemas

import (
	"strings"
	"testing"
)

func TestStoredDecodesOneKind(t *testing.T) {
	encoded, _ := NewBundle(Contents{
		Kinds: []Kind{{APIVersion: "a.io/v1", Kind: "A", Type: "a", Scope: Cluster}, {APIVersion: "a.io/v1", Kind: "B", Type: "b", Scope: Cluster}},
		Types: map[string]*Schema{"a": {Type: "object"}, "b": {Items: &Schema{Ref: "a"}}},
	}).Encode()
	text := string(encoded)
	for _, test := range []struct {
		name, text, kind string
		// types is how many are decoded, or 0 for an error.
		types int
	}{
		{"alone", text, "A", 1},
		{"with a reference", text, "B", 2},
		{"another layout", strings.ReplaceAll(text, "\n", "\r\n"), "A", 2},
		{"a broken type", strings.Replace(text, `"object"`, "1", 1), "A", 0},
		{"a newer format", strings.Replace(text, `"formatVersion": 1`, `"formatVersion": 2`, 1), "A", 0},
		{"a second value", text + text, "A", 0},
	} {
		b, err := OpenStored(test.text).With(test.kind)
		if (err != nil) != (test.types == 0) || err == nil && len(b.TypeNames()) != test.types {
			t.Errorf("%s: got %v, %v", test.name, b, err)
		}
	}
	if index := string(ReadIndex(strings.NewReader(text))); !strings.Contains(index, `"B"`) || strings.Contains(index, "object") {
		t.Errorf("index = %s", index)
	}
}
