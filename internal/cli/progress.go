package cli

import (
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kubevet/kubevet/internal/prose"
)

const (
	progressDelay    = time.Second
	progressInterval = 100 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// showProgress keeps a line up to date on a terminal once a run has passed a second. It returns what to tell of
// each finished file, and a function that erases the line.
func showProgress(terminal io.Writer) (update func(done int), stop func()) {
	var files atomic.Int64
	var drawing sync.WaitGroup
	stopped := make(chan struct{})
	start := time.Now()
	drawing.Go(func() {
		for wait := progressDelay; ; wait = progressInterval {
			select {
			case <-time.After(wait):
				fmt.Fprintf(terminal, "%sChecking: %s done, %.1fs", eraseLine, prose.Count(int(files.Load()), "file"), time.Since(start).Seconds())
			case <-stopped:
				if wait != progressDelay {
					fmt.Fprint(terminal, eraseLine)
				}
				return
			}
		}
	})
	return func(done int) { files.Store(int64(done)) }, sync.OnceFunc(func() {
		close(stopped)
		drawing.Wait()
	})
}
