package report

import (
	"bufio"
	"fmt"

	"github.com/kubevet/kubevet"
)

// renderText writes one line for each finding, in the shape that compilers use and editors read.
func renderText(out *bufio.Writer, r *kubevet.Report, _ Options) error {
	for _, d := range r.Diagnostics {
		fmt.Fprintln(out, textLine(d))
	}
	for _, u := range r.Unchecked {
		fmt.Fprintln(out, textLine(uncheckedNote(u)))
	}
	return nil
}

func textLine(d kubevet.Diagnostic) string {
	return place(d.File, d.Span) + ": " + string(d.Severity) + ": " + sentence(d) + " [" + Visible(d.Rule) + "]"
}
