package startup

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// headroom is the garbage that may pile up between collections, or as much as the live heap if that is more.
	headroom = 24 << 20
	// smallestHeap is the runtime's own: it collects no heap under this size, scaled by the GC percentage.
	smallestHeap = 4 << 20
	// softLimit has the largest documents' garbage collected in time to stay under 1 GiB.
	softLimit = 640 << 20
)

// tuneCollector suits the garbage collector to a run that makes much garbage and keeps little.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		allowFor(0)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softLimit)
	}
}

// allowFor sets the percentage for a live heap of that size, and has it set again after the next collection.
func allowFor(live uint64) {
	debug.SetGCPercent(percentFor(live))
	runtime.AddCleanup(new(*byte), func(struct{}) {
		sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(sample)
		allowFor(sample[0].Value.Uint64())
	}, struct{}{})
}

func percentFor(live uint64) int {
	return int(100 * headroom / min(max(live, smallestHeap), headroom)) // From 100 to 600.
}
