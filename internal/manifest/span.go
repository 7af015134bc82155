package manifest

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/kubevet/kubevet/internal/diag"
)

const blanks = " \t\r\n"

// Span returns where a node of this document is written. A node with no source gives the zero Span.
//
// A scalar's span has its quotes or block header, and not its anchor or tag. An absent value's is empty.
// A short flow list or map is spanned whole; any other stands for itself by its first key, dash or bracket.
func (d *Document) Span(n *Node) diag.Span {
	if n == nil || n.Line == 0 {
		return diag.Span{}
	}
	return d.SpanOf(d.Range(n))
}

// Range returns a node's span as indexes of Text.
func (d *Document) Range(n *Node) (start, end int) {
	start = d.Index(int(n.Line), int(n.Column))
	if n.Kind < List && n.Style == Plain && n.visibleLength() == 0 {
		return start, start + propertiesLength(d.Text[start:])
	}
	start = skipProperties(d.Text, start)
	text := d.Text[start:]
	switch {
	case n.Style == Flow:
		return start, start + flowLength(text)
	case n.Kind == Map && len(n.Children) > 0 && d.starts(n.Children[0], start):
		return d.Range(n.Children[0])
	case n.Kind >= List || bytes.HasPrefix(text, []byte("*")):
		return start, start + wordLength(text, ",]}:")
	case n.Style == SingleQuoted || n.Style == DoubleQuoted:
		return start, start + quotedLength(text)
	case n.Style == BlockScalar:
		return start, start + blockLength(text, n.visibleLength())
	}
	return start, start + plainLength(text, n.visibleLength())
}

func (d *Document) starts(n *Node, index int) bool {
	return skipProperties(d.Text, d.Index(int(n.Line), int(n.Column))) == index
}

// IsFolded tells a block scalar that is written after ">".
func (n *Node) IsFolded() bool {
	if n.Style != BlockScalar || n.Source == nil {
		return false
	}
	start, _ := n.Source.Range(n)
	return bytes.HasPrefix(n.Source.Text[start:], []byte(">"))
}

// isBlank reports whether YAML takes r for white space or a line break.
func isBlank(r rune) bool { return r == ' ' || r == '\t' || isBreak(r) }

func isBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// visibleLength counts the characters of a scalar's spelling that are not blank. Folding and
// indentation change only blanks, so a plain or block scalar ends after that many in the source.
func (n *Node) visibleLength() int {
	if n.Kind == String && n.bits != 0 {
		return int(n.bits)
	}
	return countVisible(n.Text)
}

func countVisible(text string) int {
	count := 0
	for _, r := range text {
		if !isBlank(r) {
			count++
		}
	}
	return count
}

func plainLength(text []byte, visible int) int {
	i := 0
	for visible > 0 && i < len(text) {
		r, size := utf8.DecodeRune(text[i:])
		i += size
		if !isBlank(r) {
			visible--
		}
	}
	return i
}

func blockLength(text []byte, visible int) int {
	if visible == 0 {
		return wordLength(text, "#")
	}
	header := lineLength(text)
	return header + plainLength(text[header:], visible)
}

func quotedLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[0] == '"' && text[i] == '\\', text[0] == '\'' && bytes.HasPrefix(text[i:], []byte("''")):
			i++
		case text[i] == text[0]:
			return i + 1
		}
	}
	return len(text)
}

// flowLength reaches the closing bracket if that is near and on the same line, and else the opening one.
func flowLength(text []byte) int {
	text = text[:min(len(text), landmarkGap)]
	text = text[:lineLength(text)]
	if len(text) == 0 || text[0] != '[' && text[0] != '{' {
		return wordLength(text, ",]}:") // A lone pair in a flow list has no brackets.
	}
	for i, depth := 0, 0; i < len(text); i++ {
		switch text[i] {
		case '"', '\'':
			i += quotedLength(text[i:]) - 1
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return 1
}

func lineLength(text []byte) int { return lengthUntil(text, isBreak) }

func wordLength(text []byte, stops string) int {
	return lengthUntil(text, func(r rune) bool { return isBlank(r) || strings.ContainsRune(stops, r) })
}

func lengthUntil(text []byte, stop func(rune) bool) int {
	if i := bytes.IndexFunc(text, stop); i >= 0 {
		return i
	}
	return len(text)
}

// propertiesLength measures the anchor or tag that text starts with, if any.
func propertiesLength(text []byte) int {
	if len(text) == 0 || text[0] != '&' && text[0] != '!' {
		return 0
	}
	if bytes.HasPrefix(text, []byte("!<")) {
		return wordLength(text, "")
	}
	return wordLength(text, ",]}")
}

// skipProperties moves an index past anchors and tags, and the blanks and comments that follow them.
func skipProperties(text []byte, i int) int {
	for length := propertiesLength(text[i:]); length > 0; length = propertiesLength(text[i:]) {
		i = skipComments(text, i+length)
	}
	return i
}

// skipComments moves an index past blanks and comments.
func skipComments(text []byte, i int) int {
	for {
		i += lengthUntil(text[i:], func(r rune) bool { return !isBlank(r) })
		if i == len(text) || text[i] != '#' {
			return i
		}
		i += lineLength(text[i:])
	}
}
