package discover

import (
	"context"
	"sync"
	"weak"
)

// lazy works a value out once, but keeps none that was cut short: an editor cancels its work at each keystroke.
type lazy[T any] struct {
	mutex  sync.Mutex
	isDone bool
	value  T
}

func (l *lazy[T]) get(ctx context.Context, compute func() T) T {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.isDone {
		l.value = compute()
		l.isDone = ctx.Err() == nil
	}
	return l.value
}

func (l *lazy[T]) isKept() bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.isDone
}

// weakLazy is lazy for a large value, which it keeps only while something else does, or until garbage is collected.
type weakLazy[T any] struct {
	mutex sync.Mutex
	value weak.Pointer[T]
}

func (l *weakLazy[T]) get(ctx context.Context, compute func() *T) *T {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	value := l.value.Value()
	if value == nil {
		if value = compute(); ctx.Err() == nil {
			l.value = weak.Make(value)
		}
	}
	return value
}
