package lsp

import (
	"net/url"
	"path/filepath"
	"sort"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/kubevet/kubevet"
)

// textIndex turns byte offsets into the protocol's positions.
type textIndex struct {
	lineStarts []int
	// wide has an entry after each character that is not ASCII.
	wide []unitCount
}

// unitCount says how many UTF-16 units come before an offset.
type unitCount struct{ offset, units int }

func indexText(text string) *textIndex {
	index := &textIndex{lineStarts: []int{0}, wide: []unitCount{{}}}
	units := 0
	for offset, r := range text {
		units += utf16.RuneLen(r)
		switch {
		case r >= utf8.RuneSelf:
			index.wide = append(index.wide, unitCount{offset + utf8.RuneLen(r), units})
		case r == '\n', r == '\r' && (offset+1 == len(text) || text[offset+1] != '\n'):
			index.lineStarts = append(index.lineStarts, offset+1)
		}
	}
	return index
}

func (x *textIndex) unitsBefore(offset int) int {
	last := x.wide[sort.Search(len(x.wide), func(i int) bool { return x.wide[i].offset > offset })-1]
	return last.units + offset - last.offset
}

func (x *textIndex) position(offset int) position {
	line := sort.SearchInts(x.lineStarts, offset+1) - 1
	return position{line, x.unitsBefore(offset) - x.unitsBefore(x.lineStarts[line])}
}

func (x *textIndex) rangeOf(span kubevet.Span) textRange {
	return textRange{x.position(span.Offset), x.position(span.EndOffset)}
}

// fileName gives the path that a URI stands for, or kubevet.Stdin for a buffer that is no file.
func fileName(uri string) string {
	parsed, err := url.Parse(uri)
	if err != nil || parsed.Scheme != "file" || parsed.Path == "" {
		return kubevet.Stdin
	}
	// On Windows, file:///C:/a is C:\a, and file://host/share is \\host\share.
	for _, path := range []string{parsed.Path[1:], "//" + parsed.Host + parsed.Path} {
		if path = filepath.FromSlash(path); filepath.VolumeName(path) != "" {
			return path
		}
	}
	return filepath.FromSlash(parsed.Path)
}
