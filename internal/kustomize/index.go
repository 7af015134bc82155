package kustomize

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
)

// Role is what kustomizations do with a file.
type Role struct {
	Resource, Patch, Input bool
	// Targeted marks a patch whose kustomization says what it applies to, so that its own name and kind mean nothing.
	Targeted bool
	// overlays are the kustomizations that build on a resource, innermost first.
	overlays []*kustomization
}

// Index reads kustomizations as they are needed, each once. Paths are absolute. The zero value is ready.
type Index struct {
	folders   memo.Map[string, *kustomization]
	ancestors memo.Map[[2]string, *graph]
	projects  memo.Map[string, *graph]
}

// graph holds, for each path, the places that name it.
type graph struct {
	mentions map[string][]mention
	folders  map[string]*kustomization
}

type mention struct {
	by *kustomization
	Reference
}

// Above gives a file's role in the kustomizations of the folders above it, up to root. That is where kustomize
// wants them unless it is told otherwise, and it is cheap to look.
func (x *Index) Above(file, root string) Role {
	return x.ancestors.Get([2]string{filepath.Dir(file), root}, func(key [2]string) *graph {
		folders := []string{key[0]}
		for folder := key[0]; folder != root && folder != filepath.Dir(folder); {
			folder = filepath.Dir(folder)
			folders = append(folders, folder)
		}
		return x.newGraph(folders)
	}).role(file)
}

// Anywhere gives a file's role in all the kustomizations under some folders, which it has to search.
func (x *Index) Anywhere(file string, roots []string) Role {
	return x.projects.Get(strings.Join(roots, "\x00"), func(string) *graph {
		var folders []string
		for _, root := range roots {
			for path, err := range project.WalkFor(root, IsFileName) {
				if err == nil && IsFileName(filepath.Base(path)) {
					folders = append(folders, filepath.Dir(path))
				}
			}
		}
		return x.newGraph(folders)
	}).role(file)
}

func (x *Index) newGraph(folders []string) *graph {
	g := &graph{mentions: map[string][]mention{}, folders: map[string]*kustomization{}}
	for _, folder := range folders {
		if k := x.folders.Get(folder, load); k != nil && g.folders[folder] == nil {
			g.folders[folder] = k
			for _, reference := range k.references {
				g.mentions[reference.Path] = append(g.mentions[reference.Path], mention{k, reference})
			}
		}
	}
	return g
}

func (g *graph) role(file string) Role {
	var role Role
	for _, m := range g.mentions[file] {
		role.Resource = role.Resource || m.use == asResource
		role.Patch = role.Patch || m.use == asPatch
		role.Input = role.Input || m.use == asInput
		role.Targeted = role.Targeted || m.target != nil
	}
	add := func(k *kustomization) {
		if !slices.Contains(role.overlays, k) {
			role.overlays = append(role.overlays, k)
		}
	}
	addUsers := func(path string) {
		for _, m := range g.mentions[path] {
			if m.use == asResource {
				add(m.by)
			}
		}
	}
	addUsers(file)
	for i := 0; i < len(role.overlays); i++ {
		addUsers(role.overlays[i].folder)
		for _, reference := range role.overlays[i].references {
			if k := g.folders[reference.Path]; k != nil && k.root.Get("kind").Str() == "Component" {
				add(k)
			}
		}
	}
	return role
}
