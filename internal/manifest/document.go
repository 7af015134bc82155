package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"iter"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/diag"
)

// Document is a parsed Piece. Its methods are safe for concurrent use.
type Document struct {
	Piece
	// Root is nil if the document is empty, or if a problem kept it from being read.
	Root *Node
	// Problems are errors: what kubectl refuses, and what it loses without a word. They are in the order of the text.
	Problems []diag.Finding
	// Warnings are what kubectl changes in a way that may have been meant.
	Warnings []diag.Finding
	// Tracer is set in a document that a tool built, whose own text nobody can change.
	Tracer Tracer

	// nodeCount bounds the size of a YAML tree that has no anchor, and is 0 for any other.
	nodeCount int
	indexOnce sync.Once
	index     []landmark
}

// Read parses every document of a text that is in no file, the empty ones too.
func Read(data []byte) iter.Seq[*Document] { return ReadFile("", data) }

// ReadFile is Read for the content of the file at an absolute path.
func ReadFile(path string, data []byte) iter.Seq[*Document] {
	return func(yield func(*Document) bool) {
		for piece := range Split(data) {
			if piece.File = path; !yield(piece.Parse()) {
				return
			}
		}
	}
}

// ReadAt parses one YAML document whose UTF-8 text starts on firstLine. Offsets count from the start of text.
func ReadAt(text []byte, firstLine int) *Document {
	return Piece{Text: text, start: position{line: firstLine, column: 1}}.Parse()
}

// Parse reads the piece as kubectl would.
func (p Piece) Parse() *Document {
	d := &Document{Piece: p}
	switch {
	case p.oversized || p.tooManyEntries():
		d.report(tooLarge(), d.characterAt(skipComments(d.Text, p.separatorLength())))
	case p.isJSON:
		d.parseJSON()
	case p.afterJSON:
		d.report(d.jsonFault())
	default:
		d.parseOrReuse()
		d.checkLastLine()
	}
	if d.Root != nil && d.Root.Kind == Null {
		d.Root = nil
	}
	inTextOrder := func(a, b diag.Finding) int { return cmp.Compare(a.At.Locate().Span.Offset, b.At.Locate().Span.Offset) }
	slices.SortStableFunc(d.Problems, inTextOrder)
	slices.SortStableFunc(d.Warnings, inTextOrder)
	return d
}

func (d *Document) report(c diag.Finding, span diag.Span) {
	if len(d.Problems) < maxProblems {
		c.Severity, c.At = diag.Error, d.Locate(span)
		d.Problems = append(d.Problems, c)
	}
}

func (d *Document) warn(c diag.Finding, span diag.Span) {
	if len(d.Warnings) < maxProblems {
		c.Severity, c.At = diag.Warning, d.Locate(span)
		d.Warnings = append(d.Warnings, c)
	}
}

// parseSeparated parses the YAML that follows the --- line, if there is one.
func (d *Document) parseSeparated() {
	length := d.separatorLength()
	line := bytes.TrimSpace(d.Text[:length])
	rest := bytes.TrimSpace(bytes.TrimPrefix(line, []byte(separator)))
	if len(rest) == 0 || rest[0] == '#' {
		if d.keepsSeparator {
			length = 0
		}
		if d.parseYAML(length); d.Root == nil && len(d.Problems) == 1 && d.Problems[0].Rule == RuleSyntax && json.Valid(d.Text[d.separatorLength():]) {
			d.Problems[0].Help = "this is valid JSON, but after --- kubectl reads it as YAML, which has no surrogate pairs, \\/ or very long keys"
		}
		return
	}
	// Read on as the writer meant it, but do not blame the same line twice.
	if len(bytes.Trim(rest, "-")) > 0 {
		length = 0
	}
	if d.parseYAML(length); d.Root == nil {
		d.Problems = nil
	}
	help := "move the rest to the next line, or indent the line if it belongs to a value"
	if bytes.ContainsRune(line, '\r') {
		help = changeLineEndings
	}
	d.report(problem(RuleSeparator, "a line that starts with --- separates documents, and only a comment may follow on it", help),
		d.SpanOf(0, len(separator)))
}

// checkLastLine reports a fault of kubectl's line reader, which loses a last line that exactly fills its buffer.
func (d *Document) checkLastLine() {
	const kubectlBuffer = 4096
	start := bytes.LastIndexByte(d.Text, '\n') + 1
	if d.last && (len(d.Text)-start)%kubectlBuffer == 0 && skipComments(d.Text, start) < len(d.Text) {
		d.report(problem(
			RuleDroppedContent,
			"kubectl drops this line: it is the last, has no line break, and its length is a multiple of 4096 bytes",
			"end the file with a line break",
		), d.SpanOf(start, len(d.Text)))
	}
}
