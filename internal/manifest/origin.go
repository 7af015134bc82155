package manifest

import (
	"cmp"

	"github.com/kubevet/kubevet/internal/diag"
)

// Tracer finds the text from which a tool, such as kustomize or Helm, made the values of a built document.
type Tracer interface {
	// Trace is given a key or a value of the document. It is called only for those that have a finding, from any
	// goroutine. The origin may itself lie in a built document.
	Trace(n *Node) Origin
}

// Origin is the text that supplied a value.
type Origin struct {
	// At is the text to change. It is a *Node wherever that text is YAML, so that fixes can be made there.
	At diag.Place
	// Related are the other texts that had a part in the value.
	Related []diag.Related
	// Unquoted is the origin for a finding that asks for quotes, where quotes at At would be lost on the way.
	Unquoted *Origin
	// Parts are the values that the text at At joins to other text. The At of each is a *Node.
	Parts []Origin
}

// Origin follows a node back through each build that made it. A node that was read from a file is its own origin.
func (n *Node) Origin() Origin {
	origin := Origin{At: n}
	for n != nil && n.Source != nil && n.Source.Tracer != nil {
		step := n.Source.Tracer.Trace(n)
		origin.At, origin.Unquoted = step.At, cmp.Or(origin.Unquoted, step.Unquoted)
		origin.Related, origin.Parts = append(origin.Related, step.Related...), append(origin.Parts, step.Parts...)
		n = NodeAt(step.At)
	}
	return origin
}

// Locate returns where a node's origin is written, or the zero Location for a node that has no source.
func (n *Node) Locate() diag.Location {
	switch {
	case n == nil || n.Source == nil:
		return diag.Location{}
	case n.Source.Tracer != nil:
		return n.Origin().At.Locate()
	}
	return n.Source.Locate(n.Source.Span(n))
}

// NodeAt returns the node that a place is, or nil if the place is only text.
func NodeAt(place diag.Place) *Node {
	n, _ := place.(*Node)
	return n
}

// Path makes a Document a diag.Source.
func (d *Document) Path() string { return d.File }

// Locate returns a span of the document as a place for a finding.
func (d *Document) Locate(span diag.Span) diag.Location { return diag.Location{Source: d, Span: span} }
