package kustomize

import (
	"bytes"
	"path/filepath"
	"regexp"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
)

type kustomization struct {
	folder     string
	root       *manifest.Node
	references []Reference
	patches    func() []patch
	replaced   func() []*manifest.Node
}

// load reads a folder's kustomization, and returns nil if it has none that parses.
func load(folder string) *kustomization {
	for _, name := range fileNames {
		data, err := project.ReadFile(filepath.Join(folder, name))
		if err != nil {
			continue
		}
		k := &kustomization{folder: folder}
		for document := range manifest.Read(data) {
			if k.root == nil {
				k.root = document.Root
			}
			k.references = append(k.references, commentedPatches(document.Text, folder)...)
		}
		k.root = withTransformers(k.root, folder)
		k.references = append(k.references, References(k.root, folder)...)
		k.patches, k.replaced = sync.OnceValue(k.readPatches), sync.OnceValue(k.replacementTargets)
		return k
	}
	return nil
}

var sectionOrComment = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^#? ?(\w+):[ \t]*(?:\[\])?\r?$|^[ \t]*#[ \t#]*(- +)?(path: +)?([\w./-]+\.ya?ml)\b`)
})

// commentedPatches finds the patches that are commented out, as scaffolds such as kubebuilder's leave optional ones.
func commentedPatches(text []byte, folder string) []Reference {
	var references []Reference
	inPatches := false
	for _, match := range sectionOrComment().FindAllSubmatch(text, -1) {
		section, isItem, isPath, path := match[1], match[2] != nil, match[3] != nil, string(match[4])
		switch {
		case section != nil:
			inPatches = bytes.HasPrefix(section, []byte("patches"))
		case isPath || isItem && inPatches:
			references = append(references, Reference{Path: filepath.Join(folder, path), use: asPatch})
		}
	}
	return references
}

// documentsIn parses a file that a kustomization names. One that cannot be read has no documents.
func documentsIn(path string) []*manifest.Node {
	data, _ := project.ReadFile(path)
	return documentsOf(data)
}

func documentsOf(data []byte) []*manifest.Node {
	var roots []*manifest.Node
	for document := range manifest.Read(data) {
		if document.Root != nil {
			roots = append(roots, document.Root)
		}
	}
	return roots
}
