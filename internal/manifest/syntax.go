package manifest

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// syntaxFault turns the parser's error into a plain cause at the text to change.
// The parser's own words are never shown, since some of them quote the input.
func (d *Document) syntaxFault(err error, lines parserLines) (cause, Span) {
	fault, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		fault = &yaml.LoadError{}
	}
	if i := bytes.IndexFunc(d.Text, isControl); i >= 0 {
		return controlCharacter(d.Text, i), d.characterAt(i)
	}
	at := d.Index(lines.locate(fault.Mark.Line, fault.Mark.Column))
	if strings.HasPrefix(fault.Message, "exceeded max depth") {
		return tooDeep(), d.characterAt(at)
	}
	if rest, ok := bytes.CutPrefix(bytes.TrimLeft(d.Text, blanks), []byte("{")); ok && bytes.HasPrefix(bytes.TrimLeft(rest, blanks), []byte(`"`)) {
		return d.jsonFault()
	}
	opened := at
	if fault.ContextMark.Line > 0 {
		opened = d.Index(lines.locate(fault.ContextMark.Line, fault.ContextMark.Column))
	}
	why, at := d.explain(fault.Message, at, opened)
	if i := d.falseSpaceNear(at); i >= 0 {
		r, _ := utf8.DecodeRune(d.Text[i:])
		why, at = falseSpace(r), i
	}
	return why, d.characterAt(at)
}

// explain words a parser's message. The parser stopped at one index, inside something that opened at another.
func (d *Document) explain(message string, stopped, opened int) (cause, int) {
	has := func(part string) bool { return strings.Contains(message, part) }
	syntax := func(message, help string) cause { return cause{RuleSyntax, message, help} }
	var next byte
	if stopped < len(d.Text) {
		next = d.Text[stopped]
	}
	switch {
	case has("tab character") || next == '\t':
		return syntax("a tab cannot indent YAML", "indent with spaces"), stopped
	case bytes.HasPrefix(d.Text[skipComments(d.Text, 0):], []byte("%")):
		return syntax("kubectl cannot read a % directive, because it cuts the file at --- first", "remove this line"), skipComments(d.Text, 0)
	case has("unknown anchor"):
		return syntax("what starts with * is an alias, and no anchor of that name comes before it in this document", quoteIt), stopped
	case has("alphabetic or numeric"):
		return badAnchorName(), opened
	case has("tag") || has("URI") || has("UTF-8 octet") || has("expected whitespace"):
		return syntax("what starts with ! is a YAML tag, and this one is not well formed", quoteIt), opened
	case has("cannot start any token"):
		return syntax("a value cannot start with this character", quoteIt), stopped
	case has("mapping values are not allowed"):
		return syntax("a colon and a space cannot stand here", "line this key up with the others of its map, or put the value in quotes"), stopped
	case has("sequence entries are not allowed"), has("mapping keys are not allowed"):
		return syntax("a list item or a key cannot start here", "start it on a line of its own, or put the value in quotes"), stopped
	case has("could not find expected ':'"):
		return syntax("this is in a map, but is not a key with a colon and a space after it", "add them, or indent the line if it continues a value"), opened
	case has("end of stream"), has("document indicator"):
		return syntax("this quote is never closed", ""), opened
	case has("escape"), has("hexadecimal"):
		return syntax("double quotes do not allow this escape", "write a backslash twice, or use single quotes"), stopped
	case has("',' or") && (next == 0 || next == ':' && d.positionOf(stopped).line > d.positionOf(opened).line):
		return syntax("this bracket is never closed, or a comma is missing inside it", ""), opened
	case has("',' or"):
		return syntax("a comma or a closing bracket is missing before this", ""), stopped
	case has("comment or line break"), has("indentation indicator"):
		return syntax("the text of a | or > value starts on the next line", "move it there, or put the value in quotes"), stopped
	case has("expected key"), has("'-' indicator"):
		if start, _ := d.LineRange(d.positionOf(stopped).line); len(bytes.Trim(d.Text[start:stopped], " -")) > 0 {
			return syntax("the value has already ended before this", "put the whole value in one pair of quotes"), stopped
		}
		return syntax("this line does not line up with the map or list that it is in", "check its indentation, and the lines above it"), stopped
	case has("node content"):
		return syntax("a value is missing here, or starts with a character that needs quotes", ""), stopped
	}
	return syntax("this is not valid YAML", ""), stopped
}

// isControl reports whether YAML forbids r anywhere in a file.
func isControl(r rune) bool {
	return unicode.IsControl(r) && !isBlank(r) || r == 0xFFFE || r == 0xFFFF
}

func controlCharacter(text []byte, index int) cause {
	if text[index] == 0 && index < 4 {
		return cause{RuleEncoding, "this looks like UTF-16 with no byte order mark, or UTF-32, and kubectl reads neither", "save the file as UTF-8"}
	}
	return cause{RuleEncoding, "YAML does not allow this control character", "remove it, or write it as an escape in double quotes"}
}

// isFalseSpace reports whether r looks like a space, or like nothing, but is text to YAML.
func isFalseSpace(r rune) bool {
	return r > unicode.MaxASCII && (unicode.Is(unicode.Zs, r) || r == '\u200B' || r == '\uFEFF')
}

func falseSpace(r rune) cause {
	switch r {
	case '\u00A0':
		return cause{RuleSyntax, "this is a no-break space (U+00A0), which YAML reads as text", "replace it with a plain space"}
	case '\uFEFF':
		return cause{RuleSyntax, "this is a byte order mark (U+FEFF) in the middle of the file, which YAML reads as text", "remove it"}
	}
	return cause{RuleSyntax, fmt.Sprintf("this invisible character (%U) is text to YAML, not a space", r), "remove it, or replace it with a plain space"}
}

// falseSpaceNear finds a false space that indents, or that follows a colon or a dash, on an index's line or the one before.
func (d *Document) falseSpaceNear(index int) int {
	line := d.positionOf(index).line
	start, _ := d.LineRange(line - 1)
	_, end := d.LineRange(line)
	structural := true
	for i := start; i < end; {
		r, size := utf8.DecodeRune(d.Text[i:])
		if structural && isFalseSpace(r) {
			return i
		}
		structural = r == ':' || isBreak(r) || structural && (r == ' ' || r == '-')
		i += size
	}
	return -1
}
