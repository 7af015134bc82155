package lint

import (
	"context"
	"maps"
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/deploy/discover"
	"github.com/kubevet/kubevet/internal/memo"
)

// LintBuffer checks one file, with the unsaved texts, by name, in place of their files. paths make up the project of a
// file that is in no other.
func (l *Linter) LintBuffer(ctx context.Context, name string, unsaved map[string][]byte, paths ...string) (*Report, error) {
	return l.lintOne(ctx, name, paths, func(r *run, in *input) error {
		byPath := map[string][]byte{}
		for name, text := range unsaved {
			byPath[r.tree.Absolute(name)] = text
		}
		r.edit(byPath)
		in.path = r.tree.Absolute(name)
		return nil
	})
}

// view is a project as one run sees it, with the unsaved buffers in place. It shares with the site all that they
// cannot have changed.
type view struct {
	*settings
	plan *discover.Plan
	crds *catalog.Catalog
	// edited lists the buffers.
	edited   []string
	folders  memo.Map[string, *fileScope]
	rendered renderedCRDs
}

func (r *run) viewOf(s *site) *view {
	return r.views.Get(s, func(s *site) *view {
		v := &view{settings: s.settings, plan: s.plan, crds: s.crds, edited: slices.Collect(maps.Keys(r.unsaved))}
		if r.unsaved != nil {
			v.plan, v.crds = s.plan.Edited(r.unsaved), s.crds.Edited(r.unsaved)
		}
		v.rendered.ctx, v.rendered.site, v.rendered.plan = r.ctx, s, v.plan
		return v
	})
}

// beside gives the plain manifests in the folder of a file. The file's own buffer is no reason to read them again.
func (v *view) beside(s *site, file string) *fileScope {
	folder := filepath.Dir(file)
	if !slices.ContainsFunc(v.edited, func(path string) bool { return path != file && filepath.Dir(path) == folder }) {
		return s.folder(folder)
	}
	return v.folders.Get(folder, func(string) *fileScope { return s.newFileScope(v.plan.Project(), folder) })
}
