// Package heap suits the garbage collector to a run that makes much garbage and keeps little.
//
// Go collects while the program goes on, which slows every write of a pointer for as long as that takes. A run wants
// only to end soon, so its workers stop at checkpoints and leave all cores to the collector.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
)

const (
	// usualHeap is what a run may fill with garbage before each collection, however little it keeps.
	usualHeap = 46 << 20
	// buildHeap takes its place for builds, which make far more garbage than checking does.
	buildHeap = 88 << 20
	// hugeHeap is as much as most runs of builds need.
	hugeHeap = 256 << 20
	// mostMemory has the largest documents' garbage collected in time to stay under 1 GiB.
	mostMemory = 640 << 20
)

var (
	isTuned, hasBuilds atomic.Bool
	// due is the total of allocated bytes at which the next checkpoint collects.
	due atomic.Int64
	// collecting is held by the goroutine that collects.
	collecting sync.Mutex
)

// Tune takes charge of the process's collector, unless the user has. Only a program may call it.
func Tune() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		isTuned.Store(true)
		debug.SetGCPercent(-1)
		plan(0, 0)
		replanAfterEachCollection()
	}
}

// ExpectBuilds has garbage collected less often. Without Tune it has no effect.
func ExpectBuilds() {
	if !hasBuilds.Swap(true) && isTuned.Load() {
		go func() {
			due.Add(hugeHeap + buildHeap) // For a moment the block counts as memory in use.
			debug.SetMemoryLimit(mostMemory)
			useHugePages(hugeHeap)
			replan()
		}()
	}
}

// Checkpoint collects garbage if that is due, or waits while another goroutine does. Without Tune it only yields, as a
// busy worker would keep the collector waiting for 10 ms.
func Checkpoint() {
	if !isTuned.Load() || read(allocatedBytes) < due.Load() {
		runtime.Gosched()
		return
	}
	collecting.Lock()
	defer collecting.Unlock()
	if read(allocatedBytes) >= due.Load() {
		runtime.GC()
		replan()
	}
}

const (
	allocatedBytes = "/gc/heap/allocs:bytes"
	liveBytes      = "/gc/heap/live:bytes"
)

func read(metric string) int64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

func replanAfterEachCollection() {
	runtime.AddCleanup(new(*byte), func(struct{}) {
		if collecting.TryLock() { // Else the checkpoint is about to.
			replan()
			collecting.Unlock()
		}
		replanAfterEachCollection()
	}, struct{}{})
}

func replan() { plan(read(allocatedBytes), read(liveBytes)) }

func plan(allocated, live int64) {
	garbage, limit := budgetFor(live, hasBuilds.Load())
	due.Store(allocated + garbage)
	debug.SetMemoryLimit(limit)
}

// budgetFor gives the garbage that may pile up before a checkpoint collects it, and the memory at which Go does so itself.
// Both leave some room above what is live, or the collector would never rest.
func budgetFor(live int64, hasBuilds bool) (garbage, limit int64) {
	const runtimeMemory = 20 << 20
	garbage = max(usualHeap-live, 3*live/4)
	if hasBuilds {
		garbage = max(buildHeap-live, 5*live/2)
	}
	limit = max(min(live+3*garbage/2+runtimeMemory, mostMemory), 5*live/4)
	return min(garbage, 2*(limit-live)/3), limit
}
