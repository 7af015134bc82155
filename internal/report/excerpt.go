package report

import (
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/kubevet/kubevet"
)

const (
	tabWidth = 4
	ellipsis = "..."
)

// cell is one character as a reader sees it: a letter with its accents, an emoji, a tab's spaces or an escape.
type cell struct {
	text  string
	width int
}

// sourceLine is an excerpt laid out for a terminal. The cells from start up to end are those of the span.
type sourceLine struct {
	cells      []cell
	start, end int
	// cut says that the excerpt begins in the middle of its line.
	cut bool
}

// layOut reuses the line's cells for another excerpt.
func (l *sourceLine) layOut(excerpt kubevet.Excerpt, span kubevet.Span) {
	*l = sourceLine{cells: l.cells[:0], cut: excerpt.Column > 1}
	text, column, width := excerpt.Text, max(excerpt.Column, 1), 0
	for offset := 0; offset < len(text); {
		character, c := firstCell(text[offset:], width)
		if text[offset] == '[' && strings.HasSuffix(text[:offset+1], runnerCommand) {
			c = cell{`\` + c.text, c.width + 1} // As Visible has it.
		}
		offset += len(character)
		l.cells = append(l.cells, c)
		width += c.width
		if span.EndLine > span.Line || column < span.EndColumn {
			l.end = len(l.cells)
		}
		if column += utf8.RuneCountInString(character); column <= span.Column {
			l.start = len(l.cells)
		}
	}
	l.end = max(l.end, l.start)
}

// firstCell takes a character off text that begins so many columns into its line.
func firstCell(text string, indent int) (character string, c cell) {
	switch {
	case text[0] == '\t':
		width := tabWidth - indent%tabWidth
		return text[:1], cell{strings.Repeat(" ", width), width}
	case len(text) > 1 && text[0] < utf8.RuneSelf && text[1] < utf8.RuneSelf:
		character, c.width = text[:1], 1
	default:
		character, _, c.width, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	}
	if c.text = Visible(character); c.text != character {
		c.width = uniseg.StringWidth(c.text)
	}
	return character, c
}

func (l *sourceLine) width(from, to int) int {
	width := 0
	for _, c := range l.cells[from:to] {
		width += c.width
	}
	return width
}

// window chooses the cells to show in so many columns: all of them, or else the span's start with some of what
// leads up to it, and as much of the rest as fits.
func (l *sourceLine) window(room int) (from, to int) {
	if !l.cut && l.width(0, len(l.cells)) < room {
		return 0, len(l.cells)
	}
	room -= 2 * len(ellipsis)
	lead := max(room/3, room-l.width(l.start, len(l.cells))-1)
	from, to = l.start, l.start
	for ; from > 0 && l.cells[from-1].width <= lead; from-- {
		lead -= l.cells[from-1].width
		room -= l.cells[from-1].width
	}
	for ; to < len(l.cells) && l.cells[to].width <= room; to++ {
		room -= l.cells[to].width
	}
	return from, to
}

// fit returns the line in at most room columns, and where the span's marks go under it.
func (l *sourceLine) fit(room int) (text string, indent, marks int) {
	from, to := l.window(room)
	var shown strings.Builder
	if from > 0 || l.cut {
		shown.WriteString(ellipsis)
		indent = len(ellipsis)
	}
	for _, c := range l.cells[from:to] {
		shown.WriteString(c.text)
	}
	if to < len(l.cells) {
		shown.WriteString(ellipsis)
	}
	return shown.String(), indent + l.width(from, l.start), max(l.width(l.start, min(l.end, to)), 1)
}
