package lint

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/cluster/update"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/discover"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/parallel"
	"github.com/kubevet/kubevet/internal/project"
)

// against is what a run has learnt of what is deployed now.
type against struct {
	bySite memo.Map[*site, loaded[update.Deployed]]
	// refs is keyed by a repository's top folder.
	refs memo.Map[string, loaded[*project.GitRef]]

	mutex    sync.Mutex
	opened   []*project.GitRef
	failures []error
}

// errOtherRepository says that a project is a submodule, whose commits are not those of the repository that has the ref.
var errOtherRepository = errors.New("the ref is another repository's")

// deployed gives what a project's objects replace, or nil if they are not to be compared.
func (r *run) deployed(s *site) (update.Deployed, error) {
	result := r.against.bySite.Get(s, func(s *site) (result loaded[update.Deployed]) {
		if result.value, result.err = r.findDeployed(s); result.err != nil && !errors.Is(result.err, errOtherRepository) {
			r.against.mutex.Lock()
			defer r.against.mutex.Unlock()
			r.against.failures = append(r.against.failures, fmt.Errorf("--against: %w", result.err))
		}
		return result
	})
	return result.value, result.err
}

func (r *run) findDeployed(s *site) (update.Deployed, error) {
	name, reader := s.options.Against, update.Reader{Reader: s.reader, Builtin: s.judge.Newest().Bundle}
	var top string
	if s.project.Root != "" {
		top = r.tree.RepositoryOf(s.project.Root)
	}
	if info, err := r.tree.FS.Stat(r.tree.Absolute(name)); err == nil {
		if info.IsDir() && top != "" && !filepath.IsAbs(name) && !strings.HasPrefix(name, ".") && r.gitRef(top).err == nil {
			return nil, fmt.Errorf("%[1]s is both a folder and a git ref; write ./%[1]s for the one, or %[1]s^0 for the other", name)
		}
		read := r.cache.manifests.Get(r.tree.Absolute(name), func(string) (read loaded[*update.Manifests]) {
			read.value, read.err = update.ReadManifests(r.tree, name, reader)
			return read
		})
		return read.value, read.err
	}
	if top == "" {
		return nil, fmt.Errorf("%s is not a file or a folder, and the files being checked are not in a git repository", name)
	}
	ref := r.gitRef(top)
	if !errors.Is(ref.err, project.ErrUnknownRef) {
		return update.NewHistory(ref.value, r.viewOf(s).plan, reader), ref.err
	}
	if outer := r.tree.RepositoryOf(filepath.Dir(top)); outer != "" && outer != top && r.gitRef(outer).err == nil {
		return nil, errOtherRepository
	}
	return nil, fmt.Errorf("%s is not a file, a folder, or a git ref that this clone has; to fetch it, run: %s", name, project.FetchCommand(name))
}

func (r *run) gitRef(top string) loaded[*project.GitRef] {
	return r.against.refs.Get(top, func(top string) (ref loaded[*project.GitRef]) {
		work := r.tree
		if r.unsaved != nil {
			work = &project.Tree{FS: r.files, Working: r.tree.Working}
		}
		if ref.value, ref.err = work.OpenGitRef(r.ctx, top, r.cache.options.Against); ref.err == nil {
			r.against.mutex.Lock()
			defer r.against.mutex.Unlock()
			r.against.opened = append(r.against.opened, ref.value)
		}
		return ref
	})
}

// closeAgainst ends git, and adds the failures to read what is deployed to the run's errors.
func (r *run) closeAgainst() {
	for _, ref := range r.against.opened {
		if err := ref.Close(); err != nil {
			r.addError(fmt.Errorf("--against %s: %w; in a partial clone, `git fetch --refetch --no-filter` brings what is missing", r.cache.options.Against, err))
		}
	}
	for _, err := range r.against.failures {
		r.addError(err)
	}
}

// pairingOfFile finds what the objects of a plain file replace.
func (r *run) pairingOfFile(s *site, path string, use deploy.Use) update.Pairing {
	if s.options.Against == "" || use.Kind != deploy.Applied {
		return update.Pairing{}
	}
	return r.pairing(s, path, func(deployed update.Deployed) update.Pairing { return deployed.OfFile(r.ctx, path) })
}

func (r *run) pairing(s *site, path string, ask func(update.Deployed) update.Pairing) update.Pairing {
	switch deployed, err := r.deployed(s); {
	case err == nil:
		return ask(deployed)
	case errors.Is(err, errOtherRepository):
		return update.NotCompared(path, "this is in a submodule, which does not have the ref", "check it apart, against one of its own commits")
	}
	return update.Pairing{}
}

// expectBuilds lets each project prepare the old versions of all its builds at once.
func (r *run) expectBuilds(all []*build) {
	if r.cache.options.Against == "" {
		return
	}
	bySite := map[*site][]*discover.Deployment{}
	for _, b := range all {
		bySite[b.site] = append(bySite[b.site], b.Deployment)
	}
	for s, deployments := range bySite {
		if deployed, err := r.deployed(s); err == nil {
			deployed.Expect(r.ctx, deployments)
		}
	}
}

// buildWithPairing builds a deployment and, side by side with that, its old version.
func (r *run) buildWithPairing(b *build) (*deploy.Output, update.Pairing) {
	if b.site.options.Against == "" {
		return b.Build(r.ctx), update.Pairing{}
	}
	pairing := sync.OnceValue(func() update.Pairing {
		return r.pairing(b.site, b.inputs[0], func(deployed update.Deployed) update.Pairing { return deployed.OfBuild(r.ctx, b.Deployment) })
	})
	parallel.Start(func() { pairing() })
	output := b.Build(r.ctx)
	if paired := pairing(); !output.Failed {
		return output, paired
	}
	return output, update.Pairing{}
}

// isDeployedManifest tells a file that --against names, which a walk must not take for one to be applied.
func (r *run) isDeployedManifest(root, path string) bool {
	name := r.cache.options.Against
	return name != "" && project.Contains(r.tree.Absolute(name), path) && !project.Contains(r.tree.Absolute(name), root)
}

func isAboutUpdate(rule string) bool { return strings.HasPrefix(rule, "update/") }
