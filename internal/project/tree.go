package project

import (
	"path/filepath"

	"github.com/kubevet/kubevet/internal/memo"
)

// ConfigNames are the names that a config file may have. The first that exists is used.
var ConfigNames = [...]string{".kubevet.yaml", ".kubevet.yml"}

// Project is the nearest folder above a file that has a config file or .git.
type Project struct {
	// Root is "" for a file that has no such folder above it.
	Root string
	// Config is the path of the root's config file, or "".
	Config string
}

// Tree answers questions about folders, looking at each only once. Paths are absolute. The zero value is ready.
type Tree struct {
	projects      memo.Map[string, Project]
	chainsawTests memo.Map[string, map[string]Use]
	kuttlTests    memo.Map[string, bool]
	charts        memo.Map[string, string]
}

// Project returns the project of the files in a folder.
func (t *Tree) Project(folder string) Project {
	return t.projects.Get(folder, func(folder string) Project {
		for _, name := range ConfigNames {
			if config := filepath.Join(folder, name); Exists(config) {
				return Project{Root: folder, Config: config}
			}
		}
		if Exists(filepath.Join(folder, gitFolder)) {
			return Project{Root: folder}
		}
		if parent := filepath.Dir(folder); parent != folder {
			return t.Project(parent)
		}
		return Project{}
	})
}

// Chart returns the folder of the Helm chart that renders the files in a folder as templates, or "".
func (t *Tree) Chart(folder string) string {
	return t.charts.Get(folder, func(folder string) string {
		parent := filepath.Dir(folder)
		switch {
		case parent == folder:
			return ""
		case filepath.Base(folder) == "templates" && Exists(filepath.Join(parent, chartFile)):
			return parent
		}
		return t.Chart(parent)
	})
}
