package report

import (
	"bufio"
	"fmt"

	"github.com/kubevet/kubevet"
)

// renderText writes one line for each finding, in the shape that compilers use and editors read.
func renderText(out *bufio.Writer, r *kubevet.Report, _ Options) error {
	for d := range withUnchecked(r) {
		fmt.Fprintln(out, textLine(d))
	}
	return nil
}

func textLine(d kubevet.Diagnostic) string {
	return place(d.File, d.Span) + ": " + string(d.Severity) + ": " + sentence(d) + " [" + Visible(d.Rule) + "]"
}
