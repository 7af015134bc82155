package gitops

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/kubevet/kubevet/internal/deploy/helm"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
)

// addValuesFile adds a layer of values. Rendering is what reports a file that is missing.
func (f *following) addValuesFile(release *helm.Release, file string, at *manifest.Node, from reference, mayBeMissing bool) {
	switch p := f.Repository.project; {
	case !p.Contains(file) || strings.Contains(at.Text, "${"):
		f.leaveValues(release, at, "this values file is not in the project")
	case from.isPinned && !mayBeMissing && !project.Exists(p.FS, file):
		release.Deployed = false
		f.Findings = append(f.Findings, inOtherRevision(at))
	case !mayBeMissing || project.Exists(p.FS, file):
		release.Values = append(release.Values, helm.Values{File: file, At: at})
	}
}

// addValuesText adds a layer of values that is YAML inside a string. Helm reads only its first document.
func (f *following) addValuesText(release *helm.Release, text *manifest.Node) {
	switch values, problems := manifest.ReadEmbeddedValue(text); {
	case values != nil:
		release.Values = append(release.Values, helm.Values{Inline: values, At: text})
	case problems != nil && hasUnresolved(text):
		f.leaveValues(release, text, "these values have a variable that is unknown")
	case problems != nil:
		release.Deployed, f.Findings = false, append(f.Findings, problems...)
	}
}

// generatedFrom returns the file that a kustomization's generator made a ConfigMap's value from, or "".
func (f *following) generatedFrom(text *manifest.Node) string {
	item := manifest.NodeAt(text.Origin().At)
	if item == nil || item.Source == nil || item.Text == text.Text {
		return ""
	}
	file := filepath.Join(filepath.Dir(item.Source.File), filepath.FromSlash(item.Text[strings.IndexByte(item.Text, '=')+1:]))
	if data, err := f.Repository.project.ReadFile(file); err != nil || string(data) != text.Text {
		return ""
	}
	return file
}

// leaveValues notes a layer that cannot be seen, which may supply what the chart requires.
func (f *following) leaveValues(release *helm.Release, at *manifest.Node, cause string) {
	release.Deployed = false
	f.leave(reasonClusterValues, cmp.Or(at, f.object), cause+", so the chart is rendered without them",
		"name the chart with a file of stand-in values under deployments in .kubevet.yaml")
}
