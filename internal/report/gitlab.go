package report

import (
	"bufio"

	"github.com/kubevet/kubevet"
)

// gitlabIssue is an entry of a GitLab Code Quality report.
type gitlabIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

func renderGitLab(out *bufio.Writer, r *kubevet.Report, o Options) error {
	issues := make([]gitlabIssue, 0, len(r.Diagnostics)+len(r.Unchecked))
	seen := fingerprints{}
	for d := range withUnchecked(r) {
		path := o.InRepository(d.File)
		issue := gitlabIssue{
			Description: sentence(d),
			CheckName:   d.Rule,
			Fingerprint: seen.next(path, d),
			Severity:    gitlabSeverity(d.Severity),
		}
		issue.Location.Path, issue.Location.Lines.Begin = path, d.Line
		issues = append(issues, issue)
	}
	if err := writeJSONArray(out, issues); err != nil {
		return err
	}
	return out.WriteByte('\n')
}

func gitlabSeverity(severity kubevet.Severity) string {
	switch severity {
	case kubevet.Error:
		return "major"
	case kubevet.Warning:
		return "minor"
	default:
		return "info"
	}
}
