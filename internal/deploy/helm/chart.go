package helm

import (
	"cmp"
	"iter"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
)

// The files to which Helm gives a meaning.
const (
	ChartFile        = "Chart.yaml"
	requirementsFile = "requirements.yaml"
	valuesFile       = "values.yaml"
	schemaFile       = "values.schema.json"
	ignoreFile       = ".helmignore"
)

// chart is a chart's files, with the charts that it depends on.
type chart struct {
	// files are its own, in order, and not those of its subcharts.
	files      []file
	definition *content
	// metadata is the root of the definition, or nil.
	metadata     *manifest.Node
	dependencies []dependency
	// faults are what kept part of a top chart, or of its subcharts, from being read.
	faults []diag.Finding
	// isIncomplete means that a top chart is past a limit.
	isIncomplete bool

	// words holds the answers of mentions.
	words memo.Map[string, bool]
	// helpers and keysInSecrets are worked out once, for all the chart's releases.
	helpers       func() map[string][]*content
	keysInSecrets func() map[string]bool
}

func newChart(definition *content) *chart {
	c := &chart{definition: definition}
	c.helpers, c.keysInSecrets = sync.OnceValue(c.findHelpers), sync.OnceValue(c.findKeysInSecrets)
	return c
}

// dependency is a subchart under one name.
type dependency struct {
	// chart is nil if it is not in the project.
	chart *chart
	// entry declares it, and is nil for one that only lies in charts/.
	entry *manifest.Node
	name  string
}

// key is what the dependency is called in values and in helm's output.
func (d dependency) key() string { return cmp.Or(d.entry.Get("alias").Str(), d.name) }

// file is a content under its name in a chart, which has slashes.
type file struct {
	name string
	*content
}

func (f file) isTemplate() bool { return strings.HasPrefix(f.name, "templates/") }

// isPartial tells a template that only defines others.
func (f file) isPartial() bool { return f.isTemplate() && strings.HasPrefix(path.Base(f.name), "_") }

// writesManifests tells a template whose output helm installs.
func (f file) writesManifests() bool {
	return f.isTemplate() && !f.isPartial() && !strings.HasSuffix(f.name, "NOTES.txt")
}

func (f file) isCRD() bool {
	return strings.HasPrefix(f.name, "crds/") && slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(path.Ext(f.name)))
}

// isVerbatim tells a file that is installed as it is written.
func (f file) isVerbatim() bool { return f.isCRD() || f.writesManifests() && !f.mentions("{{") }

// isData tells a file that matters only if a template asks for it.
func (f file) isData() bool {
	return !f.isTemplate() && !f.isCRD() && !slices.Contains([]string{ChartFile, requirementsFile, valuesFile, schemaFile, ignoreFile}, f.name)
}

func (c *chart) name() string { return c.metadata.Get("name").Str() }

func (c *chart) isLibrary() bool { return c.metadata.Get("type").Str() == "library" }

// file returns nil if the chart has none of that name.
func (c *chart) file(name string) *content {
	if i, found := slices.BinarySearchFunc(c.files, name, func(f file, name string) int { return strings.Compare(f.name, name) }); found {
		return c.files[i].content
	}
	return nil
}

// members yields the chart and each subchart at any depth, with the keys that lead to its values.
func (c *chart) members(yield func([]string, *chart) bool) { c.eachMember(nil, yield) }

func (c *chart) eachMember(scope []string, yield func([]string, *chart) bool) bool {
	return yield(scope, c) && !slices.ContainsFunc(c.dependencies, func(d dependency) bool {
		return d.chart != nil && !d.chart.eachMember(append(slices.Clip(scope), d.key()), yield)
	})
}

// allFiles yields the files of the chart and of its subcharts.
func (c *chart) allFiles(yield func(file) bool) {
	for _, member := range c.members {
		for _, f := range member.files {
			if !yield(f) {
				return
			}
		}
	}
}

// templates yields those of the chart and of its subcharts that parse.
func (c *chart) templates() iter.Seq2[file, *template] {
	return func(yield func(file, *template) bool) {
		for f := range c.allFiles {
			if f.isTemplate() && f.template() != nil && !yield(f, f.template()) {
				return
			}
		}
	}
}

// mentions tells whether a word is in a template, or in default values, which tpl can make into one.
func (c *chart) mentions(word string) bool {
	return c.words.Get(word, func(word string) bool {
		return c.hasFile(func(f file) bool { return (f.isTemplate() || f.name == valuesFile) && f.mentions(word) })
	})
}

// hasFile tells whether a file of the chart or of a subchart matches.
func (c *chart) hasFile(matches func(file) bool) bool {
	for f := range c.allFiles {
		if matches(f) {
			return true
		}
	}
	return false
}

// onlyWraps tells a chart that has nothing but values for dependencies which are not in the project.
func (c *chart) onlyWraps() bool {
	return !slices.ContainsFunc(c.files, file.isTemplate) && !c.hasDependency(func(d dependency) bool { return d.chart != nil })
}

// ignores tells a file of values that nothing reads. Helm refuses a chart that gives a dependency anything but a map.
func (c *chart) ignores(values file) bool {
	isRefused := func(root *manifest.Node) bool {
		return slices.ContainsFunc(c.dependencies, func(d dependency) bool { return root.Get(d.key()) != nil && root.Get(d.key()).Kind != manifest.Map })
	}
	return c.onlyWraps() && !slices.ContainsFunc(values.roots(), isRefused)
}

// lacksDependencies tells whether a subchart at any depth is not in the project.
func (c *chart) lacksDependencies() bool {
	return c.hasDependency(func(d dependency) bool { return d.chart == nil })
}

func (c *chart) hasDependency(matches func(dependency) bool) bool {
	for _, member := range c.members {
		if slices.ContainsFunc(member.dependencies, matches) {
			return true
		}
	}
	return false
}

// source is a file as helm names it in its output and its errors.
type source struct {
	file
	// fullName leads from the top chart's folder to the file, such as "charts/cache/templates/service.yaml".
	fullName string
	// scope is the keys that lead to the values that the file sees.
	scope []string
}

// source finds a file by its full name.
func (c *chart) source(fullName string) (source, bool) {
	s := source{file: file{name: fullName}, fullName: fullName}
	for strings.HasPrefix(s.name, "charts/") {
		key, rest, _ := strings.Cut(strings.TrimPrefix(s.name, "charts/"), "/")
		i := slices.IndexFunc(c.dependencies, func(d dependency) bool { return d.chart != nil && (d.key() == key || d.name == key) })
		if i < 0 {
			return source{}, false
		}
		c, s.name, s.scope = c.dependencies[i].chart, rest, append(s.scope, key)
	}
	s.content = c.file(s.name)
	return s, s.content != nil
}
