// Package kustomize builds kustomizations with kustomize's own library, and traces what they build to its source.
//
// kustomize never sees the project. Each build gets a private copy of its tree, in which every path is one that this
// package made up, so nothing can be fetched, run or read from elsewhere. In that copy each resource and each patch
// carries a mark, so every built object says which texts went into it. A fault is located, and a doubtful origin is
// confirmed, by building again with part of the tree left out or changed.
package kustomize

import (
	"context"
	"crypto/sha256"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/heap"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
)

// The rules that a build raises.
const (
	ruleInvalid       = "kustomize/invalid"
	ruleMissingPath   = "kustomize/missing-path"
	ruleCycle         = "kustomize/cycle"
	ruleDuplicate     = "kustomize/duplicate-resource"
	ruleNoTarget      = "kustomize/no-target"
	ruleUnusedPatch   = "kustomize/unused-patch"
	ruleBuild         = "kustomize/build"
	ruleAltered       = "kustomize/altered-value"
	ruleOutsideFolder = "kustomize/outside-folder"
	ruleLimit         = "limit/kustomization"
)

// The reasons why part of a kustomization is not built.
const (
	reasonUnavailable = "kustomize-input"
	reasonPlugin      = "kustomize-plugin"
)

// Options connects a Builder to the other tools.
type Options struct {
	// RenderChart renders a chart of the project for an entry of helmCharts. Nil leaves every chart unchecked.
	RenderChart func(ctx context.Context, chart Chart) *deploy.Output
	// LoadsAnyFile tells whether the project is built with no load restriction. Nil means that it is.
	LoadsAnyFile func() bool
}

// Builder builds the kustomizations of one project. It reads each file once, and is safe for concurrent use.
type Builder struct {
	project *project.Project
	options Options

	paths          memo.Map[string, Input]
	sources        memo.Map[string, *source]
	kustomizations memo.Map[string, *Kustomization]
	results        memo.Map[[sha256.Size]byte, result]
}

// New returns a builder that has read nothing yet.
func New(p *project.Project, options Options) *Builder {
	b := &Builder{project: p, options: options}
	b.results.Limit = keptResults
	return b
}

// Spec says what to build.
type Spec struct {
	// Folder is absolute.
	Folder string
	// Edit is a map in the shape of a kustomization, which is laid over the folder's as `kustomize edit` would lay it.
	// If the folder has no kustomization, Edit is the whole of it. Its nodes keep their own origins.
	Edit *manifest.Node
	// At is the place for a finding that has no better one. It may be nil if the folder has a kustomization.
	At diag.Place
	// IsBuiltAsWritten means that nothing renders the files first, as nothing does between git and Flux or Argo CD.
	IsBuiltAsWritten bool
	// MissingComponent gives the finding for a component of Edit that does not exist. If it is nil, that is an error.
	MissingComponent func(entry *manifest.Node) diag.Finding
}

// Build builds all that can be built from the project's files. A tree with a fault is Failed, and still gives the
// documents that the fault cannot have changed.
func (b *Builder) Build(ctx context.Context, spec Spec) *deploy.Output {
	heap.ExpectBuilds()
	t := b.expand(ctx, spec, nil)
	documents := t.build()
	return &deploy.Output{Documents: documents, Findings: t.findings, Failed: t.isAbandoned || diag.HasError(t.findings)}
}

func fault(rule string, at diag.Place, message, help string) diag.Finding {
	return diag.Finding{Rule: rule, Severity: diag.Error, At: at, Message: message, Help: help}
}

func warning(rule string, at diag.Place, message, help string) diag.Finding {
	return diag.Finding{Rule: rule, Severity: diag.Warning, At: at, Message: message, Help: help}
}
