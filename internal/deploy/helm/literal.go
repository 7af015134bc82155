package helm

import (
	"bytes"
	"text/template/parse"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// spelledOut finds a key or a scalar in its template with no run of helm. That is sure only where one stretch of the
// template's literal text fits the lines around it best, and nothing else in the release could have written the line's value.
func (t *tracer) spelledOut(e *entry, n *manifest.Node) (at diag.Location, isFound bool) {
	if e == nil || t.isPackaged || t.template() == nil || e.value.Text == "" {
		return at, false
	}
	start, end := t.document.Range(n)
	lineStart, lineEnd := t.document.LineRange(int(n.Line))
	line, fitting, longest := t.document.Text[lineStart:lineEnd], -1, 0
	for _, spelling := range wordsAt(t.data(), e.value.Text) {
		own := bytes.LastIndexByte(t.data()[:spelling], '\n') + 1
		if !bytes.Equal(bytes.TrimRight(t.data()[own:own+lineLength(t.data()[own:])], "\r"), line) {
			return at, false
		}
		if length := t.literalFit(spelling, lineStart+spelling-own); length > longest {
			fitting, longest = own, length
		} else if length == longest {
			fitting = -1
		}
	}
	if fitting < 0 || end > lineEnd || t.mayComeFromElsewhere(e, string(bytes.TrimSpace(line))) {
		return at, false
	}
	return t.locate(fitting+start-lineStart, fitting+end-lineStart), true
}

// literalFit measures the literal text around an index of the template. It is 0 unless all of that text is also around
// an index of the document.
func (t *tracer) literalFit(inTemplate, inDocument int) int {
	for n := range descendants(t.template().body) {
		text, isLiteral := n.(*parse.TextNode)
		if !isLiteral || inTemplate < int(text.Pos) || inTemplate >= int(text.Pos)+len(text.Text) {
			continue
		}
		before := text.Text[:inTemplate-int(text.Pos)]
		if separator := bytes.LastIndex(before, []byte("---")); separator >= 0 {
			before = before[separator+len("---"):]
		}
		after, _, _ := bytes.Cut(text.Text[inTemplate-int(text.Pos):], []byte("\n---"))
		before, after = bytes.TrimLeft(before, " \r\n"), bytes.TrimRight(after, " \r\n")
		if bytes.HasSuffix(t.document.Text[:inDocument], before) && bytes.HasPrefix(t.document.Text[inDocument:], after) {
			return len(before) + len(after)
		}
	}
	return 0
}

func (t *tracer) mayComeFromElsewhere(e *entry, line string) bool {
	isHelperWithValue := func(f file) bool {
		return f.isTemplate() && f.template() != nil && len(f.template().spelling(f.content, e.value.Text)) > 0
	}
	return t.valueIndex().byText[e.value.Text] != nil || holds(t.job.values(), line) || t.job.chart.hasFile(isHelperWithValue)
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
