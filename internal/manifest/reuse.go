package manifest

import (
	"hash/maphash"

	"github.com/kubevet/kubevet/internal/memo"
)

// shortestReused is the size from which a text is worth looking up. A CRD is read for its schema, for each build that
// has it and to be judged, often in several copies, and copying its tree takes a tenth of the time that parsing does.
const shortestReused = 16 << 10

var (
	textSeed = maphash.MakeSeed()
	// parsedTexts is keyed by a hash of the text.
	parsedTexts = memo.Map[uint64, *memo.Weak[Document]]{Limit: 1 << 12}
)

// parseOrReuse is parseSeparated, unless a sound document with the same text is still in memory.
func (d *Document) parseOrReuse() {
	if len(d.Text) < shortestReused || d.start.column != 1 {
		d.parseSeparated()
		return
	}
	isParsed := false
	earlier := parsedTexts.Get(maphash.Bytes(textSeed, d.Text), func(uint64) *memo.Weak[Document] { return new(memo.Weak[Document]) })
	twin := earlier.Get(func() (*Document, bool) {
		d.parseSeparated()
		isParsed = true
		return d, len(d.Problems)+len(d.Warnings) == 0 && d.Root != nil && d.Root.Kind == Map && d.nodeCount > 0
	})
	if !isParsed {
		c := copier{into: d, lines: int32(d.start.line - twin.start.line), nodes: make([]Node, twin.nodeCount), slots: make([]*Node, twin.nodeCount)}
		d.Root, d.nodeCount = c.copy(twin.Root), twin.nodeCount
	}
}

// copier moves a tree that has no alias to another document.
type copier struct {
	into  *Document
	lines int32
	nodes []Node
	slots []*Node
}

func (c *copier) copy(from *Node) *Node {
	n, count := &c.nodes[0], len(from.Children)
	*n, c.nodes = *from, c.nodes[1:]
	if n.Source, n.Line = c.into, n.Line+c.lines; count > 0 {
		n.Children, c.slots = c.slots[:count:count], c.slots[count:]
	}
	for i, child := range from.Children {
		n.Children[i] = c.copy(child)
	}
	return n
}
