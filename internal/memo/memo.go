// Package memo caches what is costly to work out.
package memo

import "sync"

// Map works out each key's value once, however many goroutines ask. The zero value is ready.
type Map[K comparable, V any] struct {
	mutex  sync.RWMutex
	values map[K]func() V
}

// Get returns the key's value, calling compute if this is its first use. Compute may ask for other keys.
func (m *Map[K, V]) Get(key K, compute func(K) V) V {
	m.mutex.RLock()
	value := m.values[key]
	m.mutex.RUnlock()
	if value == nil {
		value = m.add(key, compute)
	}
	return value()
}

func (m *Map[K, V]) add(key K, compute func(K) V) func() V {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.values == nil {
		m.values = map[K]func() V{}
	}
	if m.values[key] == nil {
		m.values[key] = sync.OnceValue(func() V { return compute(key) })
	}
	return m.values[key]
}
