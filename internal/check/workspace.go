package check

import (
	"path/filepath"
	"strings"

	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/kustomize"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
)

// Workspace caches what has been learnt of the folders around the files. The zero value is ready.
type Workspace struct {
	project.Tree
	kustomizations kustomize.Index
	catalogs       memo.Map[string, *catalog.Catalog]
	kinds          memo.Map[catalogGroup, []string]
}

type catalogGroup struct {
	catalog *catalog.Catalog
	group   string
}

func (w *Workspace) kindsIn(c *catalog.Catalog, group string) []string {
	return w.kinds.Get(catalogGroup{c, group}, func(catalogGroup) []string { return c.Kinds(group) })
}

// File is an input and its surroundings, which are looked at only when a kind or a finding needs them.
type File struct {
	// Name is what the user calls the file.
	Name string
	// Path is absolute, or "" for input that is no file.
	Path string
	// Root is the folder of the file's project, or "".
	Root string
	// Search lists the absolute paths under which to look for CRDs and kustomizations.
	Search []string
	// Folder is the working folder.
	Folder    string
	Workspace *Workspace
}

// Shorten names a path from the working folder, if one of the two holds the other.
func (f *File) Shorten(path string) string {
	if relative, err := filepath.Rel(f.Folder, path); err == nil && f.Folder != "" && (project.Contains(f.Folder, path) || project.Contains(path, f.Folder)) {
		return relative
	}
	return path
}

// catalog holds the CRDs of the file's project.
func (f *File) catalog() *catalog.Catalog {
	return f.Workspace.catalogs.Get(f.Folder+"\x00"+strings.Join(f.Search, "\x00"), func(string) *catalog.Catalog {
		roots := make([]string, len(f.Search))
		for i, root := range f.Search {
			roots[i] = f.Shorten(root) // Findings name the CRD that was used.
		}
		return catalog.Search(roots...)
	})
}

func (f *File) chart() string {
	if !strings.Contains(f.Path, "templates") {
		return ""
	}
	return f.Workspace.Chart(filepath.Dir(f.Path))
}

func (f *File) use() project.Use {
	if f.Path == "" {
		return project.Unknown
	}
	return f.Workspace.Use(f.Path)
}

func (f *File) roleAbove() kustomize.Role {
	if f.Path == "" {
		return kustomize.Role{}
	}
	return f.Workspace.kustomizations.Above(f.Path, f.Root)
}

// roleAnywhere searches the project.
func (f *File) roleAnywhere() kustomize.Role {
	if f.Path == "" {
		return kustomize.Role{}
	}
	return f.Workspace.kustomizations.Anywhere(f.Path, f.Root, f.Search)
}
