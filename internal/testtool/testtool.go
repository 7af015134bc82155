// Package testtool finds the outside programs that tests drive.
package testtool

import (
	"os"
	"os/exec"
	"testing"
)

// Need returns a program's path. Without the program it skips the test, except under CI=true, where a skip
// would pass for a result.
func Need(tb testing.TB, program string) string {
	tb.Helper()
	path, err := exec.LookPath(program)
	switch {
	case err == nil:
	case os.Getenv("CI") == "true":
		tb.Fatalf("%v; .ci/run installs it", err)
	default:
		tb.Skipf("%s is not installed", program)
	}
	return path
}
