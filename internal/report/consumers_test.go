package report

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/kubevet/kubevet"
)

func decode[T any](t *testing.T, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestSARIFKeepsErrorsWithinCodeScanningsLimits(t *testing.T) {
	o := testOptions()
	o.Explain = func(kubevet.Diagnostic) string { return strings.Repeat("é", 2000) }
	run := decode[sarifLog](t, render(t, "sarif", manyFindings(25_003), o)).Runs[0]
	if len(run.Results) != 25_000 || run.Results[0].Level != "error" {
		t.Errorf("%d results, of which the first is a %s", len(run.Results), run.Results[0].Level)
	}
	if told := run.Invocations[0].Notifications[0].Message.Text; !strings.HasPrefix(told, "3 findings left out") {
		t.Errorf("the notification is %q", told)
	}
	if text := run.Tool.Driver.Rules[0].FullDescription.Text; len(text) > 1024 || strings.ContainsRune(text, utf8.RuneError) {
		t.Errorf("the description is %q", text)
	}
}

func TestFingerprintsDifferAndSurviveMovedLines(t *testing.T) {
	r := manyFindings(30)
	before := decode[[]gitlabIssue](t, render(t, "gitlab", r, testOptions()))
	for i := range r.Diagnostics {
		r.Diagnostics[i].Line += 7
	}
	seen := map[string]bool{}
	for i, issue := range decode[[]gitlabIssue](t, render(t, "gitlab", r, testOptions())) {
		if issue.Fingerprint != before[i].Fingerprint || seen[issue.Fingerprint] {
			t.Errorf("finding %d has the fingerprint %s, which was %s", i, issue.Fingerprint, before[i].Fingerprint)
		}
		seen[issue.Fingerprint] = true
	}
}

func TestStepSummary(t *testing.T) {
	if got := strings.Count(StepSummary(manyFindings(500), MaxStepSummary), "[format/dns-label]\n"); got != 500 {
		t.Errorf("%d of 500 findings are listed", got)
	}
	r := manyFindings(20_000)
	for _, room := range []int{MaxStepSummary, 1000} {
		got := StepSummary(r, room)
		if len(got) > room || !strings.Contains(got, ": error: ") || !strings.Contains(got, "\n```\n\n") || !strings.Contains(got, "more did not fit") {
			t.Errorf("in %d bytes, got %d that end %q", room, len(got), got[len(got)-200:])
		}
	}
	if got := StepSummary(r, 10); got != "" {
		t.Errorf("with no room, got %q", got)
	}
}
