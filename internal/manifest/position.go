package manifest

import (
	"bytes"
	"slices"
	"sort"
	"unicode/utf8"

	"github.com/kubevet/kubevet/internal/diag"
)

// position is a place in a file, counted as a Span counts it.
type position struct{ line, column, offset int }

// after returns the position that follows text.
func (p position) after(text []byte, e Encoding) position {
	p.offset += e.storedSize(text)
	breaks := bytes.Count(text, []byte{'\n'})
	if returns := bytes.Count(text, []byte{'\r'}); returns > 0 {
		breaks += returns - bytes.Count(text, []byte("\r\n"))
	}
	if breaks > 0 {
		p.line, p.column = p.line+breaks, 1
		text = text[bytes.LastIndexAny(text, "\r\n")+1:]
	}
	p.column += utf8.RuneCount(text)
	return p
}

// landmark ties an index of a document's text to its position.
type landmark struct {
	index int
	position
}

// landmarkGap bounds the walk from a landmark, so that many findings on one huge line cost no more than on short ones.
const landmarkGap = 256

// landmarks returns places at about even distances along the text.
func (d *Document) landmarks() []landmark {
	d.indexOnce.Do(func() {
		mark := landmark{0, d.start}
		d.index = append(make([]landmark, 0, 1+len(d.Text)/landmarkGap), mark)
		for i := landmarkGap; i < len(d.Text); i++ {
			if d.startsCharacter(i) {
				mark = landmark{i, mark.after(d.Text[mark.index:i], d.Encoding)}
				d.index, i = append(d.index, mark), i+landmarkGap
			}
		}
	})
	return d.index
}

// startsCharacter takes CRLF for one, and each byte of a long run that is not UTF-8.
func (d *Document) startsCharacter(i int) bool {
	return d.Text[i-1] != '\r' && (utf8.RuneStart(d.Text[i]) || !slices.ContainsFunc(d.Text[i-utf8.UTFMax+1:i], utf8.RuneStart)) ||
		d.Text[i-1] == '\r' && d.Text[i] != '\n'
}

// Index returns where in Text a line and column of the file are. A column past the line's end gives that end.
func (d *Document) Index(line, column int) int {
	marks := d.landmarks()
	next := sort.Search(len(marks), func(i int) bool {
		return marks[i].line > line || marks[i].line == line && marks[i].column > column
	})
	if next == 0 {
		return 0
	}
	at, i := marks[next-1].position, marks[next-1].index
	for i < len(d.Text) && (at.line < line || at.column < column) {
		r, size := utf8.DecodeRune(d.Text[i:])
		switch {
		case r != '\n' && r != '\r':
			at.column++
		case at.line == line:
			return i
		case r == '\n' || !bytes.HasPrefix(d.Text[i:], []byte("\r\n")):
			at.line, at.column = at.line+1, 1
		}
		i += size
	}
	return i
}

// LineRange returns where in Text a line of the file starts and ends, without its line break.
func (d *Document) LineRange(line int) (start, end int) {
	return d.Index(line, 1), d.Index(line, d.start.column+len(d.Text))
}

// SpanOf returns the place in the file of Text[start:end].
func (d *Document) SpanOf(start, end int) diag.Span {
	from, to := d.positionOf(start), d.positionOf(end)
	return diag.Span{Line: from.line, Column: from.column, EndLine: to.line, EndColumn: to.column, Offset: from.offset, EndOffset: to.offset}
}

func (d *Document) positionOf(index int) position {
	marks := d.landmarks()
	mark := marks[sort.Search(len(marks), func(i int) bool { return marks[i].index > index })-1]
	return mark.after(d.Text[mark.index:index], d.Encoding)
}

// characterAt returns the span of the character at an index, or of the last visible one if only blanks follow.
func (d *Document) characterAt(index int) diag.Span {
	if len(bytes.TrimLeft(d.Text[index:], blanks)) == 0 {
		end := len(bytes.TrimRight(d.Text, blanks))
		_, size := utf8.DecodeLastRune(d.Text[:end])
		return d.SpanOf(end-size, end)
	}
	r, size := utf8.DecodeRune(d.Text[index:])
	if r == '\n' || r == '\r' {
		size = 0
	}
	return d.SpanOf(index, index+size)
}
