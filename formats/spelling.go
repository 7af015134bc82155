package formats

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

const (
	digits       = "0123456789"
	lowerCase    = "abcdefghijklmnopqrstuvwxyz"
	upperCase    = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	letters      = lowerCase + upperCase
	alphanumeric = letters + digits
)

// spelling describes a kind of name closely enough to explain and repair a refused one.
type spelling struct {
	allowed string
	// notFirst and notLast are the allowed characters that cannot stand at an end.
	notFirst, notLast string
	// maxLength is 0 where there is no limit.
	maxLength int
	// filler stands in for each run of characters that are not allowed.
	filler byte
}

// judge makes the Check of a format that is nothing more than its spelling.
func (s spelling) judge(check func(string) []string) func(string) *Problem {
	return judge(noMessages(check), s.why, s.repair)
}

// why returns the first fault in a name, or "" if it sees none.
func (s spelling) why(name string) string {
	if name == "" {
		return reasonEmpty
	}
	for _, r := range name {
		switch {
		case strings.ContainsRune(s.allowed, r):
		case strings.ContainsRune(upperCase, r):
			return quote(string(r)) + " is upper case"
		default:
			return notAllowed(r)
		}
	}
	if first := name[:1]; strings.Contains(s.notFirst, first) {
		return "it starts with " + quote(first)
	}
	if last := name[len(name)-1:]; strings.Contains(s.notLast, last) {
		return "it ends with " + quote(last)
	}
	return tooLong(name, s.maxLength)
}

// repair returns the nearest name with this spelling, which may be empty.
func (s spelling) repair(name string) string {
	if !strings.Contains(s.allowed, upperCase) {
		name = strings.ToLower(name)
	}
	words := strings.FieldsFunc(name, func(r rune) bool { return !strings.ContainsRune(s.allowed, r) })
	name = strings.TrimLeft(strings.Join(words, string(s.filler)), s.notFirst)
	if s.maxLength > 0 && len(name) > s.maxLength {
		name = name[:s.maxLength]
	}
	return strings.TrimRight(name, s.notLast)
}

func notAllowed(r rune) string {
	switch {
	case r == ' ':
		return "it has a space"
	case r == '\n':
		return "it has a line break"
	case r >= utf8.RuneSelf:
		// The code point tells look-alikes apart, such as an en dash from a hyphen.
		return fmt.Sprintf("%s (%U) is not ASCII", quote(string(r)), r)
	}
	return quote(string(r)) + " is not allowed"
}

func tooLong(name string, limit int) string {
	if limit == 0 || len(name) <= limit {
		return ""
	}
	return fmt.Sprintf("it has %d characters, and the limit is %d", len(name), limit)
}

func isDigits(text string) bool {
	return text != "" && strings.Trim(text, digits) == ""
}
