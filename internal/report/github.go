package report

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/kubevet/kubevet"
)

// renderGitHub writes workflow commands. Every line begins with kubevet's own words, and a user's text holds no
// line end, so none of it can become a command.
func renderGitHub(out *bufio.Writer, r *kubevet.Report, o Options) error {
	message := strings.NewReplacer("%", "%25", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	for d, repeats := range folded(r.Diagnostics, o) {
		// The log shows only the message, so it repeats the place.
		text := place(d.File, d.Span) + ": " + sentence(d) + " [" + Visible(d.Rule) + "]"
		if repeats > 0 {
			text += ", " + repeatRemark(repeats)
		}
		fmt.Fprintf(out, "::%s file=%s,line=%d,endLine=%d", githubLevel(d.Severity),
			Visible(property.Replace(o.InRepository(d.File))), d.Line, d.EndLine)
		if d.Line == d.EndLine { // The runner drops the columns of a longer span.
			fmt.Fprintf(out, ",col=%d,endColumn=%d", d.Column, d.EndColumn)
		}
		fmt.Fprintf(out, ",title=%s::%s\n", Visible(property.Replace(d.Rule)), message.Replace(text))
	}
	for _, group := range groupUnchecked(r.Unchecked) {
		causes, advice := group.causes()
		text := strings.TrimSpace("not checked: " + group.extent() + "\n- " + strings.Join(causes, "\n- ") + "\n" + advice)
		fmt.Fprintf(out, "::notice title=%s::%s\n", Visible(property.Replace(uncheckedGroupPrefix+group.reason)), message.Replace(text))
	}
	fmt.Fprintln(out, totals(r.Summary))
	return nil
}

func githubLevel(severity kubevet.Severity) string {
	if severity == kubevet.Note {
		return "notice"
	}
	return string(severity)
}
