package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/kubevet/kubevet/internal/prose"
	"github.com/kubevet/kubevet/internal/report"
)

// maxProseWidth keeps lines readable on a wide terminal.
const maxProseWidth = 100

// page writes an explanation for a terminal.
type page struct {
	out    io.Writer
	colors report.Palette
	width  int
}

func newPage(out io.Writer, color string) page {
	return page{out, report.NewPalette(useColor(color, out)), min(widthOf(out), maxProseWidth)}
}

// paragraph fills lines with the text's words. The first line begins with the bullet, and the rest are indented as far.
func (p page) paragraph(bullet, text string) {
	for _, line := range report.Fill(report.Visible(prose.OneLine(text)), p.width-len(bullet), 0) {
		fmt.Fprintln(p.out, bullet+line)
		bullet = strings.Repeat(" ", len(bullet))
	}
}

// listing shows text as it is, indented under a heading.
func (p page) listing(heading, text string) {
	if text == "" {
		return
	}
	fmt.Fprintf(p.out, "\n%s\n", heading)
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		fmt.Fprintln(p.out, strings.TrimRight("    "+report.Visible(line), " "))
	}
}
