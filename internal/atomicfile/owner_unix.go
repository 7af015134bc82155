//go:build unix

package atomicfile

import (
	"io/fs"
	"os"
	"syscall"
)

// restoreOwner gives a file back after root has replaced it, as happens in a container.
func restoreOwner(path string, before fs.FileInfo) {
	if stat, ok := before.Sys().(*syscall.Stat_t); ok {
		_ = os.Chown(path, int(stat.Uid), int(stat.Gid)) // Other users may not, and the content is what matters.
	}
}
