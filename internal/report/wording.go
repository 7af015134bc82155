package report

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/internal/prose"
)

// Label gives "error[group/name]".
func Label(severity kubevet.Severity, rule string) string {
	return string(severity) + "[" + Visible(rule) + "]"
}

// place gives "file:line:column".
func place(file string, span kubevet.Span) string {
	return visibleFile(file) + ":" + strconv.Itoa(span.Line) + ":" + strconv.Itoa(span.Column)
}

// resourceName gives "Deployment shop/web", or as much of it as is known.
func resourceName(r *kubevet.Resource) string {
	switch {
	case r == nil:
		return ""
	case r.Name == "":
		return Visible(r.Kind)
	case r.Namespace == "":
		return Visible(r.Kind + " " + r.Name)
	}
	return Visible(r.Kind + " " + r.Namespace + "/" + r.Name)
}

// remarks lists all that a finding says after its message, except its related places.
func remarks(d kubevet.Diagnostic) []string {
	var list []string
	for _, fix := range d.Fixes {
		list = append(list, fix.Title)
	}
	if d.Help != "" && !slices.Contains(list, d.Help) {
		list = append(list, d.Help)
	}
	if len(d.Versions) > 0 {
		list = append(list, "only on Kubernetes "+strings.Join(d.Versions, ", "))
	}
	if d.Template != "" {
		list = append(list, "from the template "+d.Template)
	}
	for i := range list {
		list[i] = Visible(list[i])
	}
	return list
}

// sentence is a whole finding on one line, without its own place and rule.
func sentence(d kubevet.Diagnostic) string {
	extras := remarks(d)
	for _, related := range d.Related {
		extras = append(extras, place(related.File, related.Span)+": "+Visible(related.Message))
	}
	if len(extras) == 0 {
		return Visible(d.Message)
	}
	return Visible(d.Message) + " (" + strings.Join(extras, "; ") + ")"
}

// uncheckedNote restates something unchecked as a finding, for the formats that hold nothing else.
func uncheckedNote(u kubevet.Unchecked) kubevet.Diagnostic {
	line := max(u.Line, 1)
	note := kubevet.Diagnostic{
		File:     u.File,
		Span:     kubevet.Span{Line: line, Column: 1, EndLine: line, EndColumn: 1},
		Severity: kubevet.Note,
		Rule:     uncheckedGroupPrefix + u.Reason,
		Message:  "not checked",
	}
	if u.Detail != "" {
		note.Message += ": " + u.Detail
	}
	return note
}

// withUnchecked yields the findings, and then a note for each thing unchecked that no finding has told of.
func withUnchecked(r *kubevet.Report) iter.Seq[kubevet.Diagnostic] {
	return func(yield func(kubevet.Diagnostic) bool) {
		told := map[kubevet.Unchecked]bool{}
		for _, d := range r.Diagnostics {
			if saysUnchecked(d) {
				told[kubevet.Unchecked{File: d.File, Line: d.Line}] = true
			}
			if !yield(d) {
				return
			}
		}
		for _, u := range r.Unchecked {
			if !told[kubevet.Unchecked{File: u.File, Line: u.Line}] && !yield(uncheckedNote(u)) {
				return
			}
		}
	}
}

// gravestFirst orders findings for a format that cannot hold them all.
func gravestFirst(all []kubevet.Diagnostic) []kubevet.Diagnostic {
	ordered := make([]kubevet.Diagnostic, 0, len(all))
	for _, severity := range []kubevet.Severity{kubevet.Error, kubevet.Warning, kubevet.Note} {
		for _, d := range all {
			if d.Severity == severity {
				ordered = append(ordered, d)
			}
		}
	}
	return ordered
}

// totals gives a run's counts in one line.
func totals(s kubevet.Summary) string {
	parts := []string{prose.Count(s.Errors, "error"), prose.Count(s.Warnings, "warning")}
	if s.Notes > 0 {
		parts = append(parts, prose.Count(s.Notes, "note"))
	}
	if s.Unchecked > 0 {
		parts = append(parts, fmt.Sprintf("%d not checked", s.Unchecked))
	}
	if s.Baselined > 0 {
		parts = append(parts, fmt.Sprintf("%d in the baseline", s.Baselined))
	}
	if s.Skipped > 0 {
		parts = append(parts, prose.Count(s.Skipped, "other document")+" skipped")
	}
	return prose.Count(s.Resources, "object") + " in " + prose.Count(s.Files, "file") + ": " + strings.Join(parts, ", ")
}
