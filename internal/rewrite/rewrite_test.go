package rewrite

import (
	"slices"
	"testing"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/rules"
)

func TestEdits(t *testing.T) {
	for _, c := range []struct {
		text string
		fix  rules.Fix
		want string
		safe bool
	}{
		{"a: yes # why", rules.Fix{Quote: true}, `a: "yes" # why`, true},
		{`{"a": 1.10}`, rules.Fix{Quote: true}, `{"a": "1.10"}`, true},
		{"a: &x 1", rules.Fix{Quote: true}, `a: &x "1"`, true},
		{"a: &x 1\nb: *x", rules.Fix{Quote: true}, "a: &x \"1\"\nb: *x", false},
		{"a: !!int 1", rules.Fix{Quote: true}, `a: !!int "1"`, false},
		{`a: !!int "1"`, rules.Fix{Quote: true}, `a: !!int "1"`, false},
		{"a:", rules.Fix{Text: "b"}, "a:", false},
		{"a: [b]", rules.Fix{Text: "b"}, "a: [b]", false},
		{"a: tcp", rules.Fix{Text: "TCP"}, "a: TCP", true},
		{"a: 'tcp'", rules.Fix{Text: "TCP"}, "a: 'TCP'", true},
		{`a: "tcp"`, rules.Fix{Text: "TCP"}, `a: "TCP"`, true},
		{"a: oN", rules.Fix{Text: "On"}, `a: "On"`, true},
		{"a: b", rules.Fix{Text: "<c>: 'd'"}, `a: "<c>: 'd'"`, true},
		{"a: 0.5", rules.Fix{Text: "500m"}, "a: 500m", true},
		{`{"a": 0.5}`, rules.Fix{Text: "500m"}, `{"a": "500m"}`, true},
		{`a: "80"`, rules.Fix{Text: "80", Bare: true}, "a: 80", true},
		{"a: |\n  tcp\nb: c", rules.Fix{Text: "TCP"}, "a: \"TCP\"\nb: c", false},
	} {
		document := manifest.ReadAt([]byte(c.text), 1)
		c.fix.Node, c.fix.Safe = document.Root.Get("a"), true
		edits, safe := Edits(document, &c.fix)
		got := c.text
		for _, edit := range slices.Backward(edits) {
			got = got[:edit.Start] + edit.Text + got[edit.End:]
		}
		if got != c.want || safe != c.safe {
			t.Errorf("%q: got %q, safe %t", c.text, got, safe)
		}
	}
}
