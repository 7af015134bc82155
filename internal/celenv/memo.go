package celenv

import "sync"

// memo keeps what is costly to build, and builds each value once however many goroutines ask.
type memo[K comparable, V any] struct {
	mu     sync.Mutex
	values map[K]func() V
}

// memoLimit bounds the memory of a long run, such as an editor's. A full memo starts again.
const memoLimit = 4096

func (m *memo[K, V]) get(key K, build func() V) V {
	m.mu.Lock()
	value := m.values[key]
	if value == nil {
		if m.values == nil || len(m.values) == memoLimit {
			m.values = map[K]func() V{}
		}
		value = sync.OnceValue(build)
		m.values[key] = value
	}
	m.mu.Unlock()
	return value()
}
