package discover

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/helm"
	"github.com/kubevet/kubevet/internal/deploy/kustomize"
	"github.com/kubevet/kubevet/internal/project"
)

// Role is what becomes of a file.
type Role struct {
	// Deployments are the builds that the file feeds. If there are any, the file is judged only by what they build.
	Deployments []*Deployment
	// Use holds for a file that no build reads.
	Use deploy.Use
	// Configures are the builds that such a file gives settings to, as a Flux Kustomization does.
	Configures []*Deployment
}

// Role searches the project for what becomes of the file at an absolute path. For a file that has been deleted, it
// gives the deployments that would have read it.
func (p *Plan) Role(ctx context.Context, path string) Role {
	g, fed := p.search(ctx), p.Feeds(ctx, path)
	if len(g.readers[path]) > 0 || !p.exists(path) {
		return Role{Deployments: fed}
	}
	return Role{Use: g.useOf(ctx, path), Configures: fed}
}

// Feeds lists the deployments of a file's Role, whether they read it or it configures them.
func (p *Plan) Feeds(ctx context.Context, path string) []*Deployment {
	g := p.search(ctx)
	if !p.exists(path) {
		return g.formerReaders(path)
	}
	return slices.Concat(g.readers[path], slices.DeleteFunc(g.fedBy(path), func(d *Deployment) bool { return d.reads(path) }))
}

func (p *Plan) exists(path string) bool {
	mode, isListed := p.Project().ListedType(path)
	return isListed && mode.IsRegular() || project.Exists(p.Project().FS, path)
}

// fedBy lists the deployments that a file gives settings to, directly or through those that declare them.
func (g *graph) fedBy(path string) []*Deployment {
	candidates := slices.Clone(g.configures[path])
	for _, reader := range g.readers[path] {
		candidates = append(candidates, g.children[reader]...)
	}
	var fed []*Deployment
	seen := map[*Deployment]bool{}
	for i := 0; i < len(candidates); i++ {
		if d := candidates[i]; !seen[d] && d.isConfiguredBy(path) {
			seen[d], fed, candidates = true, append(fed, d), append(candidates, g.children[d]...)
		}
	}
	return fed
}

// formerReaders lists the deployments that name a missing path or a missing folder above it, that name the folder which
// it was the kustomization of, or that render a chart which it was in.
func (g *graph) formerReaders(path string) []*Deployment {
	files := g.Project().FS
	all := slices.Concat(g.readers[path], g.namers[path])
	for folder := range g.saved.project.Above(filepath.Dir(path)) {
		if !project.Exists(files, folder) || folder == filepath.Dir(path) && kustomize.IsFileName(filepath.Base(path)) {
			all = slices.Concat(all, g.readers[folder], g.namers[folder])
		}
		all = append(all, g.readers[filepath.Join(folder, helm.ChartFile)]...)
	}
	seen := map[*Deployment]bool{}
	return slices.DeleteFunc(all, func(d *Deployment) bool {
		isRepeat := seen[d]
		seen[d] = true
		return isRepeat
	})
}
