// Package parallel spreads work over all cores and keeps its order.
package parallel

import (
	"iter"
	"runtime"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/heap"
)

// Map applies work to each input on all cores, and yields the results in the order of the inputs.
// It runs at most window inputs ahead of its caller, and has finished all its work when the loop ends.
// If work panics, the loop does, with a *Panic.
func Map[In, Out any](inputs iter.Seq[In], window int, work func(In) Out) iter.Seq[Out] {
	return mapOn(runtime.GOMAXPROCS(0), inputs, window, (window+1)/2, work)
}

// MapWaiting is Map for work that often waits, for a program or for a result that other work is busy with.
// Spare workers use the cores meanwhile, and may run any distance ahead.
func MapWaiting[In, Out any](inputs []In, work func(In) Out) iter.Seq[Out] {
	const spareWorkers = 4
	return mapOn(runtime.GOMAXPROCS(0)+spareWorkers, slices.Values(inputs), len(inputs), 1, work)
}

// mapOn takes results in runs of some length, so that its caller seldom has to be woken.
func mapOn[In, Out any](workerCount int, inputs iter.Seq[In], window, run int, work func(In) Out) iter.Seq[Out] {
	type job struct {
		input  In
		result chan outcome[Out]
	}
	return func(yield func(Out) bool) {
		jobs := make(chan job, window)
		var workers sync.WaitGroup
		for range workerCount {
			workers.Go(func() {
				for j := range jobs {
					j.result <- attempt(work, j.input)
					heap.Checkpoint()
				}
			})
		}
		defer func() {
			close(jobs)
			for j := range jobs {
				close(j.result) // Work that nobody waits for is dropped.
			}
			workers.Wait()
		}()

		var pending []chan outcome[Out]
		drain := func() bool {
			count := min(run, len(pending))
			for i := count - 1; i >= 0; i-- {
				pending[i] <- <-pending[i]
			}
			for _, result := range pending[:count] {
				if !yield((<-result).take()) {
					return false
				}
			}
			pending = pending[count:]
			return true
		}
		for input := range inputs {
			if len(pending) == window && !drain() {
				return
			}
			result := make(chan outcome[Out], 1)
			pending = append(pending, result)
			jobs <- job{input, result}
		}
		for len(pending) > 0 {
			if !drain() {
				return
			}
		}
	}
}
