package kustomize

import (
	"testing"

	"github.com/kubevet/kubevet/internal/manifest"
)

func TestPatches(t *testing.T) {
	parse := func(text string) *manifest.Node { return manifest.ReadAt([]byte(text), 1).Root }
	const base = "{metadata: {}, a: {b: 1}, list: [{name: p, v: 1}, {name: q}], plain: [1]}"
	for _, c := range []struct{ patch, field, want string }{
		{"{a: {c: 2}}", "a", "{b: 1, c: 2}"},
		{"{a: {b: null}}", "a", "{}"},
		{"{a: {$patch: replace, c: 2}}", "a", "{c: 2}"},
		{"{list: [{name: r}, {name: p, w: 2}]}", "list", "[{name: p, v: 1, w: 2}, {name: q}, {name: r}]"},
		{"{list: [{name: p, $patch: delete}]}", "list", "[{name: q}]"},
		{"{plain: [2]}", "plain", "[2]"},
		{"[{op: add, path: /plain/-, value: 2}]", "plain", "[1, 2]"},
		{"[{op: remove, path: /absent}]", "plain", "[1]"},
	} {
		if got := (patch{body: parse(c.patch)}).apply(parse(base)).Get(c.field); !got.Equal(parse(c.want)) {
			t.Errorf("%s: got %v, want %s", c.patch, got.Value(), c.want)
		}
	}
}
