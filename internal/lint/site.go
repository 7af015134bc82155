package lint

import (
	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/deploy/discover"
	"github.com/kubevet/kubevet/internal/deploy/testsuite"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/schemas"
)

// workspace is one view of the files, with what has been learnt of each project in it.
type workspace struct {
	cache *cache
	tree  *project.Tree
	sites memo.Map[*project.Project, *site]
}

// site is a project with its settings, and the indexes of it that are made when something needs them.
type site struct {
	*settings
	// err says why there are no settings.
	err     error
	project *project.Project
	crds    *catalog.Catalog
	plan    *discover.Plan
	tests   *testsuite.Index
	alike   *alikeObjects
	folders memo.Map[string, *fileScope]
}

func (w *workspace) siteOf(p *project.Project) *site {
	return w.sites.Get(p, func(p *project.Project) *site {
		s := &site{project: p, crds: catalog.Search(p), tests: testsuite.New(p), alike: newAlikeObjects()}
		if s.settings, s.err = w.cache.settingsOf(w.cache.configOf(p)); s.err == nil {
			var bundles []*schemas.Bundle
			for _, target := range s.judge.Targets {
				bundles = append(bundles, target.Bundle)
			}
			s.plan = discover.New(p, discover.Options{Kubernetes: bundles, Config: s.config, Strict: s.judge.Strict})
		}
		return s
	})
}

// folder is the plain manifests of a folder.
func (s *site) folder(path string) *fileScope {
	return s.folders.Get(path, func(path string) *fileScope { return s.newFileScope(s.project, path) })
}
