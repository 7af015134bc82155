package manifest

import (
	"hash/maphash"
	"slices"
	"strings"
	"testing"
)

func TestALargeTextIsPlacedInEachFileThatHasIt(t *testing.T) {
	large := "filler: " + strings.Repeat("a", shortestReused) + "\nlist:\n  - {key: value}\n"
	for name, text := range map[string]string{"sound": large, "alias": large + "a: &a [1]\nb: *a\n", "repeated key": large + "list: []\n"} {
		first := slices.Collect(ReadFile("first.yaml", []byte("a: 1\n---\n"+text)))[1]
		second := slices.Collect(ReadFile("second.yaml", []byte("a: 1\n\n\n---\n"+text)))[1]
		if !first.Root.Equal(second.Root) || len(first.Problems) != len(second.Problems) {
			t.Errorf("%s: the two readings differ", name)
		}
		for line, d := range map[int]*Document{3: first, 5: second} {
			eachNode(d.Root, func(n *Node) {
				if n.Source != d || n.Text == "filler" && d.Span(n).Line != line {
					t.Errorf("%s: a node is at %v of another document, or not on line %d", name, d.Span(n), line)
				}
			})
		}
	}
}

func TestDigestTellsEveryDifferenceButLayout(t *testing.T) {
	seed := maphash.MakeSeed()
	digestOf := func(text string) uint64 { return ReadAt([]byte(text), 1).Root.Digest(seed) }
	seen := map[uint64]string{}
	for _, text := range []string{"a: 1", `a: "1"`, "a: 01", "a: [1]", "a: [[1]]", "a: [1, 1]", "a: [1, 2]", "a: [2, 1]", "a: {1: 2}", "a: []", "a: {}", "a:", "b: 1"} {
		if other, isSeen := seen[digestOf(text)]; isSeen {
			t.Errorf("%q and %q have one digest", text, other)
		}
		seen[digestOf(text)] = text
	}
	if digestOf("a:\n  b: 1") != digestOf("# note\na:\n      b:   1") {
		t.Error("layout changes the digest")
	}
}
