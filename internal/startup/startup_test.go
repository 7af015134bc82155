package startup

import (
	"slices"
	"testing"

	"github.com/kubevet/kubevet/rules/builtin"
)

func TestCommonRulesExist(t *testing.T) {
	for _, name := range commonRules {
		if !slices.ContainsFunc(builtin.Documents(), func(d *builtin.Document) bool { return d.Names[0] == name }) {
			t.Errorf("no rule document is for %s", name)
		}
	}
}

func TestALargeHeapGrowsNoFasterThanByDefault(t *testing.T) {
	for live, want := range map[uint64]int{0: 600, 12 << 20: 200, 500 << 20: 100} {
		if got := percentFor(live); got != want {
			t.Errorf("%d live bytes give %d%%, want %d%%", live, got, want)
		}
	}
}
