package memo

import (
	"sync"
	"weak"
)

// Weak holds a large value only while something else does, or until garbage is collected. The zero value is ready.
type Weak[T any] struct {
	mutex sync.Mutex
	value weak.Pointer[T]
}

// Get returns the value if it is still there. Else it calls compute, and keeps the result if compute says so.
func (w *Weak[T]) Get(compute func() (value *T, keep bool)) *T {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if value := w.value.Value(); value != nil {
		return value
	}
	value, keep := compute()
	if keep {
		w.value = weak.Make(value)
	}
	return value
}
