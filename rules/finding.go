package rules

import "github.com/kubevet/kubevet/internal/manifest"

// Severity is "error", "warning" or "note".
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Finding is one broken rule, placed on a node. It never holds a Secret's value.
type Finding struct {
	Rule     string
	Severity Severity
	Message  string
	Help     string
	Path     string
	// Node is the key or scalar to point at. It is a map or a list only where there is no key to stand for it.
	Node *manifest.Node
	// Missing marks a finding about something absent, which a patch or an overlay could supply.
	Missing bool
	// Unchecked is the reason, such as "placeholder", when the finding says that something could not be checked.
	Unchecked string
	// Broken is set, with its place in the schema's file, when the fault is the schema's and not the object's.
	Broken  error
	Related []Related
	Fix     *Fix
}

// Related is a second place in the same document.
type Related struct {
	Node    *manifest.Node
	Message string
}

// Fix rewrites one scalar or key.
type Fix struct {
	Node *manifest.Node
	// Text is the string that the node should hold. With Quote it is empty, and the node's own text goes in quotes.
	Text  string
	Quote bool
	// Bare means that Text is a number or a boolean, to be written with no quotes.
	Bare bool
	// Safe means that the fix has only one reading.
	Safe bool
}
