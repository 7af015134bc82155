package heap

import (
	"runtime/debug"
	"syscall"
)

// useHugePages has Linux back the next stretch of the heap with pages of 2 MiB, which many systems do only on request.
// Faulting it in 4 KiB at a time takes a fifth of a short run of builds. The block is never touched, so it costs no memory.
func useHugePages(bytes int) {
	_ = syscall.Madvise(make([]byte, bytes), syscall.MADV_HUGEPAGE) // A kernel without them refuses, and nothing is lost.
	debug.FreeOSMemory()
}
