// Package kubevet says what the Kubernetes API server would say about a manifest, offline and at the exact line.
package kubevet

import (
	"context"
	"errors"
	"io"
)

// Linter checks manifests. It is safe for use from many goroutines, and caches what it learns of each project.
type Linter struct {
	options Options
}

// New returns a Linter, or an error if the options name something that cannot be used.
func New(options Options) (*Linter, error) {
	return &Linter{options: options}, nil
}

// LintPaths checks files, and the YAML and JSON files under folders.
func (l *Linter) LintPaths(context.Context, ...string) (*Report, error) {
	return nil, errors.ErrUnsupported
}

// LintReader checks a stream as if it were the file of that name, which need not exist.
func (l *Linter) LintReader(context.Context, string, io.Reader) (*Report, error) {
	return nil, errors.ErrUnsupported
}

// LintValue checks a Go value as the named built-in type, or as a whole object if the name is "".
func (l *Linter) LintValue(string, any) ([]Diagnostic, error) {
	return nil, errors.ErrUnsupported
}

// Reset drops all that the Linter has cached of configs, rules, schemas and kustomizations.
func (l *Linter) Reset() {}

// WriteBaseline records a report's findings in a file, for Options.Baseline.
func WriteBaseline(string, *Report) error {
	return errors.ErrUnsupported
}
