package helm

import (
	"context"
	"errors"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
)

// output renders a job, and says all that there is to say of it short of judging its objects.
func (j *job) output(ctx context.Context) *deploy.Output {
	out := &deploy.Output{Findings: slices.Clone(j.findings), Failed: true}
	if j.isBlocked {
		out.Documents = j.verbatimDocuments()
		return out
	}
	j, r := j.renderPatiently(ctx)
	if out.Failed = len(r.sections) == 0 && r.err != nil; out.Failed {
		out.Documents = j.verbatimDocuments()
	} else {
		out.Documents = j.documents(ctx, r)
		out.Findings = slices.Concat(out.Findings, j.unsetValues(r.sections), j.omissions())
	}
	switch _, isRefusal := errors.AsType[refusal](r.err); {
	case isRefusal && !slices.ContainsFunc(out.Documents, isUnreadable):
		out.Findings = append(out.Findings, j.explain(j.readFailure(r.err)))
	case errors.Is(r.err, exec.ErrNotFound):
		out.Findings = append(out.Findings, j.withoutHelm()...)
	case r.err != nil && !isRefusal:
		out.Findings = append(out.Findings, notRendered(j.At, "this chart is not checked: "+r.err.Error(), "see whether `helm template` renders it, with Helm 3 or 4"))
	}
	out.Findings = append(out.Findings, j.checkSchemas(r)...)
	return out
}

func isUnreadable(b deploy.Built) bool {
	return b.Tracer != nil && (b.Root == nil && len(b.Problems) > 0 || b.Root.Str() != "")
}

// renderPatiently gets as much out of helm as it can, and returns the variation of the job that gave it.
func (j *job) renderPatiently(ctx context.Context) (*job, rendering) {
	r, isRendered := j.batch.rendering(ctx, j)
	if !isRendered || r.err != nil && !j.isExcused(j.readFailure(r.err)) { // Only a failure that helm has on the chart alone is an error.
		r = j.render(ctx, false)
	}
	for range maxRetries {
		if _, isRefusal := errors.AsType[refusal](r.err); !isRefusal {
			break
		}
		next := *j
		switch f := j.readFailure(r.err); {
		case f.needsDependency:
			next.omitted = slices.Concat(j.omitted, j.chart.needingAbsentHelpers(), []*content{f.trail[0].content})
		case f.kind == notExecuted && !f.isOnNil && !f.lacksHelper && j.usesStandIns(): // It may be their doing.
			next.mayUseStandIns = false
		case f.kind == notYAML:
			raw := j.render(ctx, true)
			raw.sections, raw.err, raw.again = splitDocuments(raw.sections), r.err, func() []section { return nil }
			return j, raw
		default:
			return j, r
		}
		j, r = &next, next.render(ctx, false)
	}
	return j, r
}

// isExcused tells a failure that comes of a dependency or a value which is not in the project.
func (j *job) isExcused(f failure) bool { return f.needsDependency || j.explain(f).Severity == "" }

const maxRetries = 8

var separator = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^---`) })

// splitDocuments cuts raw output where helm would have, which also trims each document.
func splitDocuments(raw []section) []section {
	var sections []section
	for _, s := range raw {
		for _, text := range separator().Split(strings.TrimSpace(string(s.text)), -1) {
			sections = append(sections, section{s.source, []byte(strings.TrimSpace(text) + "\n")})
		}
	}
	slices.SortStableFunc(sections, func(a, b section) int { return strings.Compare(a.fullName, b.fullName) })
	return sections
}

// documents reads what helm rendered. A file that it took over as it stands is read itself, and needs no tracing.
func (j *job) documents(ctx context.Context, r rendering) []deploy.Built {
	var documents []deploy.Built
	traced, taken := newTracing(ctx, j, r), map[string]bool{}
	for _, f := range j.chart.files {
		if f.isCRD() && !j.SkipCRDs && !j.chart.isLibrary() {
			documents, taken[f.name] = append(documents, j.asWritten(f)...), true
		}
	}
	for i, s := range r.sections {
		if !j.takesWhole(s.file) || s.isPackaged {
			documents = append(documents, traced.documents(i)...)
		} else if !taken[s.fullName] {
			documents, taken[s.fullName] = append(documents, j.asWritten(s.file)...), true
		}
	}
	return documents
}

// takesWhole tells a file of which helm installs every document as it is written.
func (j *job) takesWhole(f file) bool {
	return f.isCRD() || f.isVerbatim() && (!j.SkipHooks && !j.SkipTests || !f.mentions("helm.sh/hook"))
}

// verbatimDocuments are those that can be judged although the chart is not rendered.
func (j *job) verbatimDocuments() []deploy.Built {
	var documents []deploy.Built
	for _, f := range j.chart.files {
		if j.takesWhole(f) && !j.chart.isLibrary() && (!j.SkipCRDs || !f.isCRD()) {
			documents = append(documents, j.asWritten(f)...)
		}
	}
	return documents
}

func (j *job) asWritten(f file) []deploy.Built {
	var documents []deploy.Built
	for _, d := range f.documents() {
		documents = append(documents, deploy.Built{Document: d, IsFedBy: j.feeds(f)})
	}
	return documents
}

// feeds counts every file of the release as feeding a template's output, except other manifests and their templates.
func (j *job) feeds(own file) func(string) bool {
	return func(path string) bool {
		for f := range j.chart.allFiles {
			if f.path == path && path != own.path && !f.isPackaged && (f.isCRD() || f.writesManifests()) {
				return f.isTemplate() && (f.template() == nil || len(f.template().defines) > 0 || own.mentions(".BasePath"))
			}
		}
		return true
	}
}

// withoutHelm lists each template of the chart that it takes helm to read.
func (j *job) withoutHelm() []diag.Finding {
	var findings []diag.Finding
	for f := range j.chart.allFiles {
		if f.writesManifests() && (!f.isVerbatim() || f.content != j.chart.file(f.name)) {
			findings = append(findings, diag.Unchecked(reasonNotRendered, f.line(1),
				"this is a Helm template, and is not checked because helm is not on PATH", "install Helm 3 or 4: https://helm.sh/docs/intro/install/"))
		}
	}
	return findings
}

func (j *job) omissions() []diag.Finding {
	var findings []diag.Finding
	for _, c := range j.omitted {
		if !strings.HasSuffix(c.path, "NOTES.txt") {
			findings = append(findings, diag.Unchecked(reasonDependency, c.line(1),
				"this template needs a dependency that is not in charts/, so it is not checked", buildDependencies))
		}
	}
	return findings
}
