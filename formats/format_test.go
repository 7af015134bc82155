package formats

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
)

func TestExamples(t *testing.T) {
	for _, format := range All() {
		if Lookup(format.Name) != format {
			t.Errorf("%s: Lookup finds another format", format.Name)
		}
		if format.Noun == "" || format.Explain == "" {
			t.Errorf("%s has no noun or no explanation", format.Name)
		}
		if format.Check(format.Wrong) == nil {
			t.Errorf("%s accepts its wrong example", format.Name)
		}
		if problem := format.Check(format.Right); problem != nil {
			t.Errorf("%s refuses its right example: %s", format.Name, problem.Reason)
		}
	}
	if Lookup("no-such-format") != nil {
		t.Error("Lookup finds a format that does not exist")
	}
}

// checkPromises fails unless a refusal has a short, printable reason, and a suggestion that passes.
func checkPromises(t *testing.T, format *Format, value string) {
	t.Helper()
	problem := format.Check(value)
	if problem == nil {
		return
	}
	if problem.Reason == "" || len(problem.Reason) > 600 || strings.ContainsFunc(problem.Reason, unicode.IsControl) {
		t.Errorf("%s: %q has the reason %q", format.Name, value, problem.Reason)
	}
	if problem.Suggestion != "" && format.Check(problem.Suggestion) != nil {
		t.Errorf("%s: %q has the suggestion %q, which fails too", format.Name, value, problem.Suggestion)
	}
}

// mutate makes a few edits of the kinds that break a value.
func mutate(random *rand.Rand, value string) string {
	pieces := []string{
		"", "", " ", "\n", "-", "--", "_", ".", "..", "/", ":", "::", "*", "%", "=", "@", ",", "+", "0", "9", "256",
		"a", "e", "Z", "TZ=", "é", "\u212a", "\xff", "\x1b", "://", strings.Repeat("a", 60), strings.Repeat("a.", 125),
	}
	for range 1 + random.IntN(3) {
		start := random.IntN(len(value) + 1)
		end := min(len(value), start+random.IntN(3))
		value = value[:start] + pieces[random.IntN(len(pieces))] + value[end:]
	}
	return value
}

func TestRefusalsKeepTheirPromises(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, format := range All() {
		for range 500 {
			checkPromises(t, format, mutate(random, format.Right))
			checkPromises(t, format, mutate(random, format.Wrong))
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, format := range All() {
		f.Add(format.Wrong)
		f.Add(format.Right)
	}
	f.Fuzz(func(t *testing.T, value string) {
		for _, format := range All() {
			checkPromises(t, format, value)
		}
	})
}
