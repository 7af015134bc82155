package project

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/kubevet/kubevet/internal/memo"
)

// resolvingDisk is a Disk that resolves each path's links once, as that takes a system call for each name in its path.
type resolvingDisk struct {
	Disk
	targets memo.Map[string, target]
	// keepsFiles is false where there is time for a file to be replaced by a link.
	keepsFiles func() bool
}

type target struct {
	loaded[string]
	isFolder bool
}

func (d *resolvingDisk) RealPath(path string) (string, error) {
	found := d.targets.Get(path, d.resolve)
	if found.err != nil || !found.isFolder && !d.keepsFiles() {
		d.targets.Forget(path)
	}
	return found.value, found.err
}

func (d *resolvingDisk) resolve(path string) (found target) {
	info, err := os.Lstat(path)
	if found.err = err; err != nil {
		return found
	}
	found.isFolder = info.Mode().Type() == fs.ModeDir
	if folder := filepath.Dir(path); folder != path && path == filepath.Clean(path) && (info.Mode().IsRegular() || found.isFolder) {
		if above, err := d.RealPath(folder); err == nil {
			found.value = filepath.Join(above, filepath.Base(path))
			return found
		}
	}
	found.value, found.err = d.Disk.RealPath(path)
	return found
}
