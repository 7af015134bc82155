// Package kustomize knows what a project's kustomizations do with its files.
package kustomize

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/manifest"
)

var fileNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

// IsFileName says whether kustomize reads a file of this base name as its folder's kustomization.
func IsFileName(name string) bool { return slices.Contains(fileNames, name) }

// use is what a kustomization does with a path.
type use int

const (
	asResource use = iota
	asPatch
	// asInput is a file that kustomize reads for its own ends: a generator's data, a plugin's settings.
	asInput
)

// Reference is a local path that a kustomization names.
type Reference struct {
	Node *manifest.Node
	// Path is absolute.
	Path   string
	use    use
	target *manifest.Node
}

// References lists the local paths that the kustomization of a folder names.
func References(root *manifest.Node, folder string) []Reference {
	var references []Reference
	add := func(node *manifest.Node, path string, as use, target *manifest.Node) {
		if isLocalPath(path) {
			if !filepath.IsAbs(path) {
				path = filepath.Join(folder, path)
			}
			references = append(references, Reference{Node: node, Path: path, use: as, target: target})
		}
	}
	addEach := func(list *manifest.Node, as use) {
		for _, item := range list.Items() {
			add(item, item.Str(), as, nil)
		}
	}
	for key, value := range root.Entries {
		switch key.Text {
		case "resources", "bases", "components":
			addEach(value, asResource)
		case "crds", "configurations", "generators", "transformers", "validators":
			addEach(value, asInput)
		case "patches", "patchesStrategicMerge", "patchesJson6902":
			addEach(value, asPatch)
			for _, item := range value.Items() {
				add(item.Get("path"), item.Get("path").Str(), asPatch, item.Get("target"))
			}
		case "replacements":
			for _, item := range value.Items() {
				add(item.Get("path"), item.Get("path").Str(), asInput, nil)
			}
		case "configMapGenerator", "secretGenerator":
			for _, item := range value.Items() {
				addEach(item.Get("envs"), asInput)
				for _, file := range item.Get("files").Items() {
					add(file, file.Str()[strings.Index(file.Str(), "=")+1:], asInput, nil)
				}
			}
		}
	}
	return references
}

// isLocalPath rules out inline documents and the ways to name a remote repository.
func isLocalPath(text string) bool {
	return text != "" && !strings.ContainsAny(text, "\n?{") && !strings.Contains(text, "://") &&
		!strings.Contains(text, ": ") && !strings.Contains(text, ".git/") &&
		!strings.HasPrefix(text, "git@") && !strings.HasPrefix(text, "git::") && !strings.HasPrefix(text, "github.com")
}
