package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/kubevet/kubevet"
)

// minExcerptWidth keeps an excerpt readable where the terminal is too narrow for one.
const minExcerptWidth = 24

// prettyPrinter shows findings under their source lines.
type prettyPrinter struct {
	out    *bufio.Writer
	colors Palette
	width  int
	// margin is as wide as the current finding's longest line number.
	margin string
	line   sourceLine
}

func renderPretty(out *bufio.Writer, r *kubevet.Report, o Options) error {
	p := prettyPrinter{out: out, colors: NewPalette(o.Color), width: o.Width}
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

	p.println(paint(Label(d.Severity, d.Rule)), p.colors.Strong(": "+Visible(d.Message)))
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
	p.println(p.margin, p.colors.Frame(" = "), text)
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
		for _, line := range group.lines() {
			p.println("  ", line)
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
	p.println(paint(totals(s)))
}
