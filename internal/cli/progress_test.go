package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgressShowsOnlyAfterASecond(t *testing.T) {
	for length, want := range map[time.Duration]string{
		900 * time.Millisecond:  "",
		1150 * time.Millisecond: eraseLine + "Checking: 7 files done, 1.0s" + eraseLine + "Checking: 7 files done, 1.1s" + eraseLine,
	} {
		synctest.Test(t, func(t *testing.T) {
			var terminal strings.Builder
			update, stop := showProgress(&terminal)
			update(7)
			time.Sleep(length)
			stop()
			if terminal.String() != want {
				t.Errorf("a run of %v drew %q", length, terminal.String())
			}
		})
	}
}
