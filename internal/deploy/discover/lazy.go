package discover

import (
	"context"
	"sync"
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
