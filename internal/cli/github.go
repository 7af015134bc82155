package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/internal/report"
)

// tellGitHubRunner adds the step's summary and outputs to the files that a runner names. Elsewhere it does nothing.
func tellGitHubRunner(found *kubevet.Report) error {
	return errors.Join(
		appendToRunnerFile("GITHUB_STEP_SUMMARY", func(used int) string { return report.StepSummary(found, report.MaxStepSummary-used) }),
		appendToRunnerFile("GITHUB_OUTPUT", func(int) string { return report.StepOutputs(found.Summary) }),
	)
}

// appendToRunnerFile asks for the text by the size that other commands of the step have left the file at.
func appendToRunnerFile(variable string, text func(used int) string) error {
	path := os.Getenv(variable)
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, fileMode)
	if err != nil {
		return fmt.Errorf("%s: %w", variable, err)
	}
	info, err := file.Stat()
	if err == nil {
		if _, err = file.WriteString(text(int(info.Size()))); err != nil {
			err = errors.Join(err, file.Truncate(info.Size()))
		}
	}
	return errors.Join(err, file.Close())
}
