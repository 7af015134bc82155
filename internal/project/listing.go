package project

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// entry is a file, a folder or a link in a folder. Every list of a project's files shares its path.
type entry struct {
	path string
	mode fs.FileMode
}

func (e entry) name() string { return filepath.Base(e.path) }

// list gives a folder's entries in order, without the files that are of no use to a walk.
func (t *Tree) list(folder string) ([]entry, error) {
	listing := t.listings.Get(folder, func(folder string) loaded[[]entry] {
		all, err := t.FS.ReadDir(folder)
		all = slices.DeleteFunc(all, func(each fs.DirEntry) bool {
			name := each.Name()
			return each.Type().IsRegular() && !IsManifestName(name) && name != gitFolder && name != gitignoreFile
		})
		entries, prefix := make([]entry, len(all)), withSeparator(folder)
		for i, each := range all {
			entries[i] = entry{prefix + each.Name(), each.Type()}
		}
		slices.SortFunc(entries, func(a, b entry) int { return strings.Compare(a.path, b.path) })
		return loaded[[]entry]{entries, err}
	})
	return listing.value, listing.err
}

// ListedType gives the type of a manifest, a folder or a link from the listing of its folder, which is read only once.
func (t *Tree) ListedType(path string) (mode fs.FileMode, isListed bool) {
	entries, _ := t.list(filepath.Dir(path)) // What is not listed is for the caller to look at.
	i, isListed := slices.BinarySearchFunc(entries, path, func(e entry, path string) int { return strings.Compare(e.path, path) })
	if !isListed {
		return 0, false
	}
	return entries[i].mode, true
}
