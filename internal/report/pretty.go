package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/kubevet/kubevet"
)

const (
	// minExcerptWidth keeps an excerpt readable where the terminal is too narrow for one.
	minExcerptWidth = 24
	hangingIndent   = "  "
)

// prettyPrinter shows findings under their source lines.
type prettyPrinter struct {
	out    *bufio.Writer
	colors Palette
	width  int
	wrap   bool
	// margin is as wide as the current finding's longest line number.
	margin string
	line   sourceLine
}

func renderPretty(out *bufio.Writer, r *kubevet.Report, o Options) error {
	p := prettyPrinter{out: out, colors: NewPalette(o.Color), width: o.Width, wrap: o.Wrap}
	for d, repeats := range folded(r.Diagnostics, o) {
		p.finding(d)
		if repeats > 0 {
			p.remark(repeatRemark(repeats))
		}
		p.println()
	}
	p.unchecked(r.Unchecked)
	p.totals(r.Summary, o.Incomplete)
	return nil
}

func (p *prettyPrinter) println(parts ...string) {
	for _, part := range parts {
		p.out.WriteString(part)
	}
	p.out.WriteByte('\n')
}

func (p *prettyPrinter) finding(d kubevet.Diagnostic) {
	lastLine := d.Line
	for _, related := range d.Related {
		lastLine = max(lastLine, related.Line)
	}
	p.margin = strings.Repeat(" ", len(strconv.Itoa(lastLine)))
	paint := p.colors.Severity(d.Severity)

	label := Label(d.Severity, d.Rule)
	for i, line := range p.fill(Visible(d.Message), len(hangingIndent), len(label)) {
		if i == 0 {
			p.println(paint(label), p.colors.Strong(": "+line))
		} else {
			p.println(hangingIndent, p.colors.Strong(line))
		}
	}
	p.place(d.File, d.Span, resourceName(d.Resource))
	p.excerpt(d.Excerpt, d.Span, "^", paint)
	for _, related := range d.Related {
		p.place(related.File, related.Span, Visible(related.Message))
		p.excerpt(related.Excerpt, related.Span, "-", p.colors.Frame)
	}
	for _, remark := range remarks(d) {
		p.remark(remark)
	}
}

func (p *prettyPrinter) remark(text string) {
	bullet := p.colors.Frame(" = ")
	for _, line := range p.fill(text, len(p.margin)+len(" = "), 0) {
		p.println(p.margin, bullet, line)
		bullet = "   "
	}
}

// fill gives the lines of prose that stands after an indent, with so many more columns taken on its first line.
func (p *prettyPrinter) fill(text string, indent, taken int) []string {
	if !p.wrap {
		return []string{text}
	}
	return Fill(text, p.width-indent, taken)
}

func (p *prettyPrinter) place(file string, span kubevet.Span, label string) {
	if label != "" {
		label = "  " + label
	}
	p.println(p.margin, p.colors.Frame("--> "), place(file, span), label)
}

func (p *prettyPrinter) excerpt(excerpt kubevet.Excerpt, span kubevet.Span, mark string, paint Paint) {
	if excerpt.Text == "" {
		return
	}
	p.line.layOut(excerpt, span)
	text, indent, marks := p.line.fit(max(p.width-len(p.margin)-len(" | "), minExcerptWidth))
	bar := p.margin + p.colors.Frame(" |")
	p.println(bar)
	p.println(p.colors.Frame(fmt.Sprintf("%*d |", len(p.margin), span.Line)), " ", text)
	p.println(bar, strings.Repeat(" ", indent+1), paint(strings.Repeat(mark, marks)))
}

func (p *prettyPrinter) unchecked(entries []kubevet.Unchecked) {
	for _, group := range groupUnchecked(entries) {
		p.println(p.colors.Note("not checked["+Visible(group.reason)+"]"), p.colors.Strong(": "+group.extent()))
		causes, advice := group.causes()
		for _, cause := range causes {
			p.println(hangingIndent, cause) // Not wrapped: it may end with a command to copy.
		}
		if p.margin = " "; advice != "" {
			p.remark(advice)
		}
		p.println()
	}
}

func (p *prettyPrinter) totals(s kubevet.Summary, incomplete bool) {
	paint := p.colors.Good
	switch {
	case s.Errors > 0 || incomplete:
		paint = p.colors.Error
	case s.Warnings > 0 || s.Resources == 0:
		paint = p.colors.Warning
	}
	for _, line := range p.fill(totals(s), 0, 0) {
		p.println(paint(line))
	}
}
