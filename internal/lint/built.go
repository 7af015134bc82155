package lint

import (
	"cmp"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/cluster/reference"
	"github.com/kubevet/kubevet/internal/cluster/update"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/discover"
	"github.com/kubevet/kubevet/internal/lint/redact"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/parallel"
)

// builds gathers the deployments that a run's inputs feed, each once.
type builds struct {
	list []*build
	by   map[*discover.Deployment]*build
}

// build is a deployment with the inputs that call for it.
type build struct {
	*discover.Deployment
	site *site
	// inputs are absolute paths.
	inputs []string
	// lostInput means that one is deleted, which any of the objects may miss.
	lostInput bool
}

func (b *builds) add(file fileResult) {
	for _, d := range file.feeds {
		if b.by == nil {
			b.by = map[*discover.Deployment]*build{}
		}
		if b.by[d] == nil {
			b.by[d] = &build{Deployment: d, site: file.site}
			b.list = append(b.list, b.by[d])
			d.Expect()
		}
		b.by[d].inputs = append(b.by[d].inputs, file.path)
		b.by[d].lostInput = b.by[d].lostInput || file.isDeleted
	}
}

// buildResult is what became of one deployment.
type buildResult struct {
	*build
	summary Summary
	entries []entry
	pairing update.Pairing
	// isIncomplete means that some of what the inputs hold was not judged.
	isIncomplete bool
	err          error
}

// lintBuild builds a deployment, and keeps the findings on the objects that the run's inputs contribute to.
func (r *run) lintBuild(b *build) (result buildResult) {
	defer func() {
		if cause := recover(); cause != nil {
			result = buildResult{build: b, isIncomplete: true, err: internalError(b.Name, cause, true)}
		}
	}()
	output, pairing := r.buildWithPairing(b)
	result = buildResult{build: b, pairing: pairing, isIncomplete: output.Failed}
	if !output.Failed {
		result.summary.Deployments++
	}
	secrets := sync.OnceValue(func() redact.Texts { return redact.TextsIn(slices.Concat(output.Documents, pairing.Old.Documents)) })
	converter := func(judged *manifest.Document) *converter {
		c := r.converter(b.site, judged)
		c.secrets = secrets
		return c
	}
	result.add(converter(nil), (&verdict{}).all(slices.Concat(output.Findings, pairing.Findings)), deploy.Built{})
	contents, scope := make([]deploy.Content, len(output.Documents)), builtScope{}
	for i, built := range output.Documents {
		contents[i] = b.site.reader.Built(built)
		for _, o := range contents[i].Objects {
			scope[o.Kind] = append(scope[o.Kind], o)
		}
	}
	crds, admitted := r.viewOf(b.site).crdsAround(b.site.crdsAmong(scope)), r.admissionOf(b, scope)
	judge := func(content deploy.Content) verdict {
		return b.site.judgeContent(content, surroundings{scope: scope, pairing: pairing, admission: admitted, crds: crds})
	}
	links := make([][]*reference.Summary, len(contents))
	for i, v := range slices.Collect(parallel.MapMany(contents, judge)) {
		content := contents[i]
		result.err = cmp.Or(result.err, v.err)
		result.summary.Resources += content.Resources
		result.add(converter(content.Document), v.all(content.Findings), output.Documents[i])
		links[i] = v.links
	}
	for i, findings := range r.wrongReferencesIn(b, contents, links, crds) {
		result.add(converter(contents[i].Document), findings, output.Documents[i])
	}
	for _, repeat := range deploy.RepeatsIn(contents) {
		found := []finding{{Finding: repeat.Finding, object: repeat.Object}}
		in := output.Documents[repeat.Document]
		if earlier := output.Documents[repeat.Earlier]; result.isCalledFor(earlier) {
			in = earlier
		}
		result.add(converter(contents[repeat.Document].Document), found, in)
	}
	return result
}

// isCalledFor tells whether one of the run's inputs had a part in a document.
func (b *build) isCalledFor(document deploy.Built) bool {
	return document.IsFedBy == nil || b.lostInput || slices.ContainsFunc(b.inputs, document.IsFedBy)
}

func (b *buildResult) add(convert *converter, findings []finding, in deploy.Built) {
	if len(findings) == 0 || !b.isCalledFor(in) {
		return
	}
	for _, f := range findings {
		f.Finding = b.pairing.AtChange(in.Grade(f.Finding))
		e := convert.entry(f)
		e.Deployments = []string{b.Name}
		b.entries = append(b.entries, e)
	}
}
