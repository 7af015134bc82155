package catalog

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/parallel"
)

// folder is a --schema folder. Unlike a project it is read whatever git ignores, since downloaded schemas often are ignored.
type folder struct {
	files []*file
	// collections are the JSON files that start like a bundle or an OpenAPI document.
	collections func() map[*file]bool
	// unbound are the files that might define any kind, already read.
	unbound func() map[*file]bool
}

func openFolder(root string) (*folder, error) {
	d := &folder{}
	// The final separator makes the walk enter a root that is a link.
	err := filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() == ".git":
			return filepath.SkipDir
		case isSchemaFile(path, entry):
			relative, _ := filepath.Rel(root, path) // The walk stays under root.
			d.files = append(d.files, newFile(path, bindingOfName(relative)))
		}
		return nil
	})
	if err == nil && len(d.files) == 0 {
		err = errors.New("the folder has no .yaml, .yml or .json file")
	}
	d.collections = d.those(func(f *file) bool {
		// group/kind_version.json can only be a catalog's entry, and a catalog has thousands.
		inCatalog := strings.Contains(f.binding.apiVersion, ".") && strings.Contains(filepath.Base(f.path), "_")
		return f.isJSON() && !inCatalog && (startsLikeBundle(f.head()) || startsLikeOpenAPI(f.head()))
	})
	d.unbound = d.those(func(f *file) bool {
		return (!f.isJSON() || f.binding.apiVersion == anyPart || !strings.Contains(f.binding.apiVersion, ".") && startsLikeObject(f.head())) &&
			f.lazy() != nil
	})
	return d, err
}

func isSchemaFile(path string, entry fs.DirEntry) bool {
	if !slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path))) {
		return false
	}
	if entry.Type()&fs.ModeSymlink != 0 {
		info, err := os.Stat(path)
		return err == nil && info.Mode().IsRegular()
	}
	return entry.Type().IsRegular()
}

func (f *file) isJSON() bool { return strings.EqualFold(filepath.Ext(f.path), ".json") }

// those returns a function that tests every file, once and on all cores.
func (d *folder) those(test func(*file) bool) func() map[*file]bool {
	return sync.OnceValue(func() map[*file]bool {
		passed, i := map[*file]bool{}, 0
		for ok := range parallel.Map(slices.Values(d.files), readAhead, test) {
			passed[d.files[i]] = ok
			i++
		}
		return passed
	})
}

const readAhead = 256

func (d *folder) find(q query) []provider {
	var found []provider
	bindings, collections := q.bindings(), d.collections()
	for _, f := range d.files {
		byName := slices.Contains(bindings, f.binding) && (f.isJSON() || !q.builtin)
		if byName || collections[f] || !q.builtin && d.unbound()[f] {
			found = append(found, f)
		}
	}
	return found
}

func (d *folder) all() []provider { return providers(d.files) }
