package release

import (
	"slices"
	"testing"

	"github.com/kubevet/kubevet/schemas"
)

func TestEachBundleHasOnePinnedRelease(t *testing.T) {
	releases, err := Select("all")
	var minors []string
	for _, r := range releases {
		minors = append(minors, r.Minor())
	}
	if !slices.Equal(minors, schemas.Versions()) {
		t.Errorf("pinned %v (%v), but bundled %v", releases, err, schemas.Versions())
	}
}

func TestPinAddsAndReplaces(t *testing.T) {
	if _, err := Select("1.100"); err == nil {
		t.Error("a new version needs its patch number")
	}
	added, err := Select("v1.100.1,1.30.99")
	if err != nil {
		t.Fatal(err)
	}
	all, err := Pin(added)
	if len(all) != len(schemas.Versions())+1 || !slices.Contains(all, "1.30.99") || all[len(all)-1] != "1.100.1" {
		t.Errorf("got %v, %v", all, err)
	}
}
