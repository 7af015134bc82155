package discover

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/gitops"
	"github.com/kubevet/kubevet/internal/deploy/kustomize"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/parallel"
)

// graph is what a search of the project found. Nothing in it changes once the search is over.
type graph struct {
	*Plan
	kustomizations []*kustomize.Kustomization
	// namedBy holds, by path, the kustomizations that name it.
	namedBy    map[string][]naming
	repository *gitops.Repository
	// declaringFiles are those, in order, that may hold an object which deploys something of this project.
	declaringFiles []string
	configFindings []diag.Finding
	ahead          *ahead
	commentedOut   func() map[string]diag.Place
	mentions       memo.Map[string, []string]
	builtNames     memo.Map[string, map[string]bool]

	// deployments are in order of name, and include no plain file.
	deployments []*Deployment
	// readers holds, by path, the deployments that read it, and configures those that it may give settings to.
	readers, configures map[string][]*Deployment
	children            map[*Deployment][]*Deployment
	// namers holds, by a path that is missing, the deployments with an object that names it.
	namers map[string][]*Deployment
	// plainFiles holds, by path, the plain files whose objects were followed.
	plainFiles map[string]*Deployment
	clusters   map[cluster][]*Deployment
	// defaults holds, by kind, the patches to all its objects.
	defaults     map[string][]defaultsPatch
	dependencies gitops.Dependencies
}

// naming is one place where a kustomization names a path.
type naming struct {
	*kustomize.Kustomization
	input kustomize.Input
}

func (p *Plan) search(ctx context.Context) *graph {
	return p.graph.get(ctx, func() *graph {
		g := &graph{
			Plan: p, namedBy: map[string][]naming{}, readers: map[string][]*Deployment{}, configures: map[string][]*Deployment{},
			children: map[*Deployment][]*Deployment{}, namers: map[string][]*Deployment{}, plainFiles: map[string]*Deployment{},
			clusters: map[cluster][]*Deployment{}, defaults: map[string][]defaultsPatch{}, dependencies: gitops.Dependencies{},
		}
		g.commentedOut = sync.OnceValue(g.readComments)
		if p.expectsAll.Load() {
			g.ahead = startAhead()
			defer g.ahead.end()
		}
		g.readKustomizations()
		written := g.readGitOpsFiles()
		g.parseAhead()
		found := newSearch(ctx, g).run()
		g.ahead.end()
		for _, d := range found {
			g.add(d)
		}
		g.addDependencies(written)
		g.readDefaults(written)
		g.nameDeployments()
		return g
	})
}

// readGitOpsFiles takes in, and returns, Flux's and Argo CD's objects as they are written.
func (g *graph) readGitOpsFiles() (written []*manifest.Node) {
	// Only a chart in the project makes a HelmRelease worth building for.
	declaring := []string{gitops.Kustomization, gitops.Application}
	if len(g.saved.charts()) > 0 {
		declaring = append(declaring, gitops.HelmRelease)
	}
	files := g.mentioning(append(declaring, gitops.ApplicationSet, gitops.GitRepository)...)
	for i, file := range parallel.Collect(files, g.gitopsIn) {
		if written = append(written, file.objects...); slices.ContainsFunc(file.kinds, func(kind string) bool { return slices.Contains(declaring, kind) }) {
			g.declaringFiles = append(g.declaringFiles, files[i])
		}
	}
	g.repository = gitops.NewRepository(g.Project(), g.saved.remotes, written, g.kustomizationIn)
	return written
}

func (g *graph) filesMentioning(kind string) []string {
	return g.mentions.Get(kind, func(kind string) []string { return g.mentioning(kind) })
}

func (g *graph) add(d *Deployment) {
	for _, f := range d.followed {
		g.dependencies.Add(f.object, f.Namespace)
		for _, path := range f.Missing {
			g.namers[path] = append(g.namers[path], d)
		}
	}
	if d.kind == plainFile {
		g.plainFiles[d.file] = d
		return
	}
	g.deployments = append(g.deployments, d)
	for _, path := range d.inputs {
		g.readers[path] = append(g.readers[path], d)
	}
	g.addSuppliers(d)
	if d.tree != nil && d.leftOut == "" {
		g.clusters[d.cluster()] = append(g.clusters[d.cluster()], d)
	}
	d.isShared = d.isShared || d.hasRelease() && d.readsAny(g.filesMentioning(deploy.CRDKind))
}

func (g *graph) addSuppliers(d *Deployment) {
	paths := slices.Clone(d.overrides)
	if d.parent != nil {
		g.children[d.parent.Deployment] = append(g.children[d.parent.Deployment], d)
		if d.parent.kind == plainFile || d == d.tree.members[0] { // Any other parent is found as a reader.
			paths = append(paths, d.parent.inputs...)
		}
	}
	for _, configMap := range d.configMaps {
		paths = append(paths, configMap.inputs...)
	}
	for _, path := range paths {
		g.configures[path] = append(g.configures[path], d)
	}
}

// addDependencies adds the Flux Kustomizations that were not built, since something unseen may apply them.
func (g *graph) addDependencies(written []*manifest.Node) {
	for _, object := range written {
		if g.dependencies[gitops.NameOf(object)] == nil {
			g.dependencies.Add(object, "")
		}
	}
}

// nameDeployments says in which tree a deployment is where its name alone is not enough, and numbers what is still alike.
func (g *graph) nameDeployments() {
	counts := map[string]int{}
	for _, d := range g.deployments {
		counts[d.Name]++
	}
	names, ids := map[string]int{}, map[string]int{}
	numbered := func(seen map[string]int, name string) string {
		if seen[name]++; seen[name] > 1 {
			return fmt.Sprintf("%s #%d", name, seen[name])
		}
		return name
	}
	for _, d := range g.deployments {
		if d.parent != nil {
			d.ID = d.Name + " in " + d.tree.name
		}
		if counts[d.Name] > 1 {
			d.Name = d.ID
		}
		d.Name, d.ID = numbered(names, d.Name), numbered(ids, d.ID)
	}
	slices.SortFunc(g.deployments, func(a, b *Deployment) int { return cmp.Compare(a.Name, b.Name) })
}
