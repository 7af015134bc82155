package manifest

import "hash/maphash"

// Digest is equal for two trees that have the same values, written the same way and in the same order.
func (n *Node) Digest(seed maphash.Seed) uint64 {
	type form struct {
		kind     Kind
		style    Style
		text     string
		children uint64
	}
	const oddMultiplier = 0x9E3779B97F4A7C15
	f := form{kind: n.Kind, style: n.Style, text: n.Text}
	for _, child := range n.Children {
		f.children = (f.children^child.Digest(seed))*oddMultiplier + 1
	}
	return maphash.Comparable(seed, f)
}
