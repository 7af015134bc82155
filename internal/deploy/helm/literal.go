package helm

import (
	"bytes"
	"slices"
	"text/template/parse"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// spelledOut finds a key or a scalar in its template with no run of helm. It answers only where the literal text around
// one spelling of the key fits the document, and nothing else in the release could have written the line.
func (t *tracer) spelledOut(e *entry, n *manifest.Node) (at diag.Location, isFound bool) {
	if e == nil || e.key == nil || t.isPackaged || t.template() == nil || e.key.Text == "" || e.value.Text == "" || e.key.Line != e.value.Line {
		return at, false
	}
	start, end := t.document.Range(n)
	keyStart, _ := t.document.Range(e.key)
	lineStart, lineEnd := t.document.LineRange(int(n.Line))
	line := t.document.Text[lineStart:lineEnd]
	fitting := slices.DeleteFunc(wordsAt(t.data(), e.key.Text), func(spelling int) bool { return !t.fits(spelling, keyStart) })
	if len(fitting) != 1 || end > lineEnd {
		return at, false
	}
	own := fitting[0] - (keyStart - lineStart)
	if own < 0 || !bytes.Equal(bytes.TrimRight(t.data()[own:own+lineLength(t.data()[own:])], "\r"), line) || t.mayComeFromElsewhere(e, string(bytes.TrimSpace(line))) {
		return at, false
	}
	return t.locate(own+start-lineStart, own+end-lineStart), true
}

// fits tells whether all the literal text around an index of the template is also around an index of the document.
func (t *tracer) fits(inTemplate, inDocument int) bool {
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
		return bytes.HasSuffix(t.document.Text[:inDocument], before) && bytes.HasPrefix(t.document.Text[inDocument:], after)
	}
	return inTemplate > 0 && t.data()[inTemplate-1] != '.' // An action may print any word in it but a field's name.
}

func (t *tracer) mayComeFromElsewhere(e *entry, line string) bool {
	spells := func(f file, word string) bool { return len(f.template().spelling(f.content, word)) > 0 }
	isHelperWithEntry := func(f file) bool {
		return f.isTemplate() && f.template() != nil && (spells(f, e.value.Text) || spells(f, e.key.Text))
	}
	return t.valueIndex().byText[e.value.Text] != nil || holds(t.job.values(), line) || t.job.mentions(".Files") || t.job.chart.hasFile(isHelperWithEntry)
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
