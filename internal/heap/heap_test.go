package heap

import (
	"testing"
)

func TestACheckpointCollectsBeforeTheLimitAndBothStayAboveWhatIsLive(t *testing.T) {
	for _, hasBuilds := range []bool{false, true} {
		for live := int64(0); live < 1<<30; live += 10 << 20 {
			garbage, limit := budgetFor(live, hasBuilds)
			if garbage < live/7 || garbage < 16<<20 || live+garbage >= limit || limit > max(mostMemory, 5*live/4) {
				t.Errorf("%d MiB live give %d of garbage and a limit of %d", live>>20, garbage>>20, limit>>20)
			}
		}
	}
}

func TestBuildsMayMakeMoreGarbage(t *testing.T) {
	plain, _ := budgetFor(20<<20, false)
	if builds, _ := budgetFor(20<<20, true); builds < 2*plain {
		t.Errorf("builds may make %d MiB, and plain files %d", builds>>20, plain>>20)
	}
}
