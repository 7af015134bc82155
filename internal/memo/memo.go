// Package memo caches what is costly to work out.
package memo

import (
	"sync"
	"sync/atomic"
)

// Map works out each key's value once, however many goroutines ask. The zero value is ready.
type Map[K comparable, V any] struct {
	// Limit, if not 0, makes a map with more keys than that start again.
	Limit int64

	entries sync.Map
	size    atomic.Int64
}

// entry is not a sync.Once, which after a panic would hand out the zero value as if it were the result.
type entry[V any] struct {
	mutex sync.Mutex
	done  atomic.Bool
	value V
}

// Get returns the key's value, calling compute if this is its first use. Compute may ask for other keys.
func (m *Map[K, V]) Get(key K, compute func(K) V) V {
	e := m.entryFor(key)
	if e.done.Load() {
		return e.value
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if !e.done.Load() {
		e.value = compute(key)
		e.done.Store(true)
	}
	return e.value
}

// Forget lets go of a key's value.
func (m *Map[K, V]) Forget(key K) { m.entries.Delete(key) }

func (m *Map[K, V]) entryFor(key K) *entry[V] {
	held, found := m.entries.Load(key)
	if !found {
		if m.Limit > 0 && m.size.Add(1) > m.Limit {
			m.entries.Clear()
			m.size.Store(1)
		}
		held, _ = m.entries.LoadOrStore(key, &entry[V]{})
	}
	return held.(*entry[V])
}
