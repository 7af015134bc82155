package gitops

import (
	"context"
	"path"
	"strings"

	"github.com/kubevet/kubevet/internal/deploy/kustomize"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/pathlist"
	"github.com/kubevet/kubevet/internal/project"
)

// ReadRemotes asks git for the addresses of a project's repository. One that is a local path says nothing, and is left
// out. Where git cannot tell, there are none.
func ReadRemotes(p *project.Project) (addresses []string) {
	top := p.RepositoryTop()
	if top == "" {
		return nil
	}
	// In a container the checkout often has another owner. Reading its config runs nothing.
	output, _ := project.Git(context.Background(), top, "-c", "safe.directory=*", "config", "--local", "--get-regexp", `^remote\..*\.url$`)
	for line := range strings.Lines(string(output)) {
		_, url, _ := strings.Cut(strings.TrimSpace(line), " ")
		if strings.IndexByte(url, ':') > 1 && !strings.HasPrefix(url, "file:") {
			addresses = append(addresses, addressOf(url))
		}
	}
	return addresses
}

// addressOf reduces the ways to write a repository's URL to one: its host and its path.
func addressOf(url string) string {
	url = strings.ToLower(strings.TrimSpace(url))
	_, address, hasScheme := strings.Cut(url, "://")
	if !hasScheme {
		address = strings.Replace(url, ":", "/", 1)
	}
	host, folder, _ := strings.Cut(address, "/")
	host, _, _ = strings.Cut(host[strings.LastIndexByte(host, '@')+1:], ":")
	return strings.TrimSuffix(path.Join(host, folder), ".git")
}

// Repository is what a project's Flux and Argo CD objects say as they are written, before any is built.
// It is safe for concurrent use.
type Repository struct {
	// top is the folder that paths in the repository start at, or "" if the project is in no repository.
	top string
	// remotes runs git, so it is called only when there is an object to follow.
	remotes func() []string
	project *project.Project
	// kustomizationIn reads a folder's kustomization, and gives nil if it has none.
	kustomizationIn func(folder string) *kustomize.Kustomization

	gitRepositories map[string][]*manifest.Node
	paths           pathEvidence
	// mainAddresses are those of the sources that have many of their paths here.
	mainAddresses []string
	declaredPaths map[string][]string
	completions   []*Completion
	folders       memo.Map[string, bool]
	sourceIgnores memo.Map[string, pathlist.List]
}

// NewRepository takes in the objects, of this package's kinds, that a project's files hold.
func NewRepository(p *project.Project, remotes func() []string, written []*manifest.Node, kustomizationIn func(string) *kustomize.Kustomization) *Repository {
	r := &Repository{
		top: p.RepositoryTop(), remotes: remotes, project: p, kustomizationIn: kustomizationIn,
		gitRepositories: map[string][]*manifest.Node{}, paths: pathEvidence{},
		declaredPaths: map[string][]string{},
	}
	for _, object := range written {
		if KindOf(object) == GitRepository {
			r.gitRepositories[NameOf(object)] = append(r.gitRepositories[NameOf(object)], object)
		}
	}
	for _, object := range written {
		r.addPaths(object)
		r.addCompletions(object)
	}
	for source, paths := range r.paths {
		if source.address != "" && paths.found >= manyPaths {
			r.mainAddresses = append(r.mainAddresses, source.address)
		}
	}
	return r
}

// FilesPointingAt lists the files that hold an object whose path, as it is written, is a folder.
func (r *Repository) FilesPointingAt(folder string) []string { return r.declaredPaths[folder] }

// gitRepository finds the GitRepository that a reference means, unless those that it may mean differ in their URL.
func (r *Repository) gitRepository(name, namespace string) *manifest.Node {
	var found *manifest.Node
	for _, object := range r.gitRepositories[name] {
		url := object.Get("spec", "url").Str()
		switch {
		case url == "" || isUnresolved(url) || !MayBeSameNamespace(namespace, NamespaceOf(object)):
		case found == nil:
			found = object
		case addressOf(url) != addressOf(found.Get("spec", "url").Str()):
			return nil
		}
	}
	return found
}
