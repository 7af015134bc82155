package check

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/classify"
	"github.com/kubevet/kubevet/internal/kustomize"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/rules"
)

// job is the checking of one document.
type job struct {
	*Checker
	file  *File
	piece piece
	Result
	// verbatim means that nothing will replace placeholders or decrypt values.
	verbatim bool
}

func (j *job) run() {
	if chart := j.file.chart(); chart != "" && j.piece.hasAction {
		j.Document = &manifest.Document{Piece: j.piece.Piece}
		j.leaveHelmTemplate(chart)
		return
	}
	j.Document = j.piece.Parse()
	switch root := j.Document.Root; {
	case root == nil && len(j.Document.Problems) == 0:
	case root == nil:
		j.unparsable()
	case j.piece.ytt && (j.As != "" || j.isManifest(classify.HeaderOf(root))):
		j.leaveYttTemplate()
	case classify.HasCommentedAction(j.piece.Text) && j.isManifest(classify.HeaderOf(root)):
		j.leaveTemplate()
	default:
		if j.content(root); j.Resources > 0 || len(j.Objects) > 0 || j.Skipped == 0 {
			j.reportProblems()
		}
	}
}

func (j *job) unparsable() {
	header := classify.GuessHeader(j.piece.Text)
	isTemplate := classify.IsTemplate(j.piece.Text) || classify.ParsesOnceFilledIn(j.piece.Text)
	isManifest := j.As != "" || j.isManifest(header) && !classify.IsToolKind(header.APIVersion, header.Kind)
	switch {
	case isManifest && isTemplate:
		j.leaveTemplate()
	case isManifest && j.piece.ytt:
		j.leaveYttTemplate()
	case isManifest:
		j.Resources++
		j.reportProblems()
	case kustomize.IsFileName(filepath.Base(j.file.Path)) && !isTemplate && !j.piece.ytt:
		j.brokenKustomization()
	default:
		j.Skipped, j.foreign = 1, true
		if !isTemplate && !j.piece.ytt {
			j.reportProblems()
		}
	}
}

func (j *job) reportProblems() {
	for _, problem := range j.Document.Problems {
		j.Problems = append(j.Problems, Problem{Problem: problem, Severity: rules.Error})
	}
	for _, problem := range j.Document.Warnings {
		j.Problems = append(j.Problems, Problem{Problem: problem, Severity: rules.Warning})
	}
}

// content checks what a parsed document holds.
func (j *job) content(root *manifest.Node) {
	header := classify.HeaderOf(root)
	switch {
	case j.As != "" && !slices.Contains(project.ConfigNames[:], filepath.Base(j.file.Path)):
		j.fragment(root)
	case kustomize.IsFileName(filepath.Base(j.file.Path)) && (!header.HasKind || classify.IsToolKind(header.APIVersion, header.Kind)):
		j.kustomization(root)
	case root.Kind == manifest.List && slices.ContainsFunc(root.Items(), j.isWholeManifest):
		j.bareArray(root)
	case header.HasAPIVersion && strings.HasPrefix(header.Kind, "ENC[") && classify.IsEncrypted(root):
		j.leaveEncrypted(root)
	case j.isForeign(root, header):
		j.Skipped++
	case j.isManifest(header) || j.isList(root, header):
		if j.manifest(root, header); j.Resources > 0 && classify.IsEncrypted(root) {
			j.leaveEncrypted(root)
		}
	default:
		j.Skipped++
	}
}

// fragment checks a document as a bare built-in type.
func (j *job) fragment(root *manifest.Node) {
	j.Resources++
	object := Object{Node: root}
	object.Findings = j.eachTarget(func(t Target) []Finding {
		findings, err := t.Engine.CheckAs(root, j.As, j.options())
		j.Err = errors.Join(j.Err, err)
		return wrap(findings)
	})
	j.Objects = append(j.Objects, object)
}

func (j *job) options() rules.Options {
	if j.verbatim {
		return rules.Options{}
	}
	options := rules.Options{Encrypted: classify.IsEncrypted(j.Document.Root)}
	if !j.Strict {
		options.Placeholder = classify.MayBecome
	}
	return options
}

// Value checks a tree that is in no file, as the named built-in type, or as a whole object if the name is "".
func (c *Checker) Value(root *manifest.Node, typeName string) *Result {
	checker := *c
	checker.As = typeName
	j := job{Checker: &checker, file: &File{Workspace: &Workspace{}}, verbatim: true}
	j.Document = &manifest.Document{Root: root}
	if typeName != "" {
		j.fragment(root)
	} else {
		j.manifest(root, classify.HeaderOf(root))
	}
	return &j.Result
}
