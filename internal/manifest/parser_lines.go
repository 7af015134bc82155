package manifest

import (
	"bytes"
	"unicode/utf8"
)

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
	if !hasUnicodeBreak(text) {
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

func hasUnicodeBreak(text []byte) bool {
	return bytes.Contains(text, []byte("\u0085")) || bytes.Contains(text, []byte("\u2028")) || bytes.Contains(text, []byte("\u2029"))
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
