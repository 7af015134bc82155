package manifest

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// parseYAML parses Text from an index on.
func (d *Document) parseYAML(from int) {
	if bytes.HasPrefix(d.Text[from:], []byte(utf8BOM)) {
		from += len(utf8BOM) // Left by joining files; the parser passes over it without counting a column.
	}
	if from == len(d.Text) {
		return
	}
	c := converter{doc: d, lines: d.parserLines(from)}
	text := d.Text[from:]
	if !utf8.Valid(text) {
		if d.Encoding == UTF8WithBOM { // After the mark kubectl no longer replaces bad bytes, even in a comment.
			d.report(cause{RuleEncoding, "this byte is not UTF-8", "save the file as UTF-8"}, d.characterAt(from+invalidIndex(text)))
			return
		}
		c.damaged = true
		text = []byte(string(bytes.Runes(text))) // One U+FFFD for each bad byte keeps the columns.
	}
	var source io.Reader = bytes.NewReader(text)
	if text[len(text)-1] != '\n' {
		source = io.MultiReader(source, strings.NewReader("\n")) // As kubectl does; a block scalar keeps it.
	}

	loader, _ := yaml.NewLoader(source) // Only an option can fail.
	var tree yaml.Node
	if err := loader.Load(&tree); errors.Is(err, io.EOF) {
		return
	} else if err != nil {
		d.report(d.syntaxFault(err, c.lines))
		return
	}
	d.Root = c.convertDocument(tree.Content[0])
	d.checkRemainder(loader, c.lines)
}

// checkRemainder reports what follows the end of the first YAML document in a piece, since kubectl reads no further.
func (d *Document) checkRemainder(loader *yaml.Loader, lines parserLines) {
	var rest yaml.Node
	err := loader.Load(&rest)
	for err == nil && rest.Content[0].Tag == "!!null" {
		err = loader.Load(&rest)
	}
	if errors.Is(err, io.EOF) {
		return
	}
	line, column := rest.Line, rest.Column
	if fault, ok := errors.AsType[*yaml.LoadError](err); ok {
		line, column = fault.Mark.Line, fault.Mark.Column
	}
	start := d.Index(lines.locate(line, column))
	help := "start a new document with a --- line, or indent this to match the document's first line"
	if start > 0 && d.Text[start-1] == '\r' {
		help = "save the file with LF or CRLF line endings: kubectl does not end a line at CR"
	}
	d.report(cause{RuleDroppedContent, "the document has ended before this, and kubectl ignores everything from here to the next --- line", help},
		d.characterAt(start))
}

func invalidIndex(text []byte) int {
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size == 1 {
			return i
		}
		i += size
	}
	return -1
}

// parserLines turns the parser's lines and columns into the file's.
type parserLines struct {
	first position
	// others is where each later line starts. It is kept only for text with U+0085, U+2028 or U+2029,
	// which end a line for the parser and not for an editor.
	others []position
}

func (d *Document) parserLines(from int) parserLines {
	lines := parserLines{first: d.start.after(d.Text[:from], d.Encoding)}
	text := d.Text[from:]
	if !bytes.Contains(text, []byte("\u0085")) && !bytes.Contains(text, []byte("\u2028")) && !bytes.Contains(text, []byte("\u2029")) {
		return lines
	}
	for at := lines.first; len(text) > 0; {
		length := lineLength(text)
		_, size := utf8.DecodeRune(text[length:])
		if bytes.HasPrefix(text[length:], []byte("\r\n")) {
			size = 2
		}
		at, text = at.after(text[:length+size], d.Encoding), text[length+size:]
		lines.others = append(lines.others, at)
	}
	return lines
}

func (p *parserLines) locate(line, column int) (fileLine, fileColumn int) {
	switch {
	case line <= 1:
		return p.first.line, p.first.column + max(column-1, 0)
	case p.others == nil:
		return p.first.line + line - 1, column
	}
	start := p.others[min(line-2, len(p.others)-1)]
	return start.line, start.column + column - 1
}
