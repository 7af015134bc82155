package manifest

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/kubevet/kubevet/internal/diag"
)

// ReadEmbedded parses the YAML inside a string, such as an inline patch. Its nodes and problems lead to their own
// lines in the outer file, or to the whole string where folding or escapes have rearranged the text.
func ReadEmbedded(outer *Node) []*Document {
	var documents []*Document
	for d := range Read([]byte(outer.Text)) {
		embed(d, outer).place(d.Problems, d.Warnings)
		documents = append(documents, d)
	}
	return documents
}

// ReadEmbeddedValue gives the first value in a string, or else the problems that keep it from being read. It places no
// others, as tracing a built string may take runs of helm.
func ReadEmbeddedValue(outer *Node) (*Node, []diag.Finding) {
	for d := range Read([]byte(outer.Text)) {
		switch e := embed(d, outer); {
		case d.Root != nil:
			return d.Root, nil
		case len(d.Problems) > 0:
			e.place(d.Problems)
			return nil, d.Problems
		}
	}
	return nil, nil
}

// embedding ties a document to the string that holds it.
type embedding struct {
	outer *Node
	inner *Document
}

func embed(inner *Document, outer *Node) embedding {
	e := embedding{outer: outer, inner: inner}
	inner.Tracer = e
	return e
}

func (e embedding) place(lists ...[]diag.Finding) {
	for _, findings := range lists {
		for i, f := range findings {
			findings[i].At = e.locate(f.At.Locate().Span)
		}
	}
}

func (e embedding) Trace(n *Node) Origin {
	origin := e.outer.Origin()
	if moved := e.move(n, NodeAt(origin.At)); moved != nil {
		origin.At = moved
	}
	return origin
}

func (e embedding) locate(span diag.Span) diag.Place {
	written := NodeAt(e.outer.Origin().At)
	line, column, found := e.position(span.Line, span.Column, written)
	if !found {
		return e.outer
	}
	return written.Source.Locate(written.Source.characterAt(written.Source.Index(line, column)))
}

// move copies a node into the document of the written string. It returns nil if the node has no place there.
func (e embedding) move(n, written *Node) *Node {
	line, column, found := e.position(int(n.Line), int(n.Column), written)
	if !found {
		return nil
	}
	moved := *n
	moved.Source, moved.Line, moved.Column, moved.Children = written.Source, int32(line), int32(column), nil
	moved.Shared = n.Shared || written.Style != BlockScalar // Either way, a fix here could break other text.
	for _, child := range n.Children {
		moved.Children = append(moved.Children, cmp.Or(e.move(child, written), child))
	}
	return &moved
}

// position finds a place of the inner text in the outer file, if the line is written there as it is read.
func (e embedding) position(line, column int, written *Node) (outerLine, outerColumn int, found bool) {
	if written == nil || written.Source == nil || written.Kind != String {
		return 0, 0, false
	}
	from, to := e.inner.LineRange(line)
	wanted, d := string(e.inner.Text[from:to]), written.Source
	start, end := d.Range(written)
	if written.Style == BlockScalar {
		start, end = d.LineRange(d.positionOf(start).line + line)
	}
	offset := strings.LastIndex(string(d.Text[start:end]), wanted)
	if offset < 0 || strings.TrimSpace(wanted) == "" {
		return 0, 0, false
	}
	at := d.positionOf(start + offset)
	return at.line, at.column + min(column-1, utf8.RuneCountInString(wanted)), true
}
