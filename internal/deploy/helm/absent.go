package helm

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

var valuesChain = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\.Values\.([\w.]+)`) })

// reads lists the values that the failed expression names in full, or else those that its line does.
func (f failure) reads() []valuePath {
	last := f.trail[len(f.trail)-1]
	start, end := last.text().LineRange(last.number)
	text := string(last.text().Text[start:end])
	if valuesChain().MatchString(f.expression) && strings.Contains(text, f.expression) {
		text = f.expression
	}
	var paths []valuePath
	for _, match := range valuesChain().FindAllStringSubmatch(text, -1) {
		paths = append(paths, strings.Split(match[1], "."))
	}
	return paths
}

// lacksSubchart tells whether a dependency that matters is missing, and is not switched off by these values.
func (j *job) lacksSubchart(matters func(dependency) bool) bool {
	for scope, c := range j.chart.members {
		for _, d := range c.dependencies {
			if d.chart == nil && !d.isOff(j.values().Get(scope...)) && matters(d) {
				return true
			}
		}
	}
	return false
}

// mayReadDefaultsOf tells whether the default values of a subchart could reach the templates of the others.
func (c *chart) mayReadDefaultsOf(d dependency) bool {
	return d.entry.Get("import-values") != nil || c.mentions("Values."+d.key()) || c.mentions("Values "+strconv.Quote(d.key())) || c.mentions(".Subcharts")
}

// isOff tells whether the first of a dependency's conditions that the parent's values decide is false.
func (d dependency) isOff(values *manifest.Node) bool {
	for condition := range strings.SplitSeq(d.entry.Get("condition").Str(), ",") {
		if value := values.Get(strings.Split(condition, ".")...); value != nil && value.Kind == manifest.Bool {
			return !value.Bool()
		}
	}
	return false
}

// mayReadAbsentDependency tells whether the value that a template failed on could be a default of a missing subchart.
func (j *job) mayReadAbsentDependency(f failure) bool {
	reads := f.reads()
	return len(reads) == 0 || slices.ContainsFunc(reads, func(path valuePath) bool {
		return j.chart.hasDependency(func(d dependency) bool {
			return d.chart == nil && (d.key() == path[0] || d.entry.Get("import-values") != nil)
		})
	})
}

// isForUserToSupply tells a value that is absent on purpose from one whose name is misspelt. The first kind is left
// empty in the values, is global, or is set elsewhere in the project.
func (j *job) isForUserToSupply(scope []string, reads []valuePath) bool {
	values := j.values()
	return len(reads) == 0 || slices.ContainsFunc(reads, func(path valuePath) bool {
		fullPath := slices.Concat(scope, path)
		return path[0] == "global" || leadsToEmpty(values, fullPath) || values.Get(fullPath...) == nil && j.isSetElsewhere(fullPath)
	})
}

// parentFolders lists the project's charts that depend on the job's.
func (j *job) parentFolders() []string {
	return slices.DeleteFunc(slices.Clone(j.renderer.Charts()), func(folder string) bool {
		return !j.renderer.chartAt(folder).hasDependency(func(d dependency) bool { return d.name == j.chart.name() })
	})
}

// parentDefines tells whether the helper that helm missed is in a chart that depends on this one. The two then share it.
func (j *job) parentDefines(f failure) bool {
	return slices.ContainsFunc(j.parentFolders(), func(folder string) bool {
		for name, definitions := range j.renderer.chartAt(folder).helpers() {
			if definitions != nil && strings.Contains(f.cause, strconv.Quote(name)) {
				return true
			}
		}
		return false
	})
}

// isSetElsewhere looks for a value in the sets of values of the chart and of those that depend on it, and in the files
// outside any chart that name one of them, such as a HelmRelease or the values of an Application.
func (j *job) isSetElsewhere(path valuePath) bool {
	r := j.renderer
	sets := func(c *content) bool {
		return c.mentions(path[len(path)-1]) && slices.ContainsFunc(c.roots(), func(root *manifest.Node) bool {
			return slices.ContainsFunc(entriesOf(root), func(e *entry) bool {
				return e.value.Get(path...) != nil || e.value.Str() == strings.Join(path, ".") // The second is a parameter's name.
			})
		})
	}
	folders := append(j.parentFolders(), j.Chart)
	isSetIn := func(folder string) bool {
		return folder != j.Chart && sets(r.contentOf(filepath.Join(folder, valuesFile))) ||
			slices.ContainsFunc(r.Releases(folder)[1:], func(other Release) bool { return sets(r.contentOf(other.Values[0].File)) })
	}
	return slices.ContainsFunc(folders, isSetIn) || slices.ContainsFunc(r.outsideCharts(), func(c *content) bool {
		isNamed := func(folder string) bool {
			name := filepath.Base(folder)
			return c.mentions(name) || strings.Contains(strings.TrimPrefix(c.path, r.project.Root), name)
		}
		return slices.ContainsFunc(folders, isNamed) && sets(c)
	})
}

// leadsToEmpty tells whether a path ends at a value that is written and empty, or passes through one.
func leadsToEmpty(n *manifest.Node, path valuePath) bool {
	for _, key := range path {
		if n = n.Get(key); n == nil || isEmpty(n) {
			return n != nil
		}
	}
	return false
}
