package project

import (
	"errors"
	"io/fs"
	"iter"
	"path/filepath"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/memo"
)

// ErrOutside says that a path leads out of the project, by .. or by a link.
var ErrOutside = errors.New("it leads out of the project")

// Project is the nearest folder above a file that has a config file or .git, or else the paths that the user gave.
// Its paths are absolute and clean.
type Project struct {
	*Tree
	// Root is "" for a project that is only the paths given.
	Root string
	// Config is the path of the root's config file, or "".
	Config string
	// Paths are the files and folders that make the project up: its Root, or the paths given.
	Paths []string

	folders    memo.Map[string, *Index]
	realPaths  func() map[string]bool
	files      func() []string
	index      func() *Index
	known      func() []string
	knownIndex func() *Index
}

func newProject(t *Tree, found top, paths []string) *Project {
	p := &Project{Tree: t, Root: found.root, Config: found.config, Paths: paths}
	p.realPaths = sync.OnceValue(p.resolvePaths)
	p.files = sync.OnceValue(p.walk)
	p.index = sync.OnceValue(func() *Index { return p.indexOf(p.Files()) })
	p.known = sync.OnceValue(p.listKnown)
	p.knownIndex = sync.OnceValue(func() *Index { return p.indexOf(p.KnownFiles()) })
	return p
}

// On returns the same project as another FS has it. The two share no cache.
func (p *Project) On(files FS) *Project {
	return newProject(&Tree{FS: files, Working: p.Working, Checked: p.Checked}, top{p.Root, p.Config}, p.Paths)
}

func (p *Project) resolvePaths() map[string]bool {
	resolved := map[string]bool{}
	for _, path := range p.Paths {
		if target, err := p.FS.RealPath(path); err == nil {
			resolved[target] = true
		}
	}
	return resolved
}

// Contains says whether a path is in the project once its links are followed. One that does not exist is judged by
// the nearest folder above it that does.
func (p *Project) Contains(path string) bool {
	target, err := p.FS.RealPath(path)
	if parent := filepath.Dir(path); err != nil {
		return parent != path && p.Contains(parent)
	}
	for !p.realPaths()[target] && filepath.Dir(target) != target {
		target = filepath.Dir(target)
	}
	return p.realPaths()[target]
}

// ReadFile reads a file that something in the project names. One that is outside gives ErrOutside.
func (p *Project) ReadFile(path string) ([]byte, error) {
	if !p.Contains(path) {
		return nil, &fs.PathError{Op: "read", Path: path, Err: ErrOutside}
	}
	return ReadFile(p.FS, path)
}

// Files lists the project's YAML and JSON files, as Walk finds them. The first call walks the whole project.
func (p *Project) Files() []string { return p.files() }

func (p *Project) walk() []string {
	var files []string
	for _, root := range p.Paths {
		files = append(files, p.filesUnder(root)...)
	}
	slices.Sort(files)
	return slices.Compact(files)
}

func (p *Project) filesUnder(root string) (files []string) {
	for path, err := range p.Walk(root) {
		if err == nil { // Linting the file is what reports that it cannot be read.
			files = append(files, path)
		}
	}
	return files
}

// Index knows which of the project's files may hold each kind. The first call reads them all.
func (p *Project) Index() *Index { return p.index() }

// Above yields a folder and each one around it, as far as the project reaches.
func (p *Project) Above(folder string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for p.hasFolder(folder) && yield(folder) && filepath.Dir(folder) != folder {
			folder = filepath.Dir(folder)
		}
	}
}

func (p *Project) hasFolder(folder string) bool {
	if p.Root != "" {
		return Contains(p.Root, folder)
	}
	return p.Contains(folder)
}

// Beside lists the project's YAML and JSON files that are directly in a folder.
func (p *Project) Beside(folder string) []string {
	if !p.hasFolder(folder) {
		return slices.DeleteFunc(slices.Clone(p.Paths), func(path string) bool { return filepath.Dir(path) != folder || !IsRegular(p.FS, path) })
	}
	entries, _ := p.list(folder) // Linting the folder is what reports that it cannot be read.
	ignores := p.inheritedIgnores(folder).with(p.FS, folder, gitignoreFile)
	var files []string
	for _, entry := range entries {
		path := entry.path
		if !IsManifestName(entry.name()) || ignores.matches(path, false) && !p.isTracked(ignores.top, path) {
			continue
		}
		if entry.mode.IsRegular() || IsRegular(p.FS, path) && p.Contains(path) {
			files = append(files, path)
		}
	}
	return files
}
