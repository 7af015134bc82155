package check

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/parallel"
	"github.com/kubevet/kubevet/internal/redact"
)

// smallFile is the size under which a file is read at once, and checked by the goroutine that asks.
const smallFile = 128 << 10

var buffers = sync.Pool{New: func() any { return new([smallFile]byte) }}

// Stream yields the results of a file's documents in order. A long one is checked on all cores, in memory that does
// not grow with it. The documents' text is valid only until the loop ends.
func (c *Checker) Stream(file *File, r io.Reader) iter.Seq[*Result] {
	return func(yield func(*Result) bool) {
		buffer := buffers.Get().(*[smallFile]byte)
		defer buffers.Put(buffer)
		size, err := fill(buffer[:], r)
		check := func(p piece) *Result { return c.piece(file, p) }
		s := sequence{file: file, yield: yield}
		switch {
		case err == nil:
			longStream(&s, io.MultiReader(bytes.NewReader(buffer[:]), r), check)
		case errors.Is(err, io.EOF):
			for p := range lookahead(file.Name, manifest.Split(buffer[:size])) {
				if !s.add(check(p)) {
					return
				}
			}
		default:
			yield(&Result{Err: fmt.Errorf("reading %s: %w", file.Name, err)})
		}
	}
}

// fill is io.ReadFull, except that a source that was cut short does not look like one that ended.
func fill(buffer []byte, r io.Reader) (size int, err error) {
	for size < len(buffer) && err == nil {
		var n int
		n, err = r.Read(buffer[size:])
		size += n
	}
	return size, err
}

// heavyTurn lets one heavy document at a time be checked in the whole process, as each may take hundreds of megabytes.
var heavyTurn sync.Mutex

func isHeavy(text []byte) bool {
	const heavyBytes, heavyEntries = 4 << 20, 100_000
	return len(text) > heavyBytes || len(text) > heavyEntries && bytes.Count(text, []byte("\n"))+bytes.Count(text, []byte(",")) > heavyEntries
}

func longStream(s *sequence, r io.Reader, check func(piece) *Result) {
	var readErr error
	pieces := func(yield func(manifest.Piece) bool) {
		for p, err := range manifest.SplitReader(r) {
			if readErr = err; err != nil || !yield(p) {
				return
			}
		}
	}
	// A worker leaves a heavy document to this goroutine, and else returns the step that adds its result.
	prepare := func(p piece) func() bool {
		if isHeavy(p.Text) {
			return func() bool {
				heavyTurn.Lock()
				defer heavyTurn.Unlock()
				return s.add(check(p))
			}
		}
		result := check(p)
		return func() bool { return s.add(result) }
	}
	for add := range parallel.Map(lookahead(s.file.Name, pieces), 16*runtime.GOMAXPROCS(0), prepare) {
		if !add() {
			return
		}
	}
	if readErr != nil {
		s.yield(&Result{Err: fmt.Errorf("reading %s: %w", s.file.Name, readErr)})
	}
}

func (c *Checker) piece(file *File, p piece) (result *Result) {
	defer func() {
		if cause := recover(); cause != nil {
			result = &Result{Err: InternalError(fmt.Sprintf("%s:%d", file.Name, p.FirstLine()), cause, redact.MayBeSecret(p.Text))}
		}
	}()
	j := job{Checker: c, file: file, piece: p}
	j.run()
	return &j.Result
}

// InternalError describes a recovered panic. Where the input may be secret, it leaves out a cause that could quote it.
func InternalError(place string, cause any, mayBeSecret bool) error {
	if _, harmless := cause.(runtime.Error); mayBeSecret && !harmless {
		cause = fmt.Sprintf("a panic with a %T", cause)
	}
	return fmt.Errorf("%s: not checked, because of a bug in kubevet; please report it: %v\n%s", place, cause, debug.Stack())
}
