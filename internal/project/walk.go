package project

import (
	"cmp"
	"io/fs"
	"iter"
	"path/filepath"
	"strings"
)

// Walk yields the absolute paths of the YAML and JSON files under root in lexical order, or root itself if it is not
// a folder. It leaves out .git, and what git ignores and does not track. An error comes with the path that it is
// about, and the walk goes on.
//
// A link is followed only if it leads to a place in the project. One to a folder is followed only if it leads out of
// root, and once, so that loops end and no folder is seen twice.
func (t *Tree) Walk(root string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		root := t.Absolute(root)
		if info, err := t.FS.Stat(root); err != nil || !info.IsDir() {
			yield(root, err)
			return
		}
		w := walker{Tree: t, root: root, yield: yield}
		w.folder(root, t.inheritedIgnores(root), false)
	}
}

// IsManifestName tells the names of the files that a walk yields.
func IsManifestName(name string) bool {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".yaml", ".yml", ".json":
		return true
	}
	return name == "Kustomization"
}

type walker struct {
	*Tree
	root  string
	yield func(string, error) bool
	// entered holds the real paths of the root and of the links followed, once a link has been met.
	entered []string
}

// folder walks one folder, and returns false when the caller has had enough. In an ignored one, only what git
// tracks counts.
func (w *walker) folder(path string, ignores *gitignore, ignored bool) bool {
	entries, err := w.list(path)
	if err != nil && !w.yield(path, err) {
		return false
	}
	for _, entry := range entries {
		switch entry.name() { // Sorted, so a repository starts before its first .gitignore is added.
		case gitFolder:
			ignores, ignored = repositoryIgnores(w.FS, path), false
		case gitignoreFile:
			ignores = ignores.with(w.FS, path, gitignoreFile)
		}
	}
	for _, entry := range entries {
		if name := entry.name(); name != gitFolder && name != gitignoreFile && !w.entry(entry.path, entry.mode, ignores, ignored) {
			return false
		}
	}
	return true
}

func (w *walker) entry(path string, mode fs.FileMode, ignores *gitignore, ignored bool) bool {
	if ignored = ignored || ignores.matches(path, mode.IsDir()); ignored && !w.isTracked(ignores.top, path) {
		return true
	}
	wanted := IsManifestName(filepath.Base(path))
	if mode&fs.ModeSymlink != 0 {
		target, err := w.FS.Stat(path)
		if err != nil {
			return !wanted || w.yield(path, err)
		}
		if mode = target.Mode(); (wanted || mode.IsDir()) && !cmp.Or(w.ProjectAt(w.root), w.ProjectOf([]string{w.root})).Contains(path) {
			return w.yield(path, &fs.PathError{Op: "open", Path: path, Err: ErrOutside})
		}
		if mode.IsDir() && !w.follows(path) {
			return true
		}
	}
	if mode.IsDir() {
		return w.folder(path, ignores, ignored)
	}
	return !mode.IsRegular() || !wanted || w.yield(path, nil)
}

// follows says whether a link leads to a folder that neither holds nor lies in one that is already walked.
func (w *walker) follows(link string) bool {
	if w.entered == nil {
		root, err := w.FS.RealPath(w.root)
		if err != nil {
			return false
		}
		w.entered = []string{root}
	}
	target, err := w.FS.RealPath(link)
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
