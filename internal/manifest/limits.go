package manifest

import "bytes"

// The limits on one document, which docs/limits.md states.
const (
	// MaxDocumentBytes bounds a document's text, and its text once aliases are expanded.
	MaxDocumentBytes = 32 << 20
	// MaxEntries bounds the count of a document's map entries and list items.
	MaxEntries = 1_000_000
	// MaxDepth bounds how deeply lists and maps nest.
	MaxDepth = 500
)

// tooManyEntries reports whether text has more than MaxEntries marks that could open an entry.
// The parser builds its whole tree before it returns, so memory has to be bounded before it starts.
func tooManyEntries(text []byte) bool {
	if len(text) <= MaxEntries {
		return false
	}
	marks := 0
	for _, mark := range []string{",", ":", "?", "[", "{", "- ", "-\t", "-\n", "-\r", "-\xC2", "-\xE2"} {
		marks += bytes.Count(text, []byte(mark))
	}
	return marks > MaxEntries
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
