package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// interruptGrace lets a file that is being written be finished or removed. A read from a stalled pipe never ends.
const interruptGrace = 500 * time.Millisecond

// Main runs kubevet as the process, and does not return.
func Main() {
	signal.Ignore(syscall.SIGPIPE) // A reader that leaves early must not hide the verdict.
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		time.Sleep(interruptGrace)
		os.Exit(exitInterrupted)
	})
	os.Exit(Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
