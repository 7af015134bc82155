package parallel

import "runtime/debug"

// Panic carries a worker's panic to the goroutine that asked for the work, where it can be recovered.
type Panic struct {
	Cause any
	// Stack is the worker's.
	Stack []byte
}

// outcome is a result, or the panic that took its place.
type outcome[T any] struct {
	value    T
	panicked *Panic
}

func attempt[In, Out any](work func(In) Out, input In) (o outcome[Out]) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Panic:
			o.panicked = cause
		default:
			o.panicked = &Panic{cause, debug.Stack()}
		}
	}()
	return outcome[Out]{value: work(input)}
}

func (o outcome[T]) take() T {
	if o.panicked != nil {
		panic(o.panicked)
	}
	return o.value
}
