package helm

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/heap"
	"github.com/kubevet/kubevet/internal/project"
)

// These bound a chart together with its subcharts. The second is Helm's own limit.
const (
	maxFiles         = 20_000
	maxUnpackedBytes = 100 << 20
)

// loader reads one top chart.
type loader struct {
	*Renderer
	faults               []diag.Finding
	files, unpackedBytes int
	// entered holds the folders that are being loaded, to end a cycle of dependencies.
	entered []string
}

func (r *Renderer) chartAt(folder string) *chart {
	return r.charts.Get(folder, func(folder string) *chart {
		heap.ExpectBuilds()
		l := loader{Renderer: r}
		c := l.load(folder)
		if c.faults, c.isIncomplete = l.faults, l.isPastLimit(); c.isIncomplete {
			c.faults = []diag.Finding{notRendered(c.definition.line(1),
				fmt.Sprintf("this chart has more than %d files, or unpacks to more than %d MiB", maxFiles, maxUnpackedBytes>>20),
				"list what is not part of the chart in "+ignoreFile)}
		}
		return c
	})
}

func (l *loader) isPastLimit() bool { return l.files > maxFiles || l.unpackedBytes > maxUnpackedBytes }

func (l *loader) load(folder string) *chart {
	l.entered = append(l.entered, folder)
	defer func() { l.entered = l.entered[:len(l.entered)-1] }()
	rules, faults := readIgnoreRules(l.contentOf(filepath.Join(folder, ignoreFile)))
	l.faults = append(l.faults, faults...)
	return l.assemble(l.list(folder, "", rules), l.contentOf(filepath.Join(folder, ChartFile)))
}

// list finds the files under a folder of a chart. The prefix is the folder's name in the chart.
func (l *loader) list(folder, prefix string, rules ignoreRules) []file {
	entries, err := l.project.FS.ReadDir(folder)
	if err != nil {
		l.faults = append(l.faults, deploy.Unreadable(folder, err))
	}
	var files []file
	for _, entry := range entries {
		name, location, isFolder := prefix+entry.Name(), filepath.Join(folder, entry.Name()), entry.IsDir()
		if entry.Type()&fs.ModeSymlink != 0 && l.project.Contains(location) {
			target, err := l.project.FS.Stat(location)
			isFolder = err == nil && target.IsDir()
		}
		switch l.files++; {
		case l.isPastLimit():
			return files
		case entry.Name() == ".git", rules.ignores(name, isFolder):
		case isFolder:
			files = append(files, l.list(location, name+"/", rules)...)
		default:
			files = append(files, file{name, l.contentOf(location)})
		}
	}
	return files
}

// assemble parts a chart's own files from those of the subcharts in charts/.
func (l *loader) assemble(files []file, definition *content) *chart {
	c, nested := newChart(definition), map[string][]file{}
	if roots := definition.roots(); len(roots) > 0 {
		c.metadata = roots[0]
	}
	slices.SortFunc(files, func(a, b file) int { return strings.Compare(a.name, b.name) })
	for _, f := range files {
		rest, isNested := strings.CutPrefix(f.name, "charts/")
		switch first, name, inFolder := strings.Cut(rest, "/"); {
		case !isNested:
			c.files = append(c.files, f)
		case strings.IndexAny(first, "_.") == 0:
		case inFolder:
			nested[first] = append(nested[first], file{name, f.content})
		case path.Ext(first) == ".tgz":
			nested[first] = l.unpack(f.content)
		}
	}
	var vendored []*chart
	for _, name := range slices.Sorted(maps.Keys(nested)) {
		if i := slices.IndexFunc(nested[name], func(f file) bool { return f.name == ChartFile }); i >= 0 {
			vendored = append(vendored, l.assemble(nested[name], nested[name][i].content))
		}
	}
	l.resolveDependencies(c, vendored)
	return c
}

// resolveDependencies does what `helm dependency build` can do without the network.
func (l *loader) resolveDependencies(c *chart, vendored []*chart) {
	declaredIn, entries := c.definition, c.metadata.Get("dependencies").Items()
	if roots := c.file(requirementsFile).roots(); len(roots) > 0 {
		declaredIn, entries = c.file(requirementsFile), roots[0].Get("dependencies").Items()
	}
	for _, entry := range entries {
		d := dependency{entry: entry, name: entry.Get("name").Str()}
		relative, isLocal := strings.CutPrefix(entry.Get("repository").Str(), "file://")
		folder := filepath.Join(filepath.Dir(declaredIn.path), relative)
		isLocal = isLocal && !declaredIn.isPackaged && !filepath.IsAbs(relative) && l.project.Contains(folder)
		at := declaredIn.place(entry.Get("name"))
		switch d.chart = d.among(vendored); {
		case d.chart != nil:
		case isLocal && slices.Contains(l.entered, folder):
			l.faults = append(l.faults, failed(ruleChart, at, fmt.Sprintf("the chart %q depends on itself", d.name), ""))
		case isLocal && l.IsChart(folder):
			d.chart = l.load(folder)
			vendored = append(vendored, d.chart)
			if wanted, found := entry.Get("version"), d.chart.metadata.Get("version").Str(); areOtherVersions(wanted.Str(), found) {
				l.faults = append(l.faults, failed(ruleChart, wanted,
					fmt.Sprintf("the chart in %q has the version %s, so helm cannot build this dependency", relative, found), "ask for "+found))
			}
		case isLocal && !project.Exists(l.project.FS, folder):
			l.faults = append(l.faults, failed(ruleChart, entry.Get("repository"), fmt.Sprintf("there is no folder %q, so helm cannot build this dependency", relative), ""))
		default:
			l.faults = append(l.faults, diag.Unchecked(reasonDependency, at,
				fmt.Sprintf("the dependency %q is not in charts/, so what it deploys is not checked", d.name), buildDependencies))
		}
		c.dependencies = append(c.dependencies, d)
	}
	for _, subchart := range vendored {
		if !slices.ContainsFunc(c.dependencies, func(d dependency) bool { return d.name == subchart.name() }) {
			c.dependencies = append(c.dependencies, dependency{chart: subchart, name: subchart.name()})
		}
	}
}

var exactVersion = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d+\.\d+\.\d+$`) })

// areOtherVersions is false for a range, which only helm can judge.
func areOtherVersions(a, b string) bool {
	return a != b && exactVersion().MatchString(a) && exactVersion().MatchString(b)
}

// among finds a dependency's chart by its name. Under aliases a chart may be there in several versions.
func (d dependency) among(charts []*chart) (found *chart) {
	for _, c := range charts {
		if c.name() == d.name && (found == nil || c.metadata.Get("version").Str() == d.entry.Get("version").Str()) {
			found = c
		}
	}
	return found
}

const buildDependencies = "run `helm dependency build` in the chart's folder"
