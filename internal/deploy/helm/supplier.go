package helm

import (
	"bytes"
	"slices"
	"strings"
	"text/template/parse"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// valueIndex is the values that the templates of one chart see.
type valueIndex struct {
	entries []*entry
	paths   []valuePath
	// byText finds the entries that have a text as their key or their value.
	byText map[string][]int
}

func (t *tracer) valueIndex() *valueIndex {
	return t.scopes.Get(t.job.values().Get(t.scope...), func(root *manifest.Node) *valueIndex {
		x := &valueIndex{entries: entriesOf(root), byText: map[string][]int{}}
		for i, e := range x.entries {
			x.paths = append(x.paths, e.path())
			for _, text := range slices.Compact([]string{e.key.Str(), textOf(e.value)}) {
				x.byText[text] = append(x.byText[text], i)
			}
		}
		return x
	})
}

// textOf is "" for a null, however that is spelt.
func textOf(n *manifest.Node) string {
	if n.Kind == manifest.Null {
		return ""
	}
	return n.Text
}

// withValues adds the values that supplied a key or a scalar to its origin in a template. One that was taken over
// as it is written becomes the text to change.
func (t *tracer) withValues(origin manifest.Origin, e *entry, n *manifest.Node, written extent) manifest.Origin {
	suppliers, isExplained := t.namedSuppliers(e, n, written)
	isExplained = isExplained || t.probes.Load() >= maxProbes
	if !isExplained {
		suppliers = deduplicate(append(suppliers, t.confirmValues(e, n, written)...))
	}
	if !isExplained && len(suppliers) == 0 {
		if texts := t.confirmHelperTexts(e, n); len(texts) == 1 {
			return manifest.Origin{At: texts[0], Related: []diag.Related{{At: origin.At, Message: "it is included here"}}}
		}
	}
	suppliers = slices.DeleteFunc(suppliers, func(s *manifest.Node) bool { return !isWritten(s) })
	if len(suppliers) == 1 {
		if at := takenOver(suppliers[0], n); at != nil {
			inValues := manifest.Origin{At: at, Related: []diag.Related{printedBy(origin.At)}}
			if n.Kind != manifest.String && !written.isPartOfPrinted() {
				inValues.Unquoted = &manifest.Origin{At: origin.At, Related: []diag.Related{suppliedBy(at)}}
			}
			return inValues
		}
	}
	for _, supplier := range slices.Backward(suppliers) {
		origin.Parts = append(origin.Parts, manifest.Origin{At: supplier, Related: []diag.Related{printedBy(origin.At)}})
		origin.Related = slices.Insert(origin.Related, 0, suppliedBy(supplier))
	}
	return origin
}

func suppliedBy(at diag.Place) diag.Related {
	return diag.Related{At: at, Message: "this value supplies it"}
}

func printedBy(at diag.Place) diag.Related {
	return diag.Related{At: at, Message: "this template prints it"}
}

// takenOver gives the place of a rendered text in the value that supplied it, or nil if the template changed it.
func takenOver(supplier, n *manifest.Node) diag.Place {
	if supplier.Equal(n) || n.Kind == manifest.String && supplier.Text == n.Text {
		return supplier
	}
	if d := supplier.Source; supplier.Style == manifest.BlockScalar && d.Tracer == nil && n.Text != "" { // It holds YAML for tpl.
		start, end := d.Range(supplier)
		if text := d.Text[start:end]; bytes.Count(text, []byte(n.Text)) == 1 {
			start += bytes.Index(text, []byte(n.Text))
			return d.Locate(d.SpanOf(start, start+len(n.Text)))
		}
	}
	return nil
}

// isPartOfPrinted tells a value that toYaml wrote with its key or its dash, and so with the quotes that it needs.
func (e extent) isPartOfPrinted() bool {
	return slices.ContainsFunc(e.segments, func(s *segment) bool {
		return s.kind == printed && s.start < e.start && len(bytes.TrimSpace(e.text[s.start:e.start])) > 0
	})
}

// namedSuppliers finds the values that the actions in a key or a scalar name, and that hold the very text which was
// printed. If that explains all of it, no further run of helm is needed.
func (t *tracer) namedSuppliers(e *entry, n *manifest.Node, written extent) (found []*manifest.Node, isExplained bool) {
	isExplained = written.sourceMap != nil
	for _, s := range written.segments {
		if s.kind != printed {
			continue
		}
		text := textOf(n)
		if s.start >= written.start && s.end <= written.end {
			text = strings.Trim(string(written.text[s.start:s.end]), "\"' \n")
		}
		if supplier := t.valueIndex().supplierOf(written.sourceMap, s, t.valueIndex().named(s.reads(), text, e.path(), n == e.key)); supplier != nil {
			found = append(found, supplier)
		} else if text != "" && !s.printsOnlyBuiltins() && !t.valueIndex().isKeyInRange(s.reads(), text) {
			isExplained = false
		}
	}
	return deduplicate(found), isExplained
}

// supplierOf chooses among the values that an action may have printed. If it has printed their text once for each,
// and they are in the items of a list, it took them in their order.
func (x *valueIndex) supplierOf(m *sourceMap, s *segment, named []*manifest.Node) *manifest.Node {
	if len(named) == 1 {
		return named[0]
	}
	if len(named) == 0 || !x.differInIndexesOnly(named) {
		return nil
	}
	alike := slices.DeleteFunc(slices.Clone(m.segments), func(other *segment) bool {
		return other.node != s.node || !bytes.Equal(m.text[other.start:other.end], m.text[s.start:s.end])
	})
	if len(alike) != len(named) || !printsAsItIs(s.node) {
		return nil
	}
	return named[slices.Index(alike, s)]
}

func (x *valueIndex) differInIndexesOnly(values []*manifest.Node) bool {
	var first valuePath
	for _, i := range x.byText[textOf(values[0])] {
		switch {
		case !slices.Contains(values, x.entries[i].value):
		case first == nil:
			first = x.paths[i]
		case !slices.EqualFunc(first, x.paths[i], func(a, b string) bool { return a == b || isIndex(a) && isIndex(b) }):
			return false
		}
	}
	return first != nil
}

// printsAsItIs tells an action that prints one value, and does no more than quote it.
func printsAsItIs(n parse.Node) bool {
	action, isAction := n.(*parse.ActionNode)
	return isAction && len(action.Pipe.Cmds[0].Args) == 1 && callsOnly(action.Pipe.Cmds[1:], "quote", "squote")
}

// isKeyInRange tells a text that is the key of a map which an action ranges over, and so comes from no value.
func (x *valueIndex) isKeyInRange(reads []valuePath, text string) bool {
	return len(reads) == 1 && slices.ContainsFunc(x.byText[text], func(i int) bool {
		rest, isInside := reads[0].remainder(x.paths[i])
		return isInside && len(rest) == 0 && reads[0][len(reads[0])-1] == anyKey && x.entries[i].key.Str() == text
	})
}

// named lists the keys or values with a text that an action reads. One inside what it reads must also have the same
// path from there as the rendered one has.
func (x *valueIndex) named(reads []valuePath, text string, rendered valuePath, isKey bool) []*manifest.Node {
	var found []*manifest.Node
	for _, i := range x.byText[text] {
		n := x.entries[i].value
		if isKey && x.entries[i].key.Str() == text {
			n = x.entries[i].key
		}
		isRead := func(read valuePath) bool {
			rest, isInside := read.remainder(x.paths[i])
			return isInside && rest.commonSuffix(rendered) == len(rest)
		}
		if textOf(n) == text && len(n.Children) == 0 && slices.ContainsFunc(reads, isRead) {
			found = append(found, n)
		}
	}
	return deduplicate(found)
}

// valuesOnLine gives the values that were printed as they are on a line that is not YAML.
func (t *tracer) valuesOnLine(line extent) []diag.Related {
	var related []diag.Related
	for _, s := range line.segments {
		if s.kind != printed {
			continue
		}
		if named := t.valueIndex().named(s.reads(), string(line.text[s.start:s.end]), nil, false); len(named) == 1 && isWritten(named[0]) {
			related = append(related, suppliedBy(t.job.withoutSecretExcerpt(named[0])))
		}
	}
	return related
}

func deduplicate(nodes []*manifest.Node) []*manifest.Node {
	seen := map[*manifest.Node]bool{}
	return slices.DeleteFunc(nodes, func(n *manifest.Node) bool {
		isRepeat := seen[n]
		seen[n] = true
		return isRepeat
	})
}
