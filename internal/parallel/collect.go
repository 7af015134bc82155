package parallel

import (
	"iter"
	"runtime"
	"slices"
)

// Collect applies work to each input on all cores, and returns the results in the order of the inputs.
func Collect[In, Out any](inputs []In, work func(In) Out) []Out {
	return slices.Collect(Map(slices.Values(inputs), 64*runtime.GOMAXPROCS(0), work))
}

// MapMany is Map for the parts of one job among others. A few parts are not worth handing to another core.
func MapMany[In, Out any](inputs []In, work func(In) Out) iter.Seq[Out] {
	const many = 16
	if len(inputs) >= many {
		return Map(slices.Values(inputs), many*runtime.GOMAXPROCS(0), work)
	}
	return func(yield func(Out) bool) {
		for _, input := range inputs {
			if !yield(work(input)) {
				return
			}
		}
	}
}
