package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/kubevet/kubevet/internal/diag"
)

// jsonReader builds Nodes from the tokens of one valid JSON value. JSON cannot go through
// the YAML parser, which refuses surrogate pairs, long keys and some white space.
type jsonReader struct {
	doc     *Document
	decoder *jsontext.Decoder
	// last is the start of the latest token.
	last  landmark
	nodes []Node
}

// newJSONDecoder takes all that kubectl's decoder does, so that what kubectl would lose can be reported.
func newJSONDecoder(text io.Reader) *jsontext.Decoder {
	return jsontext.NewDecoder(text, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

func (d *Document) parseJSON() {
	r := jsonReader{doc: d, decoder: newJSONDecoder(bytes.NewBuffer(d.Text)), last: landmark{0, d.start}}
	d.Root = r.value(1)
}

// value returns nil after reporting a fault.
func (r *jsonReader) value(depth int) *Node {
	n := r.newNode()
	token, err := r.decoder.ReadToken()
	if err != nil {
		r.doc.report(r.doc.jsonFault())
		return nil
	}
	source := r.doc.Text[r.last.index:r.decoder.InputOffset()]
	switch kind := token.Kind(); kind {
	case '{', '[':
		return r.collection(n, kind == '{', depth)
	case '"':
		n.Kind, n.Style, n.Text = String, DoubleQuoted, token.String()
		if lostCharacters(n.Text, source) {
			r.doc.report(notUTF8(), r.doc.Span(n))
		}
	case '0':
		n.Text = string(source)
		if i, err := strconv.ParseInt(n.Text, 10, 64); err == nil {
			n.setInt(i)
		} else if f, err := strconv.ParseFloat(n.Text, 64); err == nil {
			n.setNumber(f)
		} else {
			r.doc.report(problem(RuleNotJSON, "this number is too large for kubectl to read", quoteIt), r.doc.Span(n))
			return nil
		}
	default:
		n.Text = string(source)
		n.resolvePlain()
	}
	return n
}

func (r *jsonReader) collection(n *Node, isMap bool, depth int) *Node {
	if depth > MaxDepth {
		r.doc.report(tooDeep(), r.doc.characterAt(r.last.index))
		return nil
	}
	var content entries
	for r.decoder.PeekKind() != '}' && r.decoder.PeekKind() != ']' {
		child := r.value(depth + 1)
		if child == nil {
			return nil
		}
		if !isMap {
			content.children = append(content.children, child)
			continue
		}
		value := r.value(depth + 1)
		if value == nil {
			return nil
		}
		r.doc.setOnce(&content, child, value)
	}
	_, _ = r.decoder.ReadToken() // The closing bracket, which the splitter has seen.
	n.Kind, n.Style, n.Children = List, Flow, content.children
	if isMap {
		n.Kind = Map
	}
	return n
}

// newNode returns a node placed at the next token.
func (r *jsonReader) newNode() *Node {
	text := r.doc.Text
	start := len(text) - len(bytes.TrimLeft(text[r.decoder.InputOffset():], blanks+",:"))
	r.last = landmark{start, r.last.after(text[r.last.index:start], r.doc.Encoding)}
	if len(r.nodes) == 0 {
		r.nodes = make([]Node, min(1+(len(text)-start)/16, 512))
	}
	n := &r.nodes[0]
	r.nodes = r.nodes[1:]
	n.Source, n.Line, n.Column = r.doc, int32(r.last.line), int32(r.last.column)
	return n
}

// lostCharacters reports whether decoding put U+FFFD in place of a bad byte or half of a surrogate pair.
func lostCharacters(decoded string, source []byte) bool {
	const replacement = string(utf8.RuneError)
	count := strings.Count(decoded, replacement)
	return count > 0 && count > bytes.Count(source, []byte(replacement))+bytes.Count(bytes.ToLower(source), []byte(`\ufffd`))
}

// jsonFault says why Text does not start with a JSON value.
func (d *Document) jsonFault() (diag.Finding, diag.Span) {
	err := json.NewDecoder(bytes.NewReader(d.Text)).Decode(&ignored{})
	fault, ok := errors.AsType[*json.SyntaxError](err)
	if !ok {
		return problem(RuleSyntax, "the JSON ends before its brackets or quotes are closed", ""), d.characterAt(len(d.Text))
	}
	why := problem(RuleSyntax, "this is not valid JSON", "")
	// The decoder's own text quotes the character, which could be part of a secret.
	for _, known := range [][2]string{
		{"after object key:value pair", "a comma or a closing brace is missing before this"},
		{"after object key", "a colon is missing before this"},
		{"after array element", "a comma or a closing bracket is missing before this"},
		{"beginning of object key", "a key in double quotes should start here"},
		{"beginning of value", "a JSON value should start here"},
		{"in string literal", "a JSON string cannot hold a line break or a control character"},
		{"escape", "JSON has no such escape"},
	} {
		if strings.Contains(fault.Error(), known[0]) {
			why.Message = known[1]
			break
		}
	}
	if d.afterJSON {
		why.Help = "after two JSON values kubectl reads nothing but JSON, with no comment or --- between them"
	}
	return why, d.characterAt(max(int(fault.Offset)-1, 0))
}
