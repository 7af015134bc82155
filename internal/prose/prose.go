// Package prose holds the turns of phrase that messages share.
package prose

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// List joins words as "a, b or c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

// Count gives a number with its noun, such as "1 file" or "2 files".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// OneLine puts one space in place of each run of white space.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Shorten cuts text to at most limit bytes, between characters, and marks the cut.
func Shorten(text string, limit int) string {
	const mark = "..."
	if len(text) <= limit {
		return text
	}
	end := limit - len(mark)
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + mark
}
