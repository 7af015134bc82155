//go:build unix

package atomicfile

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestReplaceKeepsTheOwnerAndMayBeRepeated(t *testing.T) {
	const owner = 1234
	path := filepath.Join(t.TempDir(), "pod.yaml")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if os.Chown(path, owner, owner) != nil {
		t.Skip("only root can give a file away")
	}
	for range 2 {
		if err := Replace(path, []byte("old"), []byte("new")); err != nil {
			t.Fatal(err)
		}
	}
	var stat syscall.Stat_t
	if err := syscall.Stat(path, &stat); err != nil || stat.Uid != owner || stat.Gid != owner {
		t.Errorf("the owner is %d:%d: %v", stat.Uid, stat.Gid, err)
	}
}
