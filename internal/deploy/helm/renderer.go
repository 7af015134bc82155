// Package helm renders a project's charts with the user's own helm, and traces what they render back to the
// templates and the values.
//
// A chart is copied into an archive in a temporary folder, so helm sees nothing else of the project. Releases that
// cannot affect each other share one run of helm, whose start-up costs more than most charts do. Only when a value
// has a finding is the chart rendered again: with markers, to see which part of a template wrote each text, and if
// that leaves a doubt, with some values changed, to see which of them supplied it.
package helm

import (
	"context"
	"os/exec"
	"sync"
	"time"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/jsonschema"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/schemas"
)

// The rules that rendering raises.
const (
	ruleChart    = "helm/chart"
	ruleTemplate = "helm/template"
	ruleValues   = "helm/values"
)

// The reasons why a chart, or part of one, is not checked.
const (
	reasonNotRendered = "helm-template"
	reasonDependency  = "helm-dependency"
	reasonValues      = "helm-values"
)

// Options is what a render needs to know besides the project's files.
type Options struct {
	// Kubernetes holds the versions that are aimed at, oldest first.
	Kubernetes []*schemas.Bundle
}

// Renderer renders the charts of one project. It reads each file once, and is safe for concurrent use.
type Renderer struct {
	project *project.Project
	options Options
	program func() (string, error)
	// timeLimit bounds one run of helm.
	timeLimit time.Duration
	charts    memo.Map[string, *chart]
	contents  memo.Map[string, *content]
	inputs    memo.Map[string, []string]
	apis      memo.Map[*schemas.Bundle, []string]
	schemas   memo.Map[*content, func() (*jsonschema.Schema, error)]
	markings  *markingQueue
	schedule  schedule
	// folders gives those of the project's charts, and outsideCharts the files that are in none.
	folders       func() []string
	outsideCharts func() []*content
}

// New returns a renderer that has read nothing yet.
func New(p *project.Project, options Options) *Renderer {
	program := sync.OnceValues(func() (string, error) { return exec.LookPath("helm") })
	r := &Renderer{project: p, options: options, program: program, timeLimit: timeLimit, schedule: schedule{jobs: map[string][][]*job{}}}
	r.markings = newMarkingQueue()
	r.folders, r.outsideCharts = sync.OnceValue(r.findCharts), sync.OnceValue(r.listOutsideCharts)
	return r
}

// Release is a chart with one set of values.
type Release struct {
	// Chart is the absolute path of the chart's folder.
	Chart string
	// Label names one of the chart's own sets of values, such as "ci/ha.yaml". It is "" for the defaults.
	Label string
	// Name and Namespace are "release" and "default" if they are empty.
	Name, Namespace string
	// Values are laid over the chart's values.yaml, each over the one before.
	Values []Values
	// Deployed means that these are all the values that the chart will get, so one that is missing is an error.
	Deployed bool
	// At is the text that asks for the release, for a finding with no better place. It may be nil.
	At diag.Place
	// KubeVersion replaces the version that is aimed at, and APIVersions are added to those that it serves.
	KubeVersion string
	APIVersions []string

	SkipCRDs, SkipTests, SkipHooks, SkipSchema bool
}

// Values is one layer of values: a file, a map or a parameter.
type Values struct {
	// File is an absolute path.
	File   string
	Inline *manifest.Node
	Set    *Parameter
	// At is the text that names the file. It may be nil.
	At diag.Place
}

// Parameter is what helm takes with --set, or with ForceString, --set-string.
type Parameter struct {
	// Name is a path such as "ingress.hosts[0].name".
	Name        string
	Value       *manifest.Node
	ForceString bool
}

// Render renders a release for each version of Kubernetes that could make a difference to it.
func (r *Renderer) Render(ctx context.Context, release Release) *deploy.Output {
	jobs := r.take(release)
	outputs := make([]*deploy.Output, len(jobs))
	for i, j := range jobs {
		outputs[i] = j.output(ctx)
	}
	return joinVersions(jobs, outputs)
}
