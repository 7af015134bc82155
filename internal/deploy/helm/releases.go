package helm

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
)

// IsChart tells whether a folder has a Chart.yaml that is not some manifest of that name.
func (r *Renderer) IsChart(folder string) bool {
	definition := filepath.Join(folder, ChartFile)
	return project.IsRegular(r.project.FS, definition) && r.project.Contains(definition) && !isManifest(r.contentOf(definition))
}

// isManifest parses only a file that looks like one. That may also be for an example in one of its texts.
func isManifest(c *content) bool {
	isWhole := func(h classify.Header) bool { return h.HasAPIVersion && h.HasKind && h.HasMetadata }
	return isWhole(classify.GuessHeader(manifest.Text(c.saved()))) && (len(c.roots()) == 0 || isWhole(classify.HeaderOf(c.roots()[0])))
}

// Charts lists the folders of the project's charts, apart from those in another chart's charts/.
func (r *Renderer) Charts() []string { return r.folders() }

func (r *Renderer) findCharts() []string {
	var folders []string
	for _, file := range r.project.Files() {
		folder := filepath.Dir(file)
		parent := filepath.Dir(folder)
		if filepath.Base(file) == ChartFile && r.IsChart(folder) && (filepath.Base(parent) != "charts" || !r.IsChart(filepath.Dir(parent))) {
			folders = append(folders, folder)
		}
	}
	return folders
}

func (r *Renderer) listOutsideCharts() []*content {
	isChart := map[string]bool{}
	for _, folder := range r.Charts() {
		isChart[folder] = true
	}
	var outside []*content
	for _, file := range r.project.Files() {
		if !slices.ContainsFunc(slices.Collect(r.project.Above(filepath.Dir(file))), func(folder string) bool { return isChart[folder] }) {
			outside = append(outside, r.contentOf(file))
		}
	}
	return outside
}

// Releases lists a chart's own sets of values: its defaults, and then each of its values files.
func (r *Renderer) Releases(chart string) []Release {
	releases := []Release{{Chart: chart}}
	for _, folder := range []string{"ci", "", "values"} {
		for _, file := range r.project.Beside(filepath.Join(chart, folder)) {
			if name := path.Join(folder, filepath.Base(file)); r.isValuesFile(chart, name) {
				releases = append(releases, Release{Chart: chart, Label: name, Values: []Values{{File: file}}})
			}
		}
	}
	return releases
}

// isValuesFile knows ci/*.yaml and values-*.yaml by convention. Under another name, such as values.prod.yaml or
// values/prod.yaml, a file may be meant for another chart, so most of its keys must be among this one's defaults.
func (r *Renderer) isValuesFile(chart, name string) bool {
	c := r.contentOf(filepath.Join(chart, filepath.FromSlash(name)))
	switch {
	case path.Ext(name) == ".json", name == valuesFile, strings.HasPrefix(path.Base(name), "."): // A hidden file is some tool's config.
		return false
	case strings.HasPrefix(name, "ci/"), strings.HasPrefix(name, "values-"):
		return !isManifest(c)
	case !strings.Contains(name, "values"), isManifest(c), len(c.roots()) == 0:
		return false
	}
	defaults, lead := r.contentOf(filepath.Join(chart, valuesFile)).roots(), 0
	for key := range c.roots()[0].Entries {
		if slices.ContainsFunc(defaults, func(root *manifest.Node) bool { return root.Get(key.Text) != nil }) {
			lead++
		} else {
			lead--
		}
	}
	return lead > 0
}

// Inputs lists the absolute paths of the files that a release reads, without rendering it.
func (r *Renderer) Inputs(release Release) []string {
	paths := slices.Clone(r.inputs.Get(release.Chart, func(folder string) []string { return r.chartAt(folder).inputs() }))
	for _, values := range release.Values {
		if values.File != "" {
			paths = append(paths, values.File)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// inputs counts a data file only if the chart reads files and names this one, or its folder or its extension as the
// start or the end of a pattern. Others, such as examples, stay files of their own.
func (c *chart) inputs() []string {
	paths, readsFiles := []string{c.definition.path}, c.mentions(".Files")
	isNamed := map[string]bool{}
	for f := range c.allFiles {
		hint := f.name
		if top, _, inFolder := strings.Cut(f.name, "/"); inFolder {
			hint = top + "/"
		}
		if _, known := isNamed[hint]; f.isData() && readsFiles && !known {
			isNamed[hint] = c.mentions(hint) || hint == f.name && c.mentions(`"*`+path.Ext(f.name))
		}
		if !f.isData() || isNamed[hint] {
			paths = append(paths, f.path)
		}
	}
	return paths
}
