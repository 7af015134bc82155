package parallel

import (
	"bytes"
	"runtime"
	"slices"
	"sync/atomic"
	"testing"
)

func TestMapKeepsOrderAndStaysWithinItsWindow(t *testing.T) {
	for _, window := range []int{1, 2, 7, 64} {
		const stopAt = 500
		var started, finished atomic.Int64
		produced, next := 0, 0
		endless := func(yield func(int) bool) {
			for yield(produced) {
				produced++
			}
		}
		for square := range Map(endless, window, func(n int) int {
			started.Add(1)
			defer finished.Add(1)
			return n * n
		}) {
			if square != next*next || produced > next+window {
				t.Fatalf("window %d: result %d is %d, with %d inputs taken", window, next, square, produced)
			}
			if next++; next == stopAt {
				break
			}
		}
		if started.Load() != finished.Load() {
			t.Errorf("window %d: work outlives the loop", window)
		}
	}
}

func TestMapWaitingGoesOnWhileAWorkerForEachCoreWaits(t *testing.T) {
	cores, released := runtime.GOMAXPROCS(0), make(chan struct{})
	releases := append(make([]bool, cores), true)
	results := slices.Collect(MapWaiting(releases, func(isRelease bool) bool {
		if isRelease {
			close(released)
		}
		<-released
		return isRelease
	}))
	if !slices.Equal(results, releases) {
		t.Errorf("got %v, want %v", results, releases)
	}
}

func TestMapManyKeepsOrderWithFewInputsAndWithMany(t *testing.T) {
	for _, count := range []int{0, 3, 300} {
		inputs := make([]int, count)
		for i := range inputs {
			inputs[i] = i
		}
		if got := slices.Collect(MapMany(inputs, func(n int) int { return n })); !slices.Equal(got, inputs) {
			t.Errorf("%d inputs give %v", count, got)
		}
	}
}

func TestAPanicInNestedWorkReachesTheCaller(t *testing.T) {
	defer func() {
		if p, ok := recover().(*Panic); !ok || p.Cause != "inner" || !bytes.Contains(p.Stack, []byte("parallel_test.go")) {
			t.Errorf("the caller got %+v", p)
		}
	}()
	Collect([]int{1, 2}, func(int) []int {
		return Collect([]int{1, 2}, func(int) int { panic("inner") })
	})
}
