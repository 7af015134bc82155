package project

import (
	"os"
	"path/filepath"

	"github.com/kubevet/kubevet/internal/memo"
)

// resolvingDisk is a Disk that resolves each path's links once, as that takes a system call for each name in its path.
type resolvingDisk struct {
	Disk
	// targets holds "" for a path that could not be resolved.
	targets memo.Map[string, string]
}

func (d *resolvingDisk) RealPath(path string) (string, error) {
	if target := d.targets.Get(path, d.resolve); target != "" {
		return target, nil
	}
	return d.Disk.RealPath(path)
}

func (d *resolvingDisk) resolve(path string) (target string) {
	if info, err := os.Lstat(path); err == nil && info.Mode().IsRegular() {
		if folder := d.targets.Get(filepath.Dir(path), d.resolve); folder != "" {
			return filepath.Join(folder, filepath.Base(path))
		}
	}
	target, _ = d.Disk.RealPath(path) // RealPath asks again for the error.
	return target
}
