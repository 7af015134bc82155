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
	ancestors memo.Map[string, graph]
	searches  memo.Map[string, graph]
}

// graph holds, for each path, the places that name it.
type graph map[string][]mention

type mention struct {
	by *kustomization
	Reference
}

// Above gives a file's role in the kustomizations of the folders above it, up to root. That is where kustomize
// wants them unless it is told otherwise, and it is cheap to look.
func (x *Index) Above(file, root string) Role {
	return x.roleIn(file, x.above(filepath.Dir(file), root))
}

func (x *Index) above(folder, root string) graph {
	return x.ancestors.Get(folder, func(string) graph {
		folders := []string{folder}
		for folder != root && folder != filepath.Dir(folder) {
			folder = filepath.Dir(folder)
			folders = append(folders, folder)
		}
		return x.newGraph(folders)
	})
}

// Anywhere gives a file's role in the kustomizations above it and in all those under some paths, which it has to search.
func (x *Index) Anywhere(file, root string, search []string) Role {
	found := x.searches.Get(strings.Join(search, "\x00"), func(string) graph {
		var folders []string
		for _, under := range search {
			for path, err := range project.WalkFor(under, IsFileName) {
				if err == nil && IsFileName(filepath.Base(path)) {
					folders = append(folders, filepath.Dir(path))
				}
			}
		}
		return x.newGraph(folders)
	})
	return x.roleIn(file, x.above(filepath.Dir(file), root), found)
}

func (x *Index) newGraph(folders []string) graph {
	g := graph{}
	for _, folder := range folders {
		if k := x.folders.Get(folder, load); k != nil {
			for _, reference := range k.references {
				g[reference.Path] = append(g[reference.Path], mention{k, reference})
			}
		}
	}
	return g
}

func (x *Index) roleIn(file string, graphs ...graph) Role {
	mentions := func(path string) (all []mention) {
		for _, g := range graphs {
			all = append(all, g[path]...)
		}
		return all
	}
	var role Role
	for _, m := range mentions(file) {
		role.Resource = role.Resource || m.use == asResource
		role.Patch = role.Patch || m.use == asPatch
		role.Input = role.Input || m.use == asInput
		role.Targeted = role.Targeted || m.target != nil
	}
	role.Patch = role.Patch || !role.Resource && !role.Input && x.isSparePatch(file)
	add := func(k *kustomization) {
		if !slices.Contains(role.overlays, k) {
			role.overlays = append(role.overlays, k)
		}
	}
	addUsers := func(path string) {
		for _, m := range mentions(path) {
			if m.use == asResource {
				add(m.by)
			}
		}
	}
	addUsers(file)
	for visited := 0; visited < len(role.overlays); { // The list grows as it is walked.
		overlay := role.overlays[visited]
		visited++
		addUsers(overlay.folder)
		for _, component := range overlay.root.Get("components").Items() {
			if k := x.folders.Get(filepath.Join(overlay.folder, component.Str()), load); k != nil {
				add(k)
			}
		}
	}
	return role
}

// isSparePatch knows a patch that no kustomization names any longer, by its name or its folder's, next to a kustomization.
func (x *Index) isSparePatch(file string) bool {
	folder := filepath.Dir(file)
	if filepath.Base(folder) == "patches" && x.folders.Get(filepath.Dir(folder), load) != nil {
		return true
	}
	words := strings.FieldsFunc(filepath.Base(file), func(r rune) bool { return strings.ContainsRune("-_.", r) })
	return len(words) > 2 && slices.Contains(words, "patch") && x.folders.Get(folder, load) != nil
}
