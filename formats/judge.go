package formats

import (
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"
)

const (
	reasonEmpty = "it is empty"
	// maxQuoted is how many characters of a value a reason repeats.
	maxQuoted = 40
)

// judge makes a Check. Only accepts gives the verdict: why and repair run on refused values alone,
// and a repair is offered only if it is accepted. repair may be nil.
func judge(accepts func(string) bool, why, repair func(string) string) func(string) *Problem {
	return func(value string) *Problem {
		if accepts(value) {
			return nil
		}
		if value == "" {
			return &Problem{Reason: reasonEmpty}
		}
		if trimmed := strings.TrimSpace(value); trimmed != value && accepts(trimmed) {
			return &Problem{Reason: "it has white space around it", Suggestion: trimmed}
		}
		problem := &Problem{Reason: why(value)}
		if repair != nil {
			if repaired := repair(strings.TrimSpace(value)); accepts(repaired) {
				problem.Suggestion = repaired
			}
		}
		return problem
	}
}

// noMessages adapts an apimachinery check that returns its complaints as text.
func noMessages(check func(string) []string) func(string) bool {
	return func(value string) bool { return len(check(value)) == 0 }
}

// noErrors adapts an apimachinery check that returns field errors.
func noErrors(check func(*field.Path, string) field.ErrorList) func(string) bool {
	return func(value string) bool { return len(check(nil, value)) == 0 }
}

// parses adapts a parser.
func parses[T any](parse func(string) (T, error)) func(string) bool {
	return func(value string) bool {
		_, err := parse(value)
		return err == nil
	}
}

// faultless gives the verdict for a format that no library checks: a value passes if why finds nothing.
func faultless(why func(string) string) func(string) bool {
	return func(value string) bool { return why(value) == "" }
}

// quote makes part of a value safe and short enough for a reason.
func quote(part string) string {
	if short := fmt.Sprintf("%.*s", maxQuoted, part); len(short) < len(part) {
		return strconv.Quote(short) + "..."
	}
	return strconv.Quote(part)
}

// within says which part of a value a reason is about. An empty reason stays empty.
func within(part, reason string) string {
	switch reason {
	case "":
		return ""
	case reasonEmpty:
		return "the " + part + " is empty"
	}
	return "in the " + part + ", " + reason
}

// always explains a format that can fail in one way only.
func always(reason string) func(string) string {
	return func(string) string { return reason }
}
