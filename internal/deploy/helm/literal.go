package helm

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"text/template/parse"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

const documentSeparator = "---"

// spelledOut finds a key or a scalar in its template with no run of helm. It answers only where the literal text around
// one spelling of the line's key, or of an item's dash, fits the document, and no action could have printed the line.
func (t *tracer) spelledOut(e *entry, n *manifest.Node) (at diag.Location, isFound bool) {
	if e == nil || t.isPackaged || t.template() == nil || e.value.Text == "" {
		return at, false
	}
	start, end := t.document.Range(n)
	lineStart, lineEnd := t.document.LineRange(int(n.Line))
	line, word := t.document.Text[lineStart:lineEnd], cmp.Or(e.key.Str(), "-")
	column := bytes.Index(line, []byte(word))
	if column < 0 || end > lineEnd {
		return at, false
	}
	fitting := t.fittingSpellings(word, lineStart+column)
	if len(fitting) != 1 || fitting[0] < column {
		return at, false
	}
	own := fitting[0] - column
	if !bytes.Equal(bytes.TrimRight(t.data()[own:own+lineLength(t.data()[own:])], "\r"), line) || t.mayBePrinted(e, string(line)) {
		return at, false
	}
	return t.locate(own+start-lineStart, own+end-lineStart), true
}

// fittingSpellings lists where the template's literal text has a word, and all around it what the document has around an index.
func (t *tracer) fittingSpellings(word string, inDocument int) (indexes []int) {
	for n := range descendants(t.template().body) {
		if text, isLiteral := n.(*parse.TextNode); isLiteral {
			start := int(text.Pos)
			for part := range bytes.SplitSeq(text.Text, []byte(documentSeparator)) {
				for _, at := range wordsAt(part, word) {
					before, after := bytes.TrimLeft(part[:at], " \r\n"), bytes.TrimRight(part[at:], " \r\n")
					if bytes.HasSuffix(t.document.Text[:inDocument], before) && bytes.HasPrefix(t.document.Text[inDocument:], after) {
						indexes = append(indexes, start+at)
					}
				}
				start += len(part) + len(documentSeparator)
			}
		}
	}
	return indexes
}

// mayBePrinted tells a line that an action could have taken from its own text, a helper, a file or the values.
func (t *tracer) mayBePrinted(e *entry, line string) bool {
	words, text := []string{cmp.Or(e.key.Str(), e.value.Text), e.value.Text}, strings.TrimSpace(line)
	printers := slices.DeleteFunc(slices.Collect(descendants(t.template().body)), func(n parse.Node) bool {
		return !t.mayPrintLines(n, strings.Index(line, text))
	})
	isSpeltIn := func(n parse.Node) bool { return strings.Contains(n.String(), words[0]) }
	isSpeltInHelper := func(f file) bool {
		return f.isTemplate() && f.template() != nil &&
			slices.ContainsFunc(words, func(word string) bool { return len(f.template().spelling(f.content, word)) > 0 })
	}
	return len(printers) > 0 && (slices.ContainsFunc(printers, isSpeltIn) || t.job.mentions(".Files") ||
		t.valueIndex().byText[e.value.Text] != nil || holds(t.job.values(), text) || t.job.chart.hasFile(isSpeltInHelper))
}

// mayPrintLines is false for an action that indents its output further, or that only gives a key its value.
func (t *tracer) mayPrintLines(n parse.Node, indentation int) bool {
	switch n := n.(type) {
	case *parse.TemplateNode:
	case *parse.ActionNode:
		if len(n.Pipe.Decl) > 0 {
			return false
		}
		if last := n.Pipe.Cmds[len(n.Pipe.Cmds)-1]; function(last) == "nindent" && len(last.Args) > 1 {
			width, isWrittenOut := last.Args[1].(*parse.NumberNode)
			return !isWrittenOut || width.Int64 <= int64(indentation)
		}
	default:
		return false
	}
	before := t.data()[:n.Position()]
	before, _, _ = bytes.Cut(before[bytes.LastIndexByte(before, '\n')+1:], []byte("{{"))
	return !bytes.Contains(before, []byte(": "))
}

// wordsAt lists where a text has a word that is not part of a longer one.
func wordsAt(text []byte, word string) (indexes []int) {
	for at := 0; bytes.Contains(text[at:], []byte(word)); at += len(word) {
		if at += bytes.Index(text[at:], []byte(word)); !isWordAt(text, at-1) && !isWordAt(text, at+len(word)) {
			indexes = append(indexes, at)
		}
	}
	return indexes
}
