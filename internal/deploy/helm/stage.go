package helm

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/manifest"
)

// templateForm is how a job's templates are given to helm.
type templateForm struct {
	// marking is nil where no markers are wanted.
	marking *marking
	// borrowedFrom is helm's name for the folder of an earlier job's chart, or "". Parsing is the largest part of helm's
	// work, so each template is then only a call of its twin there.
	borrowedFrom string
}

// stage adds the job's chart to an archive, under a folder. It returns the folders of the chart and of its subcharts,
// where those have templates.
func (j *job) stage(a *archive, folder string, form templateForm) (folders []string) {
	readsFiles := j.mentions(".Files")
	var add func(c *chart, folder, twins string)
	add = func(c *chart, folder, twins string) {
		if slices.ContainsFunc(c.files, file.isTemplate) {
			folders = append(folders, folder)
		}
		for _, f := range c.files {
			switch isNeeded := readsFiles || !f.isData() && (c != j.chart || !f.isCRD()); { // A subchart's CRDs go when it is switched off.
			case !isNeeded || mayBeSchema(f.name) || slices.Contains(j.omitted, f.content):
			case f.name == valuesFile && c == j.chart && c.ignores(f):
			case form.borrowedFrom != "" && f.isTemplate() && (f.isPartial() || !c.isLibrary()):
				a.addf(folder+f.name, "{{ include %q . }}", twins+f.name)
			default:
				a.add(folder+f.name, j.staged(f, form.marking))
			}
		}
		for i, d := range c.dependencies {
			subfolder := fmt.Sprintf("%scharts/%d/", folder, i)
			isSame := func(other dependency) bool { return other.name == d.name && other.chart == d.chart }
			switch isFirst := slices.IndexFunc(c.dependencies, isSame) == i; {
			case isFirst && d.chart != nil:
				add(d.chart, subfolder, twins+"charts/"+d.chart.name()+"/")
			case isFirst && d.name != "":
				addEmptyChart(a, subfolder, d.name) // Helm renders nothing while a dependency is missing.
			}
		}
	}
	add(j.chart, folder, form.borrowedFrom)
	return folders
}

// mayBeSchema tells a file that helm must not see, as it would fetch what a schema refers to. Helm reads a name with
// a backslash or ".." as another name.
func mayBeSchema(name string) bool {
	return name == schemaFile || strings.Contains(name, `\`) || strings.HasPrefix(name, "../")
}

func addEmptyChart(a *archive, folder, name string) {
	a.addf(folder+ChartFile, "{apiVersion: v2, name: %q, version: 0.0.0}", name)
}

// staged is a file as helm gets it.
func (j *job) staged(f file, m *marking) []byte {
	if f.name == valuesFile && len(j.changes) > 0 {
		var documents [][]byte
		for _, root := range f.roots() {
			documents = append(documents, encodeValues(j.changes.apply(root)))
		}
		return bytes.Join(documents, []byte("\n---\n"))
	}
	if f.name == valuesFile {
		return manifest.Text(f.saved())
	}
	f.content = j.tagged(f.content)
	text := f.data()
	if !f.isTemplate() || j.takesWhole(f) {
		return text
	}
	switch {
	case f.template() == nil:
	case m != nil:
		text = rewrite(f, j.mayUseStandIns, m)
	case j.mayUseStandIns:
		text = withStandIns(f)
	}
	return j.hideUnservedAPIs(text)
}

// releaseFlags name the release.
func (j *job) releaseFlags() []string {
	return []string{fmt.Sprintf("--name-template={{%q}}", j.Name), "--namespace=" + j.Namespace}
}

// settingFlags are what all the jobs in a run of helm must have in common.
func (j *job) settingFlags() []string {
	return []string{
		"--kube-version=" + cmp.Or(j.KubeVersion, j.target.Version()+".0"),
		"--api-versions=" + strings.Join(slices.Concat(j.renderer.servedAPIs(j.target), j.APIVersions), ","),
		fmt.Sprint("--include-crds=", !j.SkipCRDs), fmt.Sprint("--skip-tests=", j.SkipTests), fmt.Sprint("--no-hooks=", j.SkipHooks),
	}
}

// settings is equal for the jobs that may be in one group.
func (j *job) settings() string { return fmt.Sprint(j.settingFlags(), j.mayUseStandIns) }

// parameterFlags gives the job's parameters, each with a prefix before its name.
func (j *job) parameterFlags(prefix string) []string {
	var flags []string
	for _, p := range j.parameters {
		flag, text := "--set=", p.Value.Text
		if p.ForceString {
			flag = "--set-string="
		}
		if changed, isChanged := j.changes[p.Value]; isChanged {
			text = fmt.Sprint(changed)
		}
		if !strings.HasPrefix(text, "{") || !strings.HasSuffix(text, "}") { // Only a list is split at commas.
			text = strings.ReplaceAll(strings.ReplaceAll(text, `\,`, ","), ",", `\,`)
		}
		flags = append(flags, flag+prefix+p.Name+"="+text)
	}
	return flags
}

// alone is the run of helm for one job.
func (j *job) alone(m *marking) invocation {
	call := invocation{flags: slices.Concat(j.releaseFlags(), j.settingFlags(), j.parameterFlags(""))}
	j.stage(&call.chart, "chart/", templateForm{marking: m})
	for _, layer := range j.layers {
		call.values = append(call.values, j.changes.apply(layer))
	}
	return call
}
