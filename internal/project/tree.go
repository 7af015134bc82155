package project

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/kubevet/kubevet/internal/memo"
)

// ConfigNames are the names that a config file may have. The first that exists is used.
var ConfigNames = [...]string{".kubevet.yaml", ".kubevet.yml"}

// Tree answers questions about the folders of an FS, looking at each only once. It is safe for concurrent use.
type Tree struct {
	FS FS
	// Working is the working folder.
	Working string
	// Checked are the absolute paths that the tree was opened to check, if it serves only one run.
	Checked []string

	tops     memo.Map[string, top]
	projects memo.Map[string, *Project]
	listings memo.Map[string, loaded[[]entry]]
	ignores  memo.Map[string, *gitignore]
	tracked  memo.Map[string, trackedFiles]
}

// WorkingTree is the disk, as seen from the working folder.
func WorkingTree() (*Tree, error) {
	folder, err := os.Getwd()
	t := &Tree{Working: folder}
	t.FS = &resolvingDisk{keepsFiles: t.ServesOneRun}
	return t, err
}

// ServesOneRun is false for a tree that an editor comes back to.
func (t *Tree) ServesOneRun() bool { return t.Checked != nil }

// top is the nearest folder that has a config file or .git, and that config file. Either may be "".
type top struct{ root, config string }

func (t *Tree) topOf(folder string) top {
	return t.tops.Get(folder, func(folder string) top {
		for _, name := range ConfigNames {
			if config := filepath.Join(folder, name); Exists(t.FS, config) {
				return top{folder, config}
			}
		}
		if Exists(t.FS, filepath.Join(folder, gitFolder)) {
			return top{root: folder}
		}
		if parent := filepath.Dir(folder); parent != folder {
			return t.topOf(parent)
		}
		return top{}
	})
}

// ProjectAt returns the project of the files in an absolute folder, or nil if no folder at or above it has a config
// file or .git.
func (t *Tree) ProjectAt(folder string) *Project {
	found := t.topOf(folder)
	if found.root == "" {
		return nil
	}
	return t.projects.Get(found.root, func(root string) *Project { return newProject(t, found, []string{root}) })
}

// ProjectOf returns the project that some absolute paths make up, for the files that are in no other.
func (t *Tree) ProjectOf(paths []string) *Project {
	return t.projects.Get("\x00"+strings.Join(paths, "\x00"), func(string) *Project { return newProject(t, top{}, paths) })
}

// Absolute makes a path from the working folder absolute and clean.
func (t *Tree) Absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(t.Working, path)
}

// Name is what to call an absolute path in a report: the way to it from the working folder, with slashes. A path that
// has nothing to do with the working folder stays absolute.
func (t *Tree) Name(path string) string {
	root := t.topOf(t.Working).root
	if Contains(t.Working, path) || Contains(path, t.Working) || root != "" && Contains(root, path) {
		if relative, err := filepath.Rel(t.Working, path); err == nil {
			path = relative
		}
	}
	return filepath.ToSlash(path)
}
