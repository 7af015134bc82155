package suppress

import "github.com/kubevet/kubevet/internal/config"

// Tracker applies the suppressions of one file, a document at a time. The zero value has none.
type Tracker struct {
	file, document map[reach]*Suppression
}

// reach is a rule or a group, and the line where it is off, or 0 for all.
type reach struct {
	rule string
	line int
}

// Enter moves on to a document with these suppressions. Of two that say the same, the second stays unused.
func (t *Tracker) Enter(suppressions []*Suppression) {
	t.document = nil
	for _, s := range suppressions {
		scope, key := &t.document, reach{rule: s.Rule}
		switch s.Scope {
		case File:
			scope = &t.file
		case Line:
			key.line = s.line
		case Document:
		}
		if *scope == nil {
			*scope = map[reach]*Suppression{}
		}
		if (*scope)[key] == nil {
			(*scope)[key] = s
		}
	}
}

// Hides says whether a finding that starts on a line is suppressed, and marks what suppresses it as used.
func (t *Tracker) Hides(rule string, line int) bool {
	if t.file == nil && t.document == nil {
		return false
	}
	hidden := false
	for _, pattern := range []string{rule, config.GroupPattern(rule)} {
		for _, s := range []*Suppression{t.document[reach{pattern, line}], t.document[reach{rule: pattern}], t.file[reach{rule: pattern}]} {
			if s != nil {
				s.Used, hidden = true, true
			}
		}
	}
	return hidden
}
