package lint

import (
	"context"
	"path/filepath"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/discover"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/lint/redact"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
)

// run is one call of LintPaths or LintReader.
type run struct {
	*workspace
	ctx context.Context
	// given are the paths as the user wrote them, and paths the same made absolute.
	given, paths []string
	// rootless is the project of the files that have no config file or .git above them.
	rootless func() *project.Project
	// files is the workspace's, under the unsaved buffers.
	files      project.FS
	unsaved    map[string][]byte
	views      memo.Map[*site, *view]
	namespaces memo.Map[*site, *projectNamespaces]
	against    against
	neighbours neighbours
	masks      memo.Map[*manifest.Document, *redact.Mask]

	results
}

func newRun(ctx context.Context, w *workspace, given []string) *run {
	r := &run{workspace: w, ctx: ctx, given: given, files: w.tree.FS, results: newResults()}
	r.masks.Limit = 256 // Each keeps its document in memory.
	for _, path := range given {
		r.paths = append(r.paths, w.tree.Absolute(path))
	}
	r.rootless = sync.OnceValue(func() *project.Project { return w.tree.ProjectOf(r.paths) })
	return r
}

// newFreshRun starts a run on a tree of its own, so that it sees the files as they are now.
func (l *Linter) newFreshRun(ctx context.Context, tree *project.Tree, given []string) *run {
	r := newRun(ctx, &workspace{cache: l.cache.Load(), tree: tree}, given)
	tree.Checked = r.paths
	return r
}

// edit puts buffers, by absolute path, in place of their files.
func (r *run) edit(unsaved map[string][]byte) {
	r.unsaved, r.files = unsaved, project.Buffers{Saved: r.tree.FS, Unsaved: unsaved}
}

// siteOf places a file, or with "" a stream, in its project.
func (r *run) siteOf(path string) *site {
	folder := r.tree.Working
	if path != "" {
		folder = filepath.Dir(path)
	}
	p := r.tree.ProjectAt(folder)
	if p == nil {
		p = r.rootless()
	}
	return r.workspace.siteOf(p)
}

// sitesWithEvidence gives the projects that must be searched for deployments before any of their files is judged.
func (r *run) sitesWithEvidence(inputs []input) map[*site]bool {
	searched := map[*site]bool{}
	var s *site
	var folder string
	for _, in := range inputs {
		if in.stream != nil {
			continue
		}
		isNewFolder := folder != filepath.Dir(in.path)
		if isNewFolder {
			folder, s = filepath.Dir(in.path), r.siteOf(in.path)
		}
		if s.err == nil && !searched[s] && (isNewFolder && s.plan.HasEvidence(folder) || s.plan.MayRead(in.path)) {
			if searched[s] = true; s.project.IsCheckedWhole() {
				s.plan.ExpectAll()
			}
		}
	}
	return searched
}

func (r *run) reportEmptyFolders() {
	for i, path := range r.paths {
		s := r.siteOf(filepath.Join(path, "file"))
		if s.err != nil {
			r.addError(s.err)
			continue
		}
		c := newCollector(s.settings, filepath.ToSlash(r.given[i]), path)
		c.add(r.converter(s, nil).entry(finding{Finding: deploy.NoObjects(diag.At(path, 1, 1), "there is no object in this folder")}))
		r.collectors[path] = c
	}
}

// fileResult is what became of one input.
type fileResult struct {
	input
	site *site
	// collector is nil if the file is ignored, or could not be checked.
	collector *collector
	// feeds are the builds that judge the file, or that a plain file gives settings to.
	feeds []*discover.Deployment
	// elsewhere are the file's findings that stand in other files.
	elsewhere []entry
	// linked are the objects that take part in references. Without isLinked, the file was not read for them.
	linked   []*linked
	isLinked bool
	errors   []error
	// isSuspect marks a file that makes no sense alone, and so calls for a search for what uses it.
	isSuspect bool
}

func (f *fileResult) holdsManifests() bool {
	c := f.collector
	return len(f.feeds) > 0 || len(f.errors) > 0 || c == nil || c.Summary.Resources+c.Summary.Unchecked+len(c.Diagnostics) > 0
}

// fedFile is the result for a file that only its builds judge.
func (r *run) fedFile(in input, s *site, feeds []*discover.Deployment) fileResult {
	return fileResult{input: in, site: s, collector: r.collectorWithComments(s.settings, in.name, in.path, true), feeds: feeds}
}

// lintFile decides what a file is, and judges it if it is plain. With no evidence of deployments nearby, the search
// of the project is put off until the file turns out to make no sense alone.
func (r *run) lintFile(in input, searched map[*site]bool) (file fileResult) {
	defer func() {
		if cause := recover(); cause != nil {
			file = fileResult{input: in, errors: []error{internalError(in.name, cause, true)}}
		}
	}()
	s := r.siteOf(in.path)
	switch {
	case in.err != nil && in.named:
		return fileResult{input: in, errors: []error{in.asGiven(in.err)}}
	case r.cache.ignores(s.project, in.path):
		return fileResult{input: in}
	case s.err != nil:
		return fileResult{input: in, errors: []error{s.err}}
	case in.onlyFeeds:
		return r.fedFile(in, s, s.plan.Role(r.ctx, in.path).Deployments)
	case !r.isRereadable(in):
		return r.lintPlain(in, s, deploy.Use{})
	}
	use := s.tests.Beside(in.path)
	if !searched[s] {
		if file = r.lintPlain(in, s, use); !file.isSuspect {
			return file
		}
	}
	var role discover.Role
	if searched[s] || s.plan.UsesGitOps() {
		role = r.viewOf(s).plan.Role(r.ctx, in.path)
	}
	switch {
	case len(role.Deployments) > 0:
		return r.fedFile(in, s, role.Deployments)
	case use.Kind == deploy.Applied && (role.Use.Kind != deploy.Applied || role.Use.Evidence != nil):
		use = role.Use
		file = r.lintPlain(in, s, use)
	case searched[s]:
		file = r.lintPlain(in, s, use)
	}
	if file.isSuspect && use.Kind == deploy.Applied {
		if use = s.tests.Anywhere(in.path); use.Kind != deploy.Applied {
			file = r.lintPlain(in, s, use)
		}
	}
	file.feeds = role.Configures
	return file
}
