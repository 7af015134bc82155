package check

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/classify"
	"github.com/kubevet/kubevet/internal/kustomize"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/rules"
)

// kustomization warns of the paths that lead nowhere.
func (j *job) kustomization(root *manifest.Node) {
	j.Skipped++
	o := Object{Node: root}
	for _, reference := range kustomize.References(root, filepath.Dir(j.file.Path)) {
		if _, err := os.Stat(reference.Path); errors.Is(err, fs.ErrNotExist) && !classify.IsPlaceholder(reference.Node.Text) {
			o.add(rules.Finding{
				Rule: ruleMissingPath, Severity: rules.Warning, Node: reference.Node,
				Message: fmt.Sprintf("%q does not exist", reference.Node.Text),
				Help:    "kustomize build fails unless something makes it first",
			})
		}
	}
	if len(o.Findings) > 0 {
		j.Objects = append(j.Objects, o)
	}
}

// brokenKustomization warns of a kustomization that does not parse, as its patches are then taken for whole objects.
func (j *job) brokenKustomization() {
	j.Skipped++
	for _, problem := range j.Document.Problems {
		j.Problems = append(j.Problems, Problem{Problem: problem, Severity: j.doubt()})
	}
}

// allowForUse revises an object's findings by what kustomize or a test does with its file.
// It returns false if the object turns out never to go to a cluster.
func (j *job) allowForUse(o *Object, options rules.Options) bool {
	if j.verbatim {
		return true
	}
	use, role := j.file.use(), j.file.roleAbove()
	isWhole := o.APIVersion != "" && o.Kind != "" && o.Node.Get("metadata", "name") != nil
	if !role.Resource && (use == project.Assertion || use == project.Values && !isWhole) {
		return false
	}
	hasDirective := kustomize.HasDirective(o.Node)
	// The search of the whole project is kept for the errors that it could explain.
	explicable := func(f Finding) bool { return isError(f) && (f.Missing || f.Rule == ruleUnknownKind || role.Resource) }
	if j.Strict && hasDirective || slices.ContainsFunc(o.Findings, explicable) {
		role = j.file.roleAnywhere()
	}
	switch {
	case role.Patch || use == project.Patch || hasDirective && !j.Strict:
		options.Patch = true
		o.Findings = j.judge(o, options)
		if role.Targeted {
			o.Findings = slices.DeleteFunc(o.Findings, isAboutIdentity)
		}
	case role.Resource && slices.ContainsFunc(o.Findings, isError):
		o.Findings = j.notSupplied(o, role, options)
	case role.Input && !role.Resource:
		return false
	}
	return true
}

func isError(f Finding) bool { return f.Severity == rules.Error }

func isAboutIdentity(f Finding) bool {
	return f.Rule != ruleNoSchema && slices.Contains([]string{"apiVersion", "kind", "metadata.name", "metadata.namespace"}, f.Path)
}

// notSupplied keeps the findings that a base's object still has once its overlays have built on it.
func (j *job) notSupplied(o *Object, role kustomize.Role, options rules.Options) []Finding {
	built := Object{Node: role.Build(o.Node), APIVersion: o.APIVersion, Kind: o.Kind}
	remaining := map[[2]string]bool{}
	for _, f := range j.judge(&built, options) {
		remaining[[2]string{f.Rule, f.Path}] = true
	}
	return slices.DeleteFunc(o.Findings, func(f Finding) bool {
		return isError(f) && (!remaining[[2]string{f.Rule, f.Path}] || role.Replaces(o.Node, f.Path))
	})
}
