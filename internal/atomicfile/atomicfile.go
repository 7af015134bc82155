// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
)

// Replace is Write for a file that was read as old. It refuses if the file holds something else by now.
func Replace(path string, old, data []byte) error {
	current, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if bytes.Equal(current, data) {
		return nil // It was reached by another name, through a link.
	}
	if !bytes.Equal(current, old) {
		return fmt.Errorf("%s changed while it was being fixed, so it is left as it is", path)
	}
	return Write(path, data, 0)
}

// Write stores data in a temporary file and renames it to path, so that a failure leaves the old file whole.
// A link at path is followed, and a file that exists keeps its permissions and owner; a new one gets mode.
func Write(path string, data []byte, mode fs.FileMode) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if info, err := os.Stat(target); err == nil {
		defer restoreOwner(target, info)
		mode = info.Mode().Perm()
	}
	if err := atomicwriter.WriteFile(target, data, mode); err != nil {
		return fmt.Errorf("writing %s: %w", path, err)
	}
	return nil
}
