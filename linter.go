// Package kubevet says what the Kubernetes API server would say about a manifest: offline, and at the exact line.
package kubevet

import (
	"context"
	"errors"
	"io"
	"runtime"
	"sync/atomic"

	"github.com/kubevet/kubevet/internal/check"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/parallel"
	"github.com/kubevet/kubevet/rules"
)

// Stdin is the name of a stream that stands for no file. Its config and project are those of the working folder.
const Stdin = "-"

// Linter checks manifests. It is safe for use from many goroutines, and caches what it learns of each project.
type Linter struct {
	cache atomic.Pointer[cache]
}

// New returns a Linter, or an error if the options name something that cannot be used.
func New(options Options) (*Linter, error) {
	l, c := &Linter{}, &cache{options: options}
	l.cache.Store(c)
	// A config that is found later may supply the schema of a version that is not bundled.
	if _, err := c.settingsOf(options.Config); err != nil && (options.Config != "" || !errors.As(err, new(check.UnbundledError))) {
		return nil, err
	}
	return l, nil
}

// Reset drops all that the Linter has cached of configs, rules, schemas, baselines, charts and kustomizations.
func (l *Linter) Reset() {
	l.cache.Store(&cache{options: l.cache.Load().options})
}

// LintPaths checks files, and the YAML and JSON files under folders.
//
// An error means that something could not be checked. The report is never nil, and has the findings of all the rest.
func (l *Linter) LintPaths(ctx context.Context, paths ...string) (*Report, error) {
	r, err := newRun(ctx, l.cache.Load(), paths)
	if err != nil {
		return newReport(), err
	}
	for file := range parallel.Map(r.inputs(), 128*runtime.GOMAXPROCS(0), r.lintPath) {
		if r.add(file); ctx.Err() != nil {
			break
		}
	}
	return r.finish()
}

// LintReader checks a stream as if it were the file of that name, which need not exist, or may be Stdin.
// Its results are as those of LintPaths.
func (l *Linter) LintReader(ctx context.Context, name string, reader io.Reader) (*Report, error) {
	return l.lintStream(ctx, name, reader, nil)
}

func (l *Linter) lintStream(ctx context.Context, name string, reader io.Reader, paths []string) (*Report, error) {
	r, err := newRun(ctx, l.cache.Load(), paths)
	if err != nil {
		return newReport(), err
	}
	r.add(r.lint(name, func(c *collector) { c.read(ctx, reader) }))
	return r.finish()
}

// LintValue checks the JSON form of a Go value as a built-in type, such as "PodSpec", or as a whole object if the
// type's name is "". It goes by the Linter's options alone, and takes no text for a placeholder.
// Its diagnostics have a path, but no file and no position.
func (l *Linter) LintValue(typeName string, value any) (diagnostics []Diagnostic, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			diagnostics, err = nil, check.InternalError("the value", cause, true)
		}
	}()
	cache := l.cache.Load()
	s, err := cache.settingsOf(cache.options.Config)
	if err != nil {
		return nil, err
	}
	root, err := manifest.FromValue(value)
	if err != nil {
		return nil, err
	}
	c := &collector{settings: s, file: &check.File{}, as: typeName}
	c.add(s.checker.Value(root, typeName))
	return c.Diagnostics, errors.Join(c.errors...)
}

// Rules returns the rules that hold for the file of that name, which may be Stdin.
func (l *Linter) Rules(name string) (*rules.Set, error) {
	r, err := newRun(context.Background(), l.cache.Load(), nil)
	if err != nil {
		return nil, err
	}
	_, config := r.locate(name)
	s, err := r.cache.settingsOf(config)
	if err != nil {
		return nil, err
	}
	return s.rules, nil
}
