package lsp

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/kubevet/kubevet"
)

// buffer is one version of a document that the editor has open.
type buffer struct {
	uri, text string
	version   int

	// findings is nil until the text is checked.
	findings []finding
	index    *textIndex
}

// finding is a diagnostic in both its forms.
type finding struct {
	ours  kubevet.Diagnostic
	shown diagnostic
}

func (b *buffer) check(ctx context.Context, linter *kubevet.Linter) {
	name := fileName(b.uri)
	report, err := linter.LintReader(ctx, name, strings.NewReader(b.text))
	b.findings, b.index = []finding{}, indexText(b.text)
	if err != nil {
		b.findings = append(b.findings, finding{shown: diagnostic{Severity: severityError, Source: source, Message: "kubevet could not run: " + err.Error()}})
	}
	for _, d := range report.Diagnostics {
		if d.File != filepath.ToSlash(name) {
			// The fault is in a schema that this document needs, and the document is where the user is looking.
			d.Message, d.Span = fmt.Sprintf("%s:%d:%d: %s", d.File, d.Line, d.Column, d.Message), kubevet.Span{}
		}
		b.findings = append(b.findings, finding{d, b.show(d)})
	}
}

const source = "kubevet"

func (b *buffer) show(d kubevet.Diagnostic) diagnostic {
	shown := diagnostic{Range: b.index.rangeOf(d.Span), Severity: severityInformation, Code: d.Rule, Source: source, Message: d.Message}
	switch d.Severity {
	case kubevet.Error:
		shown.Severity = severityError
	case kubevet.Warning:
		shown.Severity = severityWarning
	case kubevet.Note:
	}
	if len(d.Versions) > 0 {
		shown.Message += " (on Kubernetes " + strings.Join(d.Versions, ", ") + ")"
	}
	if d.Help != "" {
		shown.Message += "\n" + d.Help
	}
	for _, related := range d.Related {
		shown.RelatedInformation = append(shown.RelatedInformation, relatedInfo{location{b.uri, b.index.rangeOf(related.Span)}, related.Message})
	}
	return shown
}

func (b *buffer) publication() publication {
	p := publication{URI: b.uri, Version: &b.version, Diagnostics: make([]diagnostic, len(b.findings))}
	for i, f := range b.findings {
		p.Diagnostics[i] = f.shown
	}
	return p
}
