package schemas

import (
	"strings"
	"testing"
)

const widgetBundle = `{"formatVersion": 1,
	"kinds": {"a.io/v1/W": {"apiVersion": "a.io/v1", "kind": "W", "type": "w", "scope": "cluster"}},
	"types": {"w": {"type": "object", "properties": {"child": {"$ref": "w"}}}}}`

func TestDecodeRefuses(t *testing.T) {
	changed := func(from, to string) string { return strings.Replace(widgetBundle, from, to, 1) }
	for _, c := range []struct{ text, want string }{
		{widgetBundle + " junk", "more text follows"},
		{widgetBundle + widgetBundle, "more text follows"},
		{widgetBundle + "}", "more text follows"},
		{widgetBundle[:50], "not a bundle"},
		{"null", "formatVersion must be 1"},
		{changed(`1,`, `2, "new": 1,`), "upgrade kubevet"},
		{changed(`1,`, `1, "kubernetesVersion": "new",`), "not a version"},
		{changed(`"properties"`, `"propertys"`), "propertys"},
		{changed(`"kind": "W"`, `"kind": "X"`), "describes"},
		{changed(`"type": "w"`, `"type": "x"`), "which the bundle lacks"},
		{changed(`"cluster"`, `"global"`), "scope"},
		{changed(`{"$ref": "w"}`, `{"$ref": "x"}`), "not defined"},
		{changed(`{"$ref": "w"}`, `null`), "null in place"},
		{changed(`"type": "object"`, `"anyOf": [{"$ref": "w"}]`), "circle"},
	} {
		if _, err := Decode([]byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\ngot %v, want %q", c.text, err, c.want)
		}
	}
}

func TestMergeKeepsTheLater(t *testing.T) {
	first, err := Decode([]byte(widgetBundle))
	if err != nil {
		t.Fatal(err)
	}
	later := Kind{APIVersion: "a.io/v1", Kind: "W", Type: "w", Scope: Namespaced}
	merged := Merge(mustBuiltin(t, "1.30"), first, NewBundle(Contents{Kinds: []Kind{later}}))
	if got, _ := merged.Kind("a.io/v1", "W"); got != later || merged.Version() != "1.30" || merged.Type("core.v1.Pod") == nil {
		t.Errorf("merged into version %q with %+v", merged.Version(), got)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(widgetBundle))
	f.Fuzz(func(t *testing.T, data []byte) {
		b, err := Decode(data)
		if err != nil {
			return
		}
		text, err := b.Encode()
		if err != nil {
			t.Fatal(err)
		}
		again, err := Decode(text)
		if err != nil {
			t.Fatal(err)
		}
		first, _ := b.Digest()
		if second, _ := again.Digest(); first != second {
			t.Errorf("the digest changed from %s to %s", first, second)
		}
	})
}
