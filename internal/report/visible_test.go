package report

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/kubevet/kubevet"
)

// reportOf has the same text in every field that a user's file or its name can reach.
func reportOf(text string) *kubevet.Report {
	span, excerpt := spanOn(1, 1, 2), kubevet.Excerpt{Text: text, Column: 1}
	return &kubevet.Report{
		Files: []string{text},
		Diagnostics: []kubevet.Diagnostic{{
			File: text, Span: span, Severity: kubevet.Error, Rule: text, Message: text, Help: text, Path: text, Template: text, Excerpt: excerpt,
			Resource: &kubevet.Resource{APIVersion: text, Kind: text, Name: text, Namespace: text},
			Related:  []kubevet.Related{{File: text, Span: span, Message: text, Excerpt: excerpt}},
			Fixes:    []kubevet.Fix{{Title: text, Edits: []kubevet.Edit{{Span: span, Text: text}}}},
		}},
		Unchecked: []kubevet.Unchecked{{File: text, Line: 1, Reason: "placeholder", Detail: text}},
	}
}

func FuzzTextStaysText(f *testing.F) {
	for _, seed := range []string{
		"\x1b]0;title\a\x1b[2J", "a\n::error::b", "a\r::error::b", " ::warning::a", "a  ::error::b \u00a0::c", "##[error]a", "##\x00[", "#\u200d##[\u0301",
		"a\u202eb\u2066", "\u009b2J\u0085\u2028", "\xff\xc2", "</failure><b>]]>&", "\n```\n<img src=x>", "a,line=9::b%0A", "\U000e0041",
	} {
		f.Add(seed)
	}
	ownCommand := regexp.MustCompile(`^::(error file=[^:,]*,line=1,endLine=1,col=1,endColumn=2,|notice )title=[^:,]*::`)
	f.Fuzz(func(t *testing.T, text string) {
		r := reportOf(text)
		narrow := testOptions()
		narrow.Wrap, narrow.Width = true, 1
		outputs := map[string]string{"summary": StepSummary(r, MaxStepSummary), "wrapped": render(t, "pretty", r, narrow)}
		for _, name := range Names() {
			outputs[name] = render(t, name, r, testOptions())
		}
		for name, output := range outputs {
			for line := range strings.SplitSeq(output, "\n") {
				isCommand := strings.HasPrefix(strings.TrimSpace(line), "::") && (name != GitHub || !ownCommand.MatchString(line))
				acts := strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) })
				if isCommand || acts || strings.Contains(line, "##[") || !utf8.ValidString(line) {
					t.Errorf("%s has the line %q", name, line)
				}
			}
		}
		for name, lines := range map[string]int{"text": 2, GitHub: 3, "summary": 9} {
			if got := strings.Count(outputs[name], "\n"); got != lines {
				t.Errorf("%s has %d lines, not %d", name, got, lines)
			}
		}
		if got := decode[kubevet.Report](t, outputs[JSON]).Diagnostics[0].File; utf8.ValidString(text) && got != text {
			t.Errorf("JSON gives back %q", got)
		}
		var suites junitReport
		if err := xml.Unmarshal([]byte(outputs["junit"]), &suites); err != nil || suites.Suites[0].Cases[0].Failure.Message != Visible(text) {
			t.Errorf("JUnit gives back %+v, %v", suites, err)
		}
	})
}
