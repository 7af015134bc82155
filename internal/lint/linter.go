// Package lint is the pipeline: files, then deployments, then objects with origins, then findings, then diagnostics.
package lint

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"github.com/kubevet/kubevet/internal/judge"
	"github.com/kubevet/kubevet/internal/parallel"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/rules"
)

// Stdin is the name of a stream that stands for no file.
const Stdin = "-"

// Linter holds the options, and caches what it learns of configs and projects. It is safe for concurrent use.
type Linter struct {
	cache atomic.Pointer[cache]
}

// New returns a Linter, or an error if the options name something that cannot be used.
func New(options Options) (*Linter, error) {
	l, c := &Linter{}, &cache{options: options}
	l.cache.Store(c)
	// A config that is found later may supply the schema of a version that is not bundled.
	if _, err := c.settingsOf(options.Config); err != nil && (options.Config != "" || !errors.As(err, new(judge.UnbundledError))) {
		return nil, err
	}
	return l, nil
}

// Reset drops the cache.
func (l *Linter) Reset() {
	l.cache.Store(&cache{options: l.cache.Load().options})
}

// LintPaths checks files and folders as they are on disk now.
func (l *Linter) LintPaths(ctx context.Context, paths ...string) (*Report, error) {
	tree, err := project.WorkingTree()
	if err != nil {
		return newReport(), err
	}
	r := l.newFreshRun(ctx, tree, paths)
	r.lintAll(r.inputs())
	return r.finish()
}

// LintReader checks a stream as if it were the file of that name.
func (l *Linter) LintReader(ctx context.Context, name string, reader io.Reader) (*Report, error) {
	return l.lintStream(ctx, name, reader, nil)
}

// mostBuffered bounds the text that is held so that a build can read it in place of a file.
const mostBuffered = 32 << 20

func (l *Linter) lintStream(ctx context.Context, name string, reader io.Reader, paths []string) (*Report, error) {
	return l.lintOne(ctx, name, paths, func(r *run, in *input) error {
		if in.stream = reader; name == Stdin {
			return nil
		}
		data, err := io.ReadAll(io.LimitReader(reader, mostBuffered))
		if err != nil {
			return fmt.Errorf("reading %s: %w", name, err)
		}
		if in.path = r.tree.Absolute(name); len(data) < mostBuffered {
			in.stream = nil
			r.edit(map[string][]byte{in.path: data})
		} else {
			in.stream = io.MultiReader(bytes.NewReader(data), reader)
		}
		return nil
	})
}

// lintOne checks one input that is not read from the disk. supply gives it its path and its text.
func (l *Linter) lintOne(ctx context.Context, name string, paths []string, supply func(*run, *input) error) (report *Report, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			report, err = newReport(), internalError(name, cause, true)
		}
	}()
	r, err := l.newRun(ctx, paths)
	if err != nil {
		return newReport(), err
	}
	in := input{name: filepath.ToSlash(name), named: true}
	if err := supply(r, &in); err != nil {
		return newReport(), err
	}
	r.lintAll([]input{in})
	return r.finish()
}

// newRun starts a run that goes by what earlier ones learnt of the working folder's projects.
func (l *Linter) newRun(ctx context.Context, paths []string) (*run, error) {
	tree, err := project.WorkingTree()
	if err != nil {
		return nil, err
	}
	c := l.cache.Load()
	return newRun(ctx, c.workspaces.Get(tree.Working, func(string) *workspace { return &workspace{cache: c, tree: tree} }), paths), nil
}

// Rules returns the rules that hold for the file of that name, which may be Stdin.
func (l *Linter) Rules(name string) (*rules.Set, error) {
	r, err := l.newRun(context.Background(), nil)
	if err != nil {
		return nil, err
	}
	var path string
	if name != Stdin {
		path = r.tree.Absolute(name)
	}
	in := r.siteOf(path)
	if in.err != nil {
		return nil, in.err
	}
	return in.rules, nil
}

// internalError describes a recovered panic. Where the input may be secret, it leaves out a cause that could quote it.
func internalError(place string, cause any, mayBeSecret bool) error {
	stack := debug.Stack()
	if inWorker, ok := cause.(*parallel.Panic); ok {
		cause, stack = inWorker.Cause, inWorker.Stack
	}
	if _, harmless := cause.(runtime.Error); mayBeSecret && !harmless {
		cause = fmt.Sprintf("a panic with a %T", cause)
	}
	return fmt.Errorf("%s: not checked, because of a bug in kubevet; please report it: %v\n%s", place, cause, stack)
}
