package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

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
	line, separator := bullet, ""
	for word := range strings.FieldsSeq(text) {
		word = report.Visible(word)
		if separator != "" && uniseg.StringWidth(line+separator+word) > p.width {
			fmt.Fprintln(p.out, line)
			line, separator = strings.Repeat(" ", len(bullet)), ""
		}
		line, separator = line+separator+word, " "
	}
	fmt.Fprintln(p.out, line)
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
