package report

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/kubevet/kubevet/internal/prose"
)

// FirstSentence gives the start of an explanation, on one line.
func FirstSentence(text string) string {
	text = prose.OneLine(text)
	if end := strings.Index(text, ". "); end >= 0 {
		return text[:end+1]
	}
	return text
}

// Fill breaks text at spaces into lines of at most so many columns, of which the first has fewer by taken.
// No line but the first begins with "::", which GitHub's runner would obey.
func Fill(text string, width, taken int) []string {
	var lines []string
	start, end := 0, 0
	for word := range strings.SplitSeq(text, " ") {
		wordWidth := uniseg.StringWidth(word)
		if first, _ := utf8.DecodeRuneInString(word); end > 0 && taken+wordWidth > width && word != "" && first != ':' && !unicode.IsSpace(first) {
			lines, start, taken = append(lines, text[start:end-1]), end, 0
		}
		end, taken = end+len(word)+1, taken+wordWidth+1
	}
	return append(lines, text[start:])
}
