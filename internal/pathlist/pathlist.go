// Package pathlist matches paths against patterns written as in a .gitignore.
package pathlist

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Pattern is one line of a list.
type Pattern struct {
	glob string
	// literal is a text that every match has, which rules most paths out at a glance.
	literal    string
	negated    bool
	folderOnly bool
	// anchored patterns match the whole path, and the others its last part.
	anchored bool
}

// List is a series of patterns, of which the last that matches decides.
type List []Pattern

// Parse reads one pattern.
func Parse(text string) (Pattern, error) {
	var p Pattern
	glob := strings.TrimRight(text, " ")
	if strings.HasSuffix(glob, `\`) && glob != text {
		glob += " "
	}
	glob, p.negated = strings.CutPrefix(glob, "!")
	glob, p.folderOnly = strings.CutSuffix(glob, "/")
	p.anchored = strings.Contains(glob, "/")
	glob = strings.TrimPrefix(glob, "/")
	if strings.HasSuffix(glob, "/**") {
		glob += "/*" // What is inside a folder, and not the folder itself.
	}
	p.glob = strings.ReplaceAll(strings.ReplaceAll(glob, "{", `\{`), "}", `\}`) // Git has no alternatives.
	if p.glob == "" || !doublestar.ValidatePattern(p.glob) {
		return Pattern{}, fmt.Errorf("%q is not a path pattern", text)
	}
	p.literal = longestLiteral(p.glob)
	return p, nil
}

// longestLiteral leaves out slashes, as those beside ** are optional, and all that follows a bracket or an escape.
func longestLiteral(glob string) (longest string) {
	if end := strings.IndexAny(glob, `[\`); end >= 0 {
		glob = glob[:end]
	}
	for part := range strings.FieldsFuncSeq(glob, func(r rune) bool { return r == '*' || r == '?' || r == '/' }) {
		if len(part) > len(longest) {
			longest = part
		}
	}
	return longest
}

// ParseGitignore reads a .gitignore. As in git, a malformed line matches nothing.
func ParseGitignore(text string) List {
	var list List
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		if p, err := Parse(strings.TrimRight(line, "\r\n")); err == nil && line[0] != '#' {
			list = append(list, p)
		}
	}
	return list
}

// Decide says whether the list names a relative, slash-separated path itself, and whether any pattern had a say.
func (l List) Decide(name string, isFolder bool) (listed, decided bool) {
	base := path.Base(name)
	for _, p := range slices.Backward(l) {
		subject := base
		if p.anchored {
			subject = name
		}
		if (isFolder || !p.folderOnly) && strings.Contains(subject, p.literal) && doublestar.MatchUnvalidated(p.glob, subject) {
			return !p.negated, true
		}
	}
	return false, false
}

// Covers says whether the list names a file, or a folder above it.
func (l List) Covers(file string) bool {
	if len(l) == 0 {
		return false
	}
	for i := range len(file) {
		if file[i] == '/' {
			if listed, _ := l.Decide(file[:i], true); listed {
				return true
			}
		}
	}
	listed, _ := l.Decide(file, false)
	return listed
}
