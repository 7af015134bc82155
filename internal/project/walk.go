// Package project finds the files to check, and the project, config and chart that each belongs to.
package project

import (
	"cmp"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Walk yields the YAML and JSON files under root in lexical order, or root itself if it is not a folder.
// It leaves out .git and what git ignores. An error comes with the path that it is about, and the walk goes on.
//
// A link to a folder is followed only if it leads out of root, and once, so that loops end and no folder is seen twice.
func Walk(root string) iter.Seq2[string, error] {
	return WalkFor(root, isManifestName)
}

// WalkFor is Walk for the files whose base names pass a test.
func WalkFor(root string, wanted func(name string) bool) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		info, err := os.Stat(root)
		if err != nil || !info.IsDir() {
			yield(root, err)
			return
		}
		absolute, err := filepath.Abs(root)
		if err != nil {
			yield(root, err)
			return
		}
		ignores, _ := inheritedIgnores(absolute)
		w := walker{root: absolute, wanted: wanted, yield: yield}
		w.folder(filepath.Clean(root), absolute, ignores)
	}
}

func isManifestName(name string) bool {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".yaml", ".yml", ".json":
		return true
	}
	return name == "Kustomization"
}

type walker struct {
	root   string
	wanted func(name string) bool
	yield  func(string, error) bool
	// entered holds the real paths of the root and of the links followed, once a link has been met.
	entered []string
}

// folder walks one folder, and returns false when the caller has had enough.
func (w *walker) folder(name, absolute string, ignores *gitignore) bool {
	entries, err := w.list(name)
	if err != nil && !w.yield(name, err) {
		return false
	}
	for _, entry := range entries {
		switch entry.Name() { // Sorted, so a repository starts before its first .gitignore is added.
		case gitFolder:
			ignores = repositoryIgnores(absolute)
		case gitignoreFile:
			ignores = ignores.with(absolute, gitignoreFile)
		}
	}
	prefix, absolutePrefix := withSeparator(name), withSeparator(absolute)
	if name == "." {
		prefix = ""
	}
	for _, entry := range entries {
		if !w.entry(entry, prefix, absolutePrefix, ignores) {
			return false
		}
	}
	return true
}

// list is os.ReadDir without the files that are of no use, which in a search for a rare name is nearly all.
func (w *walker) list(name string) ([]fs.DirEntry, error) {
	folder, err := Open(name, false)
	if err != nil {
		return nil, err
	}
	entries, err := folder.ReadDir(-1)
	err = cmp.Or(err, folder.Close())
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool {
		base := entry.Name()
		return entry.Type().IsRegular() && !w.wanted(base) && base != gitFolder && base != gitignoreFile
	})
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

func (w *walker) entry(entry fs.DirEntry, prefix, absolutePrefix string, ignores *gitignore) bool {
	base, mode := entry.Name(), entry.Type()
	if base == gitFolder {
		return true
	}
	if ignores != nil && ignores.ignores(absolutePrefix+base, mode.IsDir()) {
		return true
	}
	name := prefix + base
	if mode&fs.ModeSymlink != 0 {
		target, err := os.Stat(name)
		if err != nil {
			return !w.wanted(base) || w.yield(name, err)
		}
		if mode = target.Mode(); mode.IsDir() && !w.follows(absolutePrefix+base) {
			return true
		}
	}
	if mode.IsDir() {
		return w.folder(name, absolutePrefix+base, ignores)
	}
	return !mode.IsRegular() || !w.wanted(base) || w.yield(name, nil)
}

// follows says whether a link leads to a folder that neither holds nor lies in one that is already walked.
func (w *walker) follows(link string) bool {
	if w.entered == nil {
		root, err := filepath.EvalSymlinks(w.root)
		if err != nil {
			return false
		}
		w.entered = []string{root}
	}
	target, err := filepath.EvalSymlinks(link)
	if err != nil {
		return false
	}
	for _, folder := range w.entered {
		if Contains(folder, target) || Contains(target, folder) {
			return false
		}
	}
	w.entered = append(w.entered, target)
	return true
}

// Contains says whether a path is a folder or lies under it. Both are absolute and clean.
func Contains(folder, path string) bool {
	return path == folder || strings.HasPrefix(path, withSeparator(folder))
}
