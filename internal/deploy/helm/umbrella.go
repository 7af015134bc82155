package helm

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubevet/kubevet/internal/manifest"
)

// umbrella is the name of the chart that holds those of several jobs.
const umbrella = "umbrella"

// canShare tells whether the job's chart renders under the umbrella as it does alone.
func (j *job) canShare() bool {
	// Helm acts on these only if each chart above declares its dependencies.
	isSwitched := func(d dependency) bool {
		return d.chart != nil && (d.entry.Get("condition") != nil || d.entry.Get("tags") != nil || d.entry.Get("alias") != nil)
	}
	if j.isBlocked || !isReleaseName(j.Name) || j.chart.hasDependency(isSwitched) || j.mentions(".IsRoot") || j.mentions(".Template.Name") {
		return false
	}
	global := j.values().Get("global")
	return global == nil || global.Kind == manifest.Map
}

// isReleaseName tells a name that helm would not refuse.
func isReleaseName(name string) bool {
	const longest = 53
	return len(name) <= longest && len(validation.IsDNS1123Subdomain(name)) == 0
}

// together is the run of helm for several jobs that have the same settings. The chart of each is the only subchart of
// an empty one that is named by the job's number, and so keeps its own name. No dependency is declared, so Helm
// passes the values down untouched.
func together(jobs []*job, markings []*marking) invocation {
	call := invocation{flags: jobs[0].settingFlags()}
	addEmptyChart(&call.chart, umbrella+"/", umbrella)
	var layers []map[string]any
	for i, j := range jobs {
		name, form := fmt.Sprint("job", i), templateForm{marking: markings[i]}
		if first := slices.IndexFunc(jobs, j.hasSameTemplatesAs); first < i {
			form.borrowedFrom = fmt.Sprintf("%s/charts/job%d/charts/%s/", umbrella, first, j.chart.name())
		}
		j.stageAsSubchart(&call.chart, name, form)
		for depth, layer := range j.layers {
			if depth == len(layers) {
				layers = append(layers, map[string]any{})
				call.values = append(call.values, layers[depth])
			}
			layers[depth][name] = map[string]any{j.chart.name(): j.changes.apply(layer)}
		}
		call.flags = append(call.flags, j.parameterFlags(name+"."+strings.ReplaceAll(j.chart.name(), ".", `\.`)+".")...)
	}
	return call
}

// hasSameTemplatesAs tells two jobs of one run that would give helm the very same templates.
func (j *job) hasSameTemplatesAs(other *job) bool {
	return j == other || j.chart == other.chart && j.mayUseStandIns == other.mayUseStandIns && slices.Equal(j.omitted, other.omitted) &&
		j.target == other.target && len(j.tags)+len(other.tags) == 0
}

// firstToRun is the folder for templates that must run before any of a chart's own. Helm starts with the deepest path.
var firstToRun = "templates/" + strings.Repeat("x/", 20)

// stageAsSubchart makes up for the ways in which Helm treats a subchart differently.
func (j *job) stageAsSubchart(a *archive, parent string, form templateForm) {
	outer := umbrella + "/charts/" + parent + "/"
	inner := outer + "charts/chart/"
	addEmptyChart(a, outer, parent)
	// It gives all the charts the same release.
	for _, folder := range j.stage(a, inner, form) {
		a.addf(folder+firstToRun+"release.yaml", `{{ $_ := set . "Release" (merge (dict "Name" %q "Namespace" %q) .Release) }}`, j.Name, j.Namespace)
	}
	// It checks the kubeVersion of the top chart only.
	if constraint := j.chart.metadata.Get("kubeVersion").Str(); constraint != "" && !j.chart.isLibrary() {
		a.addf(outer+"templates/version.yaml", `{{ if not (semverCompare %q .Capabilities.KubeVersion.Version) }}{{ fail "" }}{{ end }}`, constraint)
	}
	// It gives every subchart a value named global.
	if j.values().Get("global") == nil && !j.chart.onlyWraps() {
		a.addf(inner+firstToRun+"global.yaml", `{{ $_ := unset .Values "global" }}`)
	}
}
