package manifest

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func aliasBomb(levels int) string {
	lines := []string{"a0: &a0 [x]\n"}
	for i := 1; i <= levels; i++ {
		lines = append(lines, fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9)))
	}
	return strings.Join(lines, "")
}

func nested(depth int, inner string) string {
	return strings.Repeat("[", depth) + inner + strings.Repeat("]", depth)
}

func TestLimits(t *testing.T) {
	for name, test := range map[string]struct{ text, rule string }{
		"deepest":         {"a: " + nested(MaxDepth-1, ""), ""},
		"too deep":        {"a: " + nested(MaxDepth, ""), RuleDepth},
		"far too deep":    {"a: " + nested(20_000, ""), RuleDepth},
		"deep JSON":       {`{"a":` + nested(MaxDepth, "") + "}", RuleDepth},
		"far deeper JSON": {`{"a":` + nested(20_000, "") + "}", RuleDepth},
		"deep by alias":   {"a: &a " + nested(300, "") + "\nb: " + nested(300, "*a"), RuleDepth},
		"some aliases":    {aliasBomb(2), ""},
		"alias bomb":      {aliasBomb(12), RuleAliases},
		"repeated text":   {"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 40) + "]", RuleAliases},
		"many entries":    {"a: [" + strings.Repeat("1,", MaxEntries) + "]", RuleDocumentSize},
		"large":           {"a: " + strings.Repeat("x", MaxDocumentBytes), RuleDocumentSize},
	} {
		values, problems := readAll([]byte(test.text + "\n---\nnext: 1\n"))
		if rulesOf(problems) != test.rule || len(values)+len(problems) != 2 {
			t.Errorf("%s: got %d values and %v, want %q and the next document", name, len(values), problems, test.rule)
		}
	}
}

func TestAStreamGoesOnAfterAnOversizedDocument(t *testing.T) {
	const line = "- 0123456789012345678901234567890123456789\r\n"
	lines := 2*MaxDocumentBytes/len(line) + 1
	var documents []*Document
	for piece, err := range SplitReader(strings.NewReader(strings.Repeat(line, lines) + "---\nk: v")) {
		if err != nil {
			t.Fatal(err)
		}
		documents = append(documents, piece.Parse())
	}
	if len(documents) != 2 || documents[0].Problems[0].Rule != RuleDocumentSize {
		t.Fatalf("got %d documents", len(documents))
	}
	if span := documents[1].Span(documents[1].Root); span.Line != lines+2 || span.Offset != lines*len(line)+4 {
		t.Errorf("the second document is at %v", span)
	}
}

func TestAStreamThatFailsYieldsNoPartOfADocument(t *testing.T) {
	failure := errors.New("broken pipe")
	var got []string
	for piece, err := range SplitReader(io.MultiReader(strings.NewReader("a: 1\n---\nb: 2"), iotest.ErrReader(failure))) {
		got = append(got, fmt.Sprint(string(piece.Text), err))
	}
	if want := "a: 1\n<nil>|broken pipe"; strings.Join(got, "|") != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
