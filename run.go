package kubevet

import (
	"context"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/check"
	"github.com/kubevet/kubevet/internal/project"
)

// run is one call of LintPaths or LintReader.
type run struct {
	ctx    context.Context
	cache  *cache
	folder string
	paths  []string
	// search is where to look on behalf of a file that is in no project: the absolute paths given.
	search []string

	report *Report
	errors []error
}

func newRun(ctx context.Context, c *cache, paths []string) (*run, error) {
	folder, err := os.Getwd()
	r := &run{ctx: ctx, cache: c, folder: folder, paths: paths, report: newReport()}
	for _, path := range paths {
		r.search = append(r.search, r.absolute(path))
	}
	return r, err
}

func (r *run) absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(r.folder, path)
}

// input is a path that the user named or a walk found, and why it cannot be read, if that is known.
type input struct {
	name  string
	named bool
	err   error
}

// inputs yields each file once, however the paths overlap.
func (r *run) inputs() iter.Seq[input] {
	return func(yield func(input) bool) {
		seen := map[string]bool{}
		for _, path := range r.paths {
			for name, err := range project.Walk(path) {
				if len(r.paths) > 1 {
					absolute := r.absolute(name)
					if seen[absolute] {
						continue
					}
					seen[absolute] = true
				}
				if !yield(input{name: name, named: filepath.Clean(path) == name || path == name, err: err}) {
					return
				}
			}
		}
	}
}

// locate places a file in its project, and names the config that holds for it.
func (r *run) locate(name string) (file *check.File, config string) {
	file = &check.File{Name: filepath.ToSlash(name), Search: r.search, Folder: r.folder, Workspace: &r.cache.workspace}
	folder := r.folder
	if name != Stdin {
		file.Path = r.absolute(name)
		folder = filepath.Dir(file.Path)
	}
	found := r.cache.workspace.Project(folder)
	if found.Root != "" {
		file.Root, file.Search = found.Root, []string{found.Root}
	}
	if r.cache.options.Config != "" {
		return file, r.cache.options.Config
	}
	return file, found.Config
}

func (r *run) lintPath(in input) *collector {
	if in.err != nil && in.named {
		return &collector{errors: []error{in.err}}
	}
	return r.lint(in.name, func(c *collector) {
		var file *os.File
		if in.err == nil {
			file, in.err = project.Open(in.name, in.named)
		}
		switch {
		case in.err == nil:
			defer func() { _ = file.Close() }() // It was only read.
			c.read(r.ctx, file)
		case in.named:
			c.errors = append(c.errors, in.err)
		default:
			c.add(c.settings.checker.Unreadable(in.err))
		}
	})
}

// lint gathers the findings of one file, unless its config ignores it.
func (r *run) lint(name string, read func(*collector)) (c *collector) {
	defer func() {
		if cause := recover(); cause != nil {
			c = &collector{errors: []error{check.InternalError(name, cause, true)}}
		}
	}()
	file, config := r.locate(name)
	if r.cache.ignores(file, config) {
		return &collector{}
	}
	s, err := r.cache.settingsOf(config)
	if err != nil {
		return &collector{errors: []error{err}}
	}
	c = newCollector(s, file)
	read(c)
	c.finish()
	return c
}

func (r *run) add(file *collector) {
	r.report.append(&file.Report)
	for _, err := range file.errors {
		const maxErrors = 20
		// A bad config or schema is every file's error.
		if len(r.errors) < maxErrors && !slices.ContainsFunc(r.errors, func(other error) bool { return other.Error() == err.Error() }) {
			r.errors = append(r.errors, err)
		}
	}
	if progress := r.cache.options.Progress; progress != nil {
		progress(r.report.Summary.Files)
	}
}

func (r *run) finish() (*Report, error) {
	r.report.settle()
	return r.report, errors.Join(append(r.errors, r.ctx.Err())...)
}
