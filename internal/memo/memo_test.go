package memo

import (
	"slices"
	"sync"
	"sync/atomic"
	"testing"
)

func TestAValueIsWorkedOutOnce(t *testing.T) {
	var m Map[string, int]
	var calls atomic.Int64
	var askers sync.WaitGroup
	for range 8 {
		askers.Go(func() {
			if got := m.Get("abc", func(key string) int { calls.Add(1); return len(key) }); got != 3 {
				t.Errorf("got %d, want 3", got)
			}
		})
	}
	askers.Wait()
	if calls.Load() != 1 {
		t.Errorf("it was worked out %d times", calls.Load())
	}
}

func TestAFullMapStartsAgain(t *testing.T) {
	m := Map[int, int]{Limit: 2}
	var computed []int
	for _, key := range []int{1, 2, 1, 3, 3, 1} {
		m.Get(key, func(key int) int { computed = append(computed, key); return key })
	}
	if want := []int{1, 2, 3, 1}; !slices.Equal(computed, want) {
		t.Errorf("computed %v, want %v", computed, want)
	}
}

func TestAForgottenValueIsWorkedOutAgain(t *testing.T) {
	var m Map[int, int]
	m.Get(1, func(int) int { return 1 })
	m.Forget(1)
	if got := m.Get(1, func(int) int { return 7 }); got != 7 {
		t.Errorf("got %d, want 7", got)
	}
}

func TestAPanicLeavesNoValue(t *testing.T) {
	var m Map[int, int]
	func() {
		defer func() { _ = recover() }()
		m.Get(1, func(int) int { panic("broken") })
	}()
	if got := m.Get(1, func(int) int { return 7 }); got != 7 {
		t.Errorf("got %d, want 7", got)
	}
}

func TestAKnownKeyAllocatesNothing(t *testing.T) {
	var m Map[[2]string, int]
	key, value := [2]string{t.Name(), "b"}, 7
	if allocations := testing.AllocsPerRun(10, func() { m.Get(key, func([2]string) int { return value }) }); allocations != 0 {
		t.Errorf("got %v allocations", allocations)
	}
}
