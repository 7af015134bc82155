package check

import (
	"fmt"
	"path/filepath"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/rules"
)

func (j *job) leaveHelmTemplate(chart string) {
	// The chart is named as the user would name it: by the way up from the file's own name.
	if up, err := filepath.Rel(j.file.Path, chart); err == nil {
		chart = filepath.ToSlash(filepath.Join(j.file.Name, up))
	}
	if !filepath.IsAbs(chart) && chart[0] != '.' {
		chart = "./" + chart // Helm would take a/b for a chart in a repository.
	}
	j.leave(reasonHelmTemplate, "this is a Helm template, and is not checked", fmt.Sprintf("render the chart: helm template %s | kubevet", chart))
}

func (j *job) leaveYttTemplate() {
	j.leave(reasonTemplate, "this is a ytt template, and is not checked", "render it: ytt -f . | kubevet")
}

func (j *job) leaveTemplate() {
	j.leave(reasonTemplate, "this is a template, and is not checked", "render it and pipe the result to kubevet")
}

func (j *job) leaveEncrypted(root *manifest.Node) {
	key, _ := root.Entry("sops")
	j.leaveAt(j.Document.Span(key), reasonEncrypted, "the values that SOPS encrypted are not checked", "decrypt it: sops decrypt FILE | kubevet")
}

func (j *job) leave(reason, message, help string) {
	j.leaveAt(j.Document.SpanOf(j.Document.LineRange(j.Document.FirstLine())), reason, message, help)
}

// leaveAt lists something as unchecked, which is a finding only in strict mode.
func (j *job) leaveAt(span manifest.Span, reason, message, help string) {
	problem := Problem{Problem: manifest.Problem{Rule: "unchecked/" + reason, Message: message, Help: help, Span: span}, Unchecked: reason}
	if j.Strict {
		problem.Severity = rules.Error
	}
	j.Problems = append(j.Problems, problem)
}

// Unreadable is the result for a file or folder that a walk came upon and could not open.
func (c *Checker) Unreadable(err error) *Result {
	return &Result{Document: &manifest.Document{}, Problems: []Problem{{
		Problem: manifest.Problem{
			Rule: "unchecked/" + reasonUnreadable, Message: fmt.Sprintf("this cannot be read: %v", project.WithoutPath(err)),
			Help: "make it readable, or list it under ignore in .kubevet.yaml",
			Span: manifest.Span{Line: 1, Column: 1, EndLine: 1, EndColumn: 1},
		},
		Severity: c.doubt(), Unchecked: reasonUnreadable,
	}}}
}
