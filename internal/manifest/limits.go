package manifest

import "bytes"

// The limits on one document, which docs/limits.md states.
const (
	// MaxDocumentBytes bounds a document's text, and its text once aliases are expanded.
	MaxDocumentBytes = 32 << 20
	// MaxEntries bounds the count of a document's map entries and list items.
	MaxEntries = 600_000
	// MaxDepth bounds how deeply lists and maps nest.
	MaxDepth = 500
)

// maxProblems bounds the problems, and the warnings, that one document keeps. It is more than a report shows.
const maxProblems = 100_000

// tooManyEntries reports whether a piece has more than MaxEntries marks that could stand for an entry.
// The parser builds its whole tree before it returns, so memory has to be bounded before it starts.
func (p Piece) tooManyEntries() bool {
	count := func(marks ...string) (total int) {
		for _, mark := range marks {
			total += bytes.Count(p.Text, []byte(mark))
		}
		return total
	}
	switch {
	case len(p.Text) <= MaxEntries:
		return false
	case p.isJSON:
		return count(",", "[", "{") > MaxEntries
	}
	const quotesInAnEntry = 4
	return count(",", ":", "?", "[", "]", "{", "}", "&", "*", "!", "- ", "-\t", "-\n", "-\r", "-\xC2", "-\xE2")+
		count(`"`, "'")/quotesInAnEntry > MaxEntries
}

// excessiveAliasing is kubectl's own limit: of the values read so far, the share that aliases
// may supply falls from 99% at 400,000 values to 10% at 4,000,000.
func excessiveAliasing(values, aliased int) bool {
	if aliased <= 100 || values <= 1000 {
		return false
	}
	progress := min(max(float64(values-400_000)/3_600_000, 0), 1)
	return float64(aliased)/float64(values) > 0.99-0.89*progress
}
