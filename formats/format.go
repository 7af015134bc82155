// Package formats checks single values, and says why one fails and what to write instead.
package formats

// Format is a named check on one value. Its findings have the rule id "format/" + Name.
type Format struct {
	Name string
	// Noun completes `"x" is not ...`, such as "a DNS label".
	Noun string
	// Explain says what the format accepts, in a sentence or two.
	Explain string
	// Wrong and Right are example values.
	Wrong, Right string
	// Integer marks a format for integers, which get checked in decimal. Every other format is for strings.
	Integer bool
	// Discreet marks a format whose reasons quote no part of the value, and so may be shown for a secret.
	Discreet bool
	// Check returns nil for a good value.
	Check func(value string) *Problem
}

// Problem is why a value fails a format.
type Problem struct {
	// Reason is about this value, such as `"M" is upper case`. It may quote parts of the value.
	Reason string
	// Suggestion is a value that passes and is probably what was meant, or "".
	Suggestion string
}
