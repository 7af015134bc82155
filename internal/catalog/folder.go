package catalog

import (
	"bytes"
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
	// These open the files that a kind of query will look into, once and on all cores.
	preparedForBuiltin, preparedForCustom sync.Once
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

// readAhead is how many files may be in hand at once.
const readAhead = 256

func (d *folder) find(q query) []provider {
	prepared := &d.preparedForCustom
	if q.builtin {
		prepared = &d.preparedForBuiltin
	}
	prepared.Do(func() {
		open := func(f *file) bool { return f.mayHoldAny(q) && (q.builtin || f.lazy() != nil) }
		_ = slices.Collect(parallel.Map(slices.Values(d.files), readAhead, open)) // Each file keeps what it has read.
	})
	var found []provider
	bindings, quoted := q.bindings(), []byte(`"`+q.kind+`"`)
	for _, f := range d.files {
		if f.mayHoldAny(q) || f.isJSON() && slices.Contains(bindings, f.binding) ||
			f.isJSON() && !f.inCatalog() && !startsLikeObject(f.head()) && bytes.Contains(f.head(), quoted) {
			found = append(found, f)
		}
	}
	return found
}

// mayHoldAny tells a file in a folder that has to be read, whatever its name says.
// Only JSON files are opened for a built-in kind, and only their starts, so a folder of CRDs costs such a run next to nothing.
func (f *file) mayHoldAny(q query) bool {
	switch {
	case !f.isJSON() || f.inCatalog():
		return !f.isJSON() && !q.builtin && f.skimmed()(q)
	case startsLikeBundle(f.head()) || startsLikeOpenAPI(f.head()):
		return true
	}
	return !q.builtin && (f.binding.apiVersion == anyPart || startsLikeObject(f.head()) || firstKey(f.head()) == "items")
}

func (d *folder) all() []provider { return providers(d.files) }
