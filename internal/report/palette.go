package report

import (
	"github.com/fatih/color"

	"github.com/kubevet/kubevet"
)

// Paint puts text in a colour, or leaves it as it is.
type Paint func(text string) string

// Palette holds the colours of all that is written for a terminal.
type Palette struct {
	Strong, Frame, Good, Error, Warning, Note Paint
}

// NewPalette returns the colours, or a palette that changes nothing.
func NewPalette(enabled bool) Palette {
	paint := func(attributes ...color.Attribute) Paint {
		if !enabled {
			return func(text string) string { return text }
		}
		c := color.New(attributes...)
		c.EnableColor()
		return func(text string) string { return c.Sprint(text) }
	}
	return Palette{
		Strong:  paint(color.Bold),
		Frame:   paint(color.Bold, color.FgBlue),
		Good:    paint(color.Bold, color.FgGreen),
		Error:   paint(color.Bold, color.FgRed),
		Warning: paint(color.Bold, color.FgYellow),
		Note:    paint(color.Bold, color.FgCyan),
	}
}

// Severity gives the colour of a finding.
func (p Palette) Severity(severity kubevet.Severity) Paint {
	switch severity {
	case kubevet.Error:
		return p.Error
	case kubevet.Warning:
		return p.Warning
	default:
		return p.Note
	}
}
