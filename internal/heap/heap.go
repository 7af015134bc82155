// Package heap suits the garbage collector to a run that makes much garbage and keeps little.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

const (
	// usualMemory is what a run may fill with garbage before each collection, however little it keeps.
	usualMemory = 64 << 20
	// buildMemory is added for kustomize, which makes far more garbage than checking does.
	buildMemory = 96 << 20
	// hugeMemory is as much of the heap as most runs of builds need.
	hugeMemory = 256 << 20
	// mostMemory has the largest documents' garbage collected in time to stay under 1 GiB.
	mostMemory = 640 << 20
)

var isTuned, hasBuilds atomic.Bool

// Tune takes charge of the process's collector, unless the user has. Only a program may call it.
func Tune() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		isTuned.Store(true)
		debug.SetGCPercent(-1)
		debug.SetMemoryLimit(usualMemory)
		adjustAfterEachCollection()
	}
}

// ExpectBuilds has garbage collected less often. Without Tune it has no effect.
func ExpectBuilds() {
	if !hasBuilds.Swap(true) && isTuned.Load() {
		go func() {
			debug.SetMemoryLimit(mostMemory) // For a moment the block counts as memory in use.
			useHugePages(hugeMemory)
			adjust()
		}()
	}
}

func adjustAfterEachCollection() {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		adjust()
		adjustAfterEachCollection()
	}, struct{}{})
}

// adjust sets the memory limit for what the last collection found to be live.
func adjust() {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	debug.SetMemoryLimit(limitFor(int64(sample[0].Value.Uint64()), hasBuilds.Load()))
}

// limitFor always leaves some room above what is live, or the collector would never rest.
func limitFor(live int64, hasBuilds bool) int64 {
	limit := max(usualMemory, 5*live/2)
	if hasBuilds {
		limit = max(usualMemory, 4*live-usualMemory/2) + buildMemory
	}
	return max(min(limit, mostMemory), 5*live/4)
}
