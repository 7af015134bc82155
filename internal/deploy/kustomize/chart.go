package kustomize

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// Chart is an entry of helmCharts whose chart is in the project.
type Chart struct {
	// Folder is absolute.
	Folder string
	// Entry is the item of helmCharts.
	Entry                               *manifest.Node
	ReleaseName, Namespace, KubeVersion string
	APIVersions                         []string
	IncludeCRDs, SkipTests, SkipHooks   bool
	// Values are in rising precedence.
	Values []Values
}

// Values is either a file, by its absolute path, or a map.
type Values struct {
	File   string
	Inline *manifest.Node
}

// charts lists the entries of helmCharts, and of its deprecated form in the same shape, each with its chartHome.
func (k *Kustomization) charts() []*manifest.Node {
	var charts []*manifest.Node
	for _, entry := range k.items("helmCharts") {
		charts = append(charts, with(entry, "chartHome", k.Root.Get("helmGlobals", "chartHome")))
	}
	for _, old := range k.items("helmChartInflationGenerator") {
		charts = append(charts, Map(
			Text("name"), old.Get("chartName"), Text("version"), old.Get("chartVersion"), Text("repo"), old.Get("chartRepoUrl"),
			Text("valuesFile"), old.Get("values"), Text("valuesInline"), old.Get("valuesLocal"), Text("valuesMerge"), old.Get("valuesMerge"),
			Text("releaseName"), old.Get("releaseName"), Text("chartHome"), cmp.Or(k.Root.Get("helmGlobals", "chartHome"), old.Get("chartHome")),
		))
	}
	return charts
}

// chartInput finds the folder in which kustomize looks for a chart before it pulls one.
func (b *Builder) chartInput(folder string, entry *manifest.Node) Input {
	home, name := cmp.Or(entry.Get("chartHome").Str(), types.HelmDefaultHome), entry.Get("name").Str()
	if version := entry.Get("version").Str(); version != "" && entry.Get("repo").Str() != "" {
		home += "/" + name + "-" + version
	}
	return b.input(folder, filepath.ToSlash(filepath.Join(home, name)), cmp.Or(entry.Get("name"), entry), LocalChart)
}

func (l *layer) addChart(entry *manifest.Node) {
	chart, isComplete := l.chartOf(entry)
	if !isComplete || !l.isWithinLimits() {
		return
	}
	output := l.options.RenderChart(l.ctx, chart)
	if l.report(output.Findings...); output.Failed {
		l.skip(someObjects)
	}
	s, f := l.add("resources", nil, entry), l.addFile(nil)
	s.value, s.file = f.path(), f
	for i, built := range output.Documents {
		if l.report(built.Problems...); built.Root == nil && len(built.Problems) > 0 {
			l.skip(someObjects)
		}
		for _, object := range objectsIn(built.Root) {
			mark := markPrefix + s.mark(&text{root: object, file: f, rendered: &output.Documents[i]})
			object = withAnnotation(object, "metadata", konfig.HelmGeneratedAnnotation, "true")
			root := with(object, mark, unquoted("0"))
			p := part{content: emit(nil, root), object: object, mark: mark}
			f.roots, f.parts, f.content = append(f.roots, root), append(f.parts, p), append(f.content, p.content...)
		}
	}
	l.size.bytes += len(f.content)
}

// chartOf says why, if the chart cannot be rendered.
func (l *layer) chartOf(entry *manifest.Node) (chart Chart, isComplete bool) {
	in := l.chartInput(l.folder, entry)
	chart = Chart{
		Folder: in.Path, Entry: entry, ReleaseName: entry.Get("releaseName").Str(), KubeVersion: entry.Get("kubeVersion").Str(),
		Namespace:   entry.Get("namespace").Str(),
		IncludeCRDs: entry.Get("includeCRDs").IsTrue(), SkipTests: entry.Get("skipTests").IsTrue(), SkipHooks: entry.Get("skipHooks").IsTrue(),
	}
	for outer := l; outer != nil; outer = outer.parent {
		chart.Namespace = cmp.Or(chart.Namespace, outer.Root.Get("namespace").Str())
	}
	for _, version := range entry.Get("apiVersions").Items() {
		chart.APIVersions = append(chart.APIVersions, version.Str())
	}
	chart.Values, isComplete = l.valuesOf(entry, in.Path)
	switch {
	case entry.Get("name").Str() == "":
		l.skip(someObjects, fault(ruleInvalid, entry, "a chart needs a name", ""))
	case !in.isAvailable() && entry.Get("repo").Str() != "":
		l.skip(someObjects, diag.Unchecked(reasonUnavailable, in.At,
			fmt.Sprintf("the chart %.80q is remote and is never fetched, so the build goes on without it", entry.Get("name").Text),
			"run kustomize build --enable-helm once, which saves the chart where kubevet finds it"))
	case !in.isAvailable():
		l.skip(someObjects, l.whyUnavailable(in))
	case l.options.RenderChart == nil:
		l.skip(someObjects, diag.Unchecked(reasonUnavailable, in.At,
			"this chart is not rendered, so the build goes on without it", "run kustomize build --enable-helm | kubevet"))
	default:
		return chart, isComplete
	}
	return chart, false
}

func (l *layer) valuesOf(entry *manifest.Node, folder string) (values []Values, isComplete bool) {
	isComplete = true
	file := func(name *manifest.Node) Values {
		in := l.named(name, ChartValues)
		isComplete = l.open(in, someObjects) != nil && isComplete
		return Values{File: in.Path}
	}
	merge, defaults := entry.Get("valuesMerge").Str(), l.resolve(filepath.Join(folder, "values.yaml"))
	if name := entry.Get("valuesFile"); name.Str() != "" {
		values = []Values{file(name)}
	} else if merge == "merge" && defaults.isAvailable() {
		values = []Values{{File: defaults.Path}}
	}
	if inline := entry.Get("valuesInline"); inline != nil && len(inline.Children) > 0 {
		switch merge {
		case "merge":
			values = slices.Insert(values, 0, Values{Inline: inline})
		case "replace":
			values = []Values{{Inline: inline}}
		default:
			values = append(values, Values{Inline: inline})
		}
	}
	if !slices.Contains([]string{"", "merge", "override", "replace"}, merge) {
		l.report(fault(ruleInvalid, entry.Get("valuesMerge"), "valuesMerge must be merge, override or replace", ""))
	}
	for _, name := range entry.Get("additionalValuesFiles").Items() {
		values = append(values, file(name))
	}
	return values, isComplete
}
