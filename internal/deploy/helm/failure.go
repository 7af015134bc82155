package helm

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/prose"
)

// failureKind says at which step helm gave up.
type failureKind int

const (
	badChart failureKind = iota
	notParsed
	// stopped is a template's own `required` or `fail`.
	stopped
	notExecuted
	notYAML
)

// failure is helm's error, taken apart. Helm 3 and 4 lay it out differently, but use the same words.
type failure struct {
	kind failureKind
	// trail holds the templates that helm names, from the outermost call to the innermost.
	trail []step
	// cause may quote values.
	cause string
	// expression is the part of an action that helm failed on, or "".
	expression string
	// isOnNil means that a template used a value that is not there.
	isOnNil         bool
	lacksHelper     bool
	needsDependency bool
}

// step is a line of a template.
type step struct {
	source
	number int
}

var (
	templateLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)(?:^|\(|: | on )([^\s:("]+/templates/[^:\n"]+):(\d*)`)
	})
	// beforeCause matches all that leads up to the last cause that a message gives.
	beforeCause = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)^(?:(?:parse|execution) error at \(.*?\): |YAML parse error on .*?: |.*executing "[^"]*" at <.*?>:\s+)`)
	})
	atExpression = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`executing "[^"]*" at <(.*?)>:`) })
	nilValue     = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`nil pointer|untyped nil|invalid value; expected|got interface \{\}|zero Value|type <nil>|is nil, not|nil map`)
	})
)

func (j *job) readFailure(err error) failure {
	message := err.Error()
	f := failure{cause: beforeCause().ReplaceAllString(message, "")}
	for _, match := range atExpression().FindAllStringSubmatch(message, -1) {
		f.expression = match[1]
	}
	for _, match := range templateLine().FindAllStringSubmatch(message, -1) {
		_, fullName := splitName(match[1])
		if s, isKnown := j.chart.source(fullName); isKnown {
			number, _ := strconv.Atoi(match[2])
			f.trail = append(f.trail, step{s, max(number, 1)})
		}
	}
	switch {
	case len(f.trail) == 0:
	case strings.HasPrefix(message, "parse error"):
		f.kind = notParsed
	case strings.HasPrefix(message, "execution error at"):
		f.kind = stopped
	case strings.HasPrefix(message, "YAML parse error"):
		f.kind = notYAML
	default:
		f.kind, f.isOnNil = notExecuted, nilValue().MatchString(f.cause)
		f.lacksHelper = strings.Contains(f.cause, "no template") || strings.Contains(f.cause, "not defined")
		f.needsDependency = j.chart.lacksDependencies() && (f.lacksHelper || f.isOnNil && j.mayReadAbsentDependency(f))
	}
	return f
}

// explain makes a finding of a failure.
func (j *job) explain(f failure) diag.Finding {
	cause := jobFolder().ReplaceAllString(f.cause, "")
	if !j.chart.spellsOut(cause) {
		cause = j.hideValues(cause)
	}
	cause = prose.Shorten(prose.OneLine(cause), 500)
	if f.kind == badChart {
		return j.explainChart(cause)
	}
	last := f.trail[len(f.trail)-1]
	if last.isPackaged {
		cause += fmt.Sprintf(" (line %d of %s)", last.number, last.fullName)
	}
	finding := failed(ruleTemplate, last.line(last.number), "helm cannot render this: "+cause, "")
	switch {
	case f.needsDependency:
		finding = diag.Unchecked(reasonDependency, finding.At, "the chart is not checked, as it needs a dependency that is not in charts/", buildDependencies)
	case f.lacksHelper && !j.Deployed && j.parentDefines(f):
		finding = diag.Unchecked(reasonDependency, finding.At, "the chart is not checked by itself, as it needs a helper of a chart that depends on it",
			"switch it on in that chart's values, and it is checked there")
	case f.kind == stopped && j.isComplete && !last.mentions("lookup ") && !last.mentions(".APIVersions"):
		finding.Rule, finding.Message = ruleValues, "the chart refuses these values: "+cause
		finding.Related = []diag.Related{{At: j.At, Message: "the values are those of this release"}}
	case f.kind == stopped, f.isOnNil && !j.isComplete && j.isForUserToSupply(last.scope, f.reads()):
		finding = diag.Unchecked(reasonValues, finding.At, "the chart is not checked with these values, as it asks for more: "+cause, supplyValues)
	case f.kind == notYAML:
		finding.Message = "helm cannot read what this template renders: " + cause
	case f.kind == notExecuted:
		finding.Related = append(j.misspeltKeys(last.scope, f.reads()), j.valuesAt(last.scope, f.reads())...)
	}
	for _, caller := range slices.Backward(f.trail[:len(f.trail)-1]) {
		finding.Related = append(finding.Related, diag.Related{At: caller.line(caller.number), Message: "it is included here"})
	}
	return finding
}

// valuesAt gives the values at which some paths end or break off, as at a text where a map is expected.
func (j *job) valuesAt(scope []string, reads []valuePath) []diag.Related {
	var related []diag.Related
	for _, path := range reads {
		if n, _ := j.follow(slices.Concat(scope, path)); isWritten(n) && n.Kind != manifest.Map {
			related = append(related, diag.Related{At: j.withoutSecretExcerpt(n), Message: "the template reads this value"})
		}
	}
	return related
}
