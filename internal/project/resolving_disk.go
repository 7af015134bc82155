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
	targets memo.Map[string, loaded[string]]
}

func (d *resolvingDisk) RealPath(path string) (string, error) {
	target := d.targets.Get(path, d.resolve)
	if target.err != nil {
		d.targets.Forget(path) // An editor may yet create it.
	}
	return target.value, target.err
}

func (d *resolvingDisk) resolve(path string) (target loaded[string]) {
	info, err := os.Lstat(path)
	if err != nil {
		return loaded[string]{err: err}
	}
	if folder := filepath.Dir(path); folder != path && path == filepath.Clean(path) && (info.Mode().IsRegular() || info.Mode().Type() == fs.ModeDir) {
		if above, err := d.RealPath(folder); err == nil {
			return loaded[string]{value: filepath.Join(above, filepath.Base(path))}
		}
	}
	target.value, target.err = d.Disk.RealPath(path)
	return target
}
