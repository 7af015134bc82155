package kustomize

import (
	"fmt"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"
	"sigs.k8s.io/kustomize/api/types"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// Kustomization is what one kustomization file says.
type Kustomization struct {
	// File is absolute.
	File string
	// Root has only the fields that kustomize accepts. It is nil if the file does not parse.
	Root        *manifest.Node
	IsComponent bool
	// Inputs are the paths that it names itself.
	Inputs []Input
	// Faults are what is wrong with the file, whatever it is built with.
	Faults []diag.Finding

	folder string
}

// IsFileName tells the names that a kustomization file may have.
func IsFileName(name string) bool {
	return slices.Contains(konfig.RecognizedKustomizationFileNames(), name)
}

// FileIn returns the path of a folder's kustomization, or "".
func (b *Builder) FileIn(folder string) string {
	if files := b.filesIn(folder); len(files) > 0 {
		return files[0]
	}
	return ""
}

func (b *Builder) filesIn(folder string) []string {
	var files []string
	for _, name := range konfig.RecognizedKustomizationFileNames() {
		path := filepath.Join(folder, name)
		if in := b.resolve(path); in.isAvailable() && !in.IsFolder {
			files = append(files, path)
		}
	}
	return files
}

// Read tells, without building, what the kustomization in a folder says. It returns nil if the folder has none.
func (b *Builder) Read(folder string) *Kustomization {
	return b.kustomizations.Get(b.resolve(folder).Path, b.readKustomization)
}

func (b *Builder) readKustomization(folder string) *Kustomization {
	files := b.filesIn(folder)
	if len(files) == 0 {
		return nil
	}
	k, s := &Kustomization{File: files[0], folder: folder}, b.read(files[0])
	if s.err != nil {
		k.Faults = []diag.Finding{deploy.Unreadable(k.File, s.err)}
		return k
	}
	k.Faults = s.problems(settingsDialect)
	for _, other := range files[1:] {
		k.Faults = append(k.Faults, fault(ruleInvalid, diag.At(other, 1, 1),
			fmt.Sprintf("this folder also has a %s, and kustomize refuses to choose", filepath.Base(k.File)), "remove one of them"))
	}
	if s.isBroken() {
		return k
	}
	root, faults := conform(append(s.roots(), Map())[0])
	k.Root, k.Faults = root, append(k.Faults, faults...)
	k.IsComponent = root.Get("kind").Str() == types.ComponentKind
	k.Faults = append(k.Faults, k.checkHeader()...)
	k.Inputs = b.inputsOf(k)
	k.warmUp()
	return k
}

func (k *Kustomization) checkHeader() []diag.Finding {
	kind, wanted := types.KustomizationKind, types.KustomizationVersion
	if k.IsComponent {
		kind, wanted = types.ComponentKind, types.ComponentVersion
	}
	if written := k.Root.Get("kind"); written.Str() != "" && written.Str() != kind {
		return []diag.Finding{fault(ruleInvalid, written, "the kind of a kustomization file is Kustomization or Component", "")}
	}
	if written := k.Root.Get("apiVersion"); written.Str() != "" && written.Str() != wanted {
		f := fault(ruleInvalid, written, fmt.Sprintf("the apiVersion of a %s in this file is %s", kind, wanted), "")
		f.Fix = &diag.Fix{At: written, Text: wanted}
		return []diag.Finding{f}
	}
	return nil
}

func (k *Kustomization) isEmpty() bool {
	for key, value := range k.Root.Entries {
		if key.Text != "kind" && key.Text != "apiVersion" && (value.Kind != manifest.String || value.Text != "") {
			return false
		}
	}
	return true
}

// items joins the lists of some fields.
func (k *Kustomization) items(fields ...string) []*manifest.Node {
	var items []*manifest.Node
	for _, field := range fields {
		items = append(items, k.Root.Get(field).Items()...)
	}
	return items
}
