package project

import (
	"os"
	"path/filepath"

	"github.com/kubevet/kubevet/internal/pathlist"
)

// gitignore is the patterns of one folder, linked to those of the folders above it. Nil ignores nothing.
type gitignore struct {
	folder   string
	patterns pathlist.List
	outer    *gitignore
}

// with adds the patterns of a file, if it can be read, as they apply in an absolute folder.
func (g *gitignore) with(folder string, file ...string) *gitignore {
	text, err := ReadFile(filepath.Join(folder, filepath.Join(file...)))
	if err != nil {
		return g
	}
	return &gitignore{folder: withSeparator(folder), patterns: pathlist.ParseGitignore(string(text)), outer: g}
}

func (g *gitignore) ignores(path string, isFolder bool) bool {
	for ; g != nil; g = g.outer {
		if listed, decided := g.patterns.Decide(filepath.ToSlash(path[len(g.folder):]), isFolder); decided {
			return listed
		}
	}
	return false
}

// repositoryIgnores starts afresh at the top of a repository, with the clone's own exclusions.
func repositoryIgnores(top string) *gitignore {
	return (*gitignore)(nil).with(top, gitFolder, "info", "exclude")
}

// inheritedIgnores gathers the patterns that reach an absolute folder from above, within its repository.
func inheritedIgnores(folder string) (ignores *gitignore, inRepository bool) {
	if Exists(filepath.Join(folder, gitFolder)) {
		return repositoryIgnores(folder), true
	}
	parent := filepath.Dir(folder)
	if parent == folder {
		return nil, false
	}
	if ignores, inRepository = inheritedIgnores(parent); !inRepository {
		return nil, false
	}
	return ignores.with(parent, gitignoreFile), true
}

func withSeparator(folder string) string {
	if os.IsPathSeparator(folder[len(folder)-1]) {
		return folder
	}
	return folder + string(filepath.Separator)
}
