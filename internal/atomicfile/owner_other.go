//go:build !unix

package atomicfile

import "io/fs"

func restoreOwner(string, fs.FileInfo) {}
