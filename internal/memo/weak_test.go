package memo

import (
	"runtime"
	"testing"
)

func TestAWeakValueLastsWhileItIsHeld(t *testing.T) {
	var w Weak[[64]int]
	calls := 0
	get := func(keep bool) *[64]int {
		return w.Get(func() (*[64]int, bool) { calls++; return new([64]int), keep })
	}
	declined, held := get(false), get(true)
	runtime.GC()
	if held == declined || get(true) != held {
		t.Error("it kept the wrong value")
	}
	runtime.GC()
	if get(true); calls != 3 {
		t.Errorf("the value was worked out %d times, want 3", calls)
	}
}
