package kubevet

import (
	"path/filepath"
	"strings"

	"github.com/kubevet/kubevet/internal/check"
	"github.com/kubevet/kubevet/internal/classify"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/redact"
	"github.com/kubevet/kubevet/internal/rewrite"
	"github.com/kubevet/kubevet/rules"
)

// excerptMargin is how many code points an excerpt keeps on each side of a finding's start.
const excerptMargin = 200

// longestName and longestMessage bound, in bytes, what each of a file's many findings repeats of its text.
const (
	longestName    = 1 << 9
	longestMessage = 1 << 11
)

// clip cuts the middle out of a text that is too long.
func clip(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest/2]+"…"+text[len(text)-longest/2:], "")
}

// source turns the findings of one document into diagnostics, with their places and without secrets.
type source struct {
	file string
	// document has no text if the findings are about a Go value.
	document *manifest.Document
	isSecret bool
	masked   *redact.Mask
	template string
}

func newSource(file string, document *manifest.Document, as string) *source {
	return &source{
		file: file, document: document, template: clip(classify.HelmSource(document.Text), longestName),
		isSecret: classify.IsSecretType(as),
	}
}

// mask is worked out at the first finding, as most documents have none.
func (s *source) mask() *redact.Mask {
	if s.masked == nil {
		s.masked = redact.Document(s.document, s.isSecret)
	}
	return s.masked
}

func (s *source) problem(p check.Problem) Diagnostic {
	return Diagnostic{
		File: s.file, Span: Span(p.Span), Excerpt: s.excerpt(p.Span), Template: s.template,
		Severity: p.Severity, Rule: p.Rule, Message: clip(s.mask().ScrubAt(p.Message, p.Span), longestMessage), Help: p.Help,
	}
}

// resource is nil for a fragment, and for a file that is no object.
func (s *source) resource(object *check.Object) *Resource {
	if object.APIVersion == "" && object.Kind == "" {
		return nil
	}
	metadata := object.Node.Get("metadata")
	return &Resource{
		APIVersion: clip(object.APIVersion, longestName), Kind: clip(object.Kind, longestName),
		Name: clip(s.mask().Text(metadata.Get("name")), longestName), Namespace: clip(s.mask().Text(metadata.Get("namespace")), longestName),
	}
}

func (s *source) finding(object *check.Object, found check.Finding) Diagnostic {
	f := s.mask().Scrub(found.Finding)
	span := s.document.Span(f.Node)
	if span.Line == 0 {
		span = s.document.Span(object.Node)
	}
	d := Diagnostic{
		File: s.file, Span: Span(span), Excerpt: s.excerpt(span), Template: s.template,
		Severity: f.Severity, Rule: f.Rule, Versions: found.Versions, Fixes: s.fixes(f.Fix),
		Message: clip(f.Message, longestMessage), Help: clip(f.Help, longestMessage), Path: clip(f.Path, longestMessage),
	}
	for _, related := range f.Related {
		span := s.document.Span(related.Node)
		d.Related = append(d.Related, Related{File: s.file, Span: Span(span), Message: related.Message, Excerpt: s.excerpt(span)})
	}
	return d
}

func (s *source) excerpt(span manifest.Span) Excerpt {
	if span.Line == 0 || len(s.document.Text) == 0 {
		return Excerpt{Column: max(span.Column, 1)}
	}
	start := s.document.Index(span.Line, max(span.Column-excerptMargin, 1))
	end := s.document.Index(span.Line, span.Column+excerptMargin)
	return Excerpt{Text: s.mask().Slice(start, end), Column: s.document.SpanOf(start, start).Column}
}

func (s *source) fixes(f *rules.Fix) []Fix {
	if f == nil {
		return nil
	}
	edits, safe := rewrite.Edits(s.document, f)
	if len(edits) == 0 {
		return nil
	}
	fix := Fix{Title: "try: " + edits[0].Text, Safe: safe}
	if f.Quote {
		fix.Title = "put it in quotes"
	}
	for _, edit := range edits {
		fix.Edits = append(fix.Edits, Edit{Span: Span(s.document.SpanOf(edit.Start, edit.End)), Text: edit.Text})
	}
	return []Fix{fix}
}

// blameSchema places a finding in the file of the schema that is at fault.
func blameSchema(f check.Finding, file string) Diagnostic {
	line, column := max(f.Schema.Line, 1), max(f.Schema.Column, 1)
	return Diagnostic{
		File: filepath.ToSlash(file), Span: Span{Line: line, Column: column, EndLine: line, EndColumn: column},
		Excerpt: Excerpt{Column: column}, Severity: f.Severity, Rule: f.Rule, Message: f.Message, Help: f.Help,
	}
}
