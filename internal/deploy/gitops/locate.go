package gitops

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/internal/prose"
)

// manyPaths is how many of a source's paths must be here for that to be no coincidence.
const manyPaths = 3

// pathEvidence holds, for each source, the paths that objects name in it.
type pathEvidence map[sourceID]*sourcePaths

type sourcePaths struct {
	named map[string]bool
	// found counts those that are folders of this project.
	found int
}

func (e pathEvidence) add(ref reference, isFound bool) {
	if ref.path == "" || isUnresolved(ref.path) {
		return // Every repository has a top.
	}
	if e[ref.source] == nil {
		e[ref.source] = &sourcePaths{named: map[string]bool{}}
	}
	if paths := e[ref.source]; !paths.named[ref.path] {
		if paths.named[ref.path] = true; isFound {
			paths.found++
		}
	}
}

func (r *Repository) addPaths(object *manifest.Node) {
	file := object.Source.File
	for _, ref := range r.referencesOf(object) {
		base, isFound := r.baseOf(ref, filepath.Dir(file))
		if r.paths.add(ref, isFound); isFound {
			r.declaredPaths[ref.in(base)] = append(r.declaredPaths[ref.in(base)], file)
		}
	}
}

func (ref reference) in(base string) string { return filepath.Join(base, filepath.FromSlash(ref.path)) }

// baseOf finds the folder that a reference's path starts at, and tells whether the path is a folder of the project.
// An artifact, or a project with no .git, may start at any folder above the object. It gives "" if none fits.
func (r *Repository) baseOf(ref reference, near string) (base string, isFound bool) {
	if r.top != "" && !ref.source.isArtifact() {
		return r.top, r.isFolder(ref.in(r.top))
	}
	for folder := near; ; folder = filepath.Dir(folder) {
		if r.isFolder(ref.in(folder)) {
			base, isFound = folder, true
		}
		if folder == r.top || folder == filepath.Dir(folder) {
			return base, isFound
		}
	}
}

func (r *Repository) isFolder(path string) bool {
	return r.folders.Get(path, func(path string) bool {
		info, err := r.project.FS.Stat(path)
		return err == nil && info.IsDir() && r.project.Contains(path)
	})
}

// countPaths says how many paths of a source are named, in the project's files and in the scope, and how many are here.
func (s *Scope) countPaths(source sourceID) (named, found int) {
	if s.paths == nil {
		s.paths = pathEvidence{}
		for _, object := range s.Objects {
			if KindOf(object) == "" {
				continue
			}
			for _, ref := range s.Repository.referencesOf(object) {
				if written := s.Repository.paths[ref.source]; written == nil || !written.named[ref.path] {
					_, isFound := s.Repository.baseOf(ref, s.Folder)
					s.paths.add(ref, isFound)
				}
			}
		}
	}
	for _, paths := range []*sourcePaths{s.paths[source], s.Repository.paths[source]} {
		if paths != nil {
			named, found = named+len(paths.named), found+paths.found
		}
	}
	return named, found
}

// isThisProject weighs the evidence that a source is this project. A fork or a mirror has another address than the
// checkout, and a checkout may have none, so paths that are here count too.
func (s *Scope) isThisProject(ref reference) bool {
	r, address := s.Repository, ref.source.address
	if slices.Contains(r.remotes(), address) {
		return true
	}
	named, found := s.countPaths(ref.source)
	known := slices.Concat(r.remotes(), r.mainAddresses)
	isNamedOtherwise := address != "" && len(known) > 0 &&
		!slices.ContainsFunc(known, func(other string) bool { return path.Base(other) == path.Base(address) })
	if isNamedOtherwise {
		return found > 1 && 2*found > named || ref.isBootstrap && found > 0
	}
	return ref.isBootstrap || found >= manyPaths || found > 0 && 2*found >= named
}

// locate returns the folder that a reference's path starts at, or says why the path cannot be built.
func (f *following) locate(ref reference, leaveElsewhere func()) (base string, isFound bool) {
	r := f.Repository
	base, isFound = r.baseOf(ref, f.Folder)
	_, found := f.countPaths(ref.source)
	switch {
	case isUnresolved(ref.path):
		f.leave(ReasonNotBuilt, ref.at, "this path has a variable whose value is unknown, so it is not followed",
			"give the variable under deployments in .kubevet.yaml")
	case base != "" && !r.project.Contains(ref.in(base)):
		f.leave(reasonOtherRepository, ref.at, "this path is outside the project, so it is not followed",
			"check it in its own project, or move .kubevet.yaml to a folder above both")
	case !f.isThisProject(ref):
		leaveElsewhere()
	case isFound:
		return base, true
	case ref.isPinned || base == "" && found < manyPaths:
		leaveElsewhere()
	case base != "" && r.project.GitIgnores(ref.in(base)):
		f.leave(ReasonNotBuilt, ref.at, "this path is missing, and git ignores it, so something may generate it", "generate it before kubevet runs")
	default:
		f.Missing = append(f.Missing, ref.in(base))
		f.warnOfPath(ref.at, fmt.Sprintf("there is no folder %q in this repository, so nothing is deployed", ref.path), r.suggestFolder(base, ref))
	}
	return "", false
}

// locateFolder is locate for a path that is not a chart's.
func (f *following) locateFolder(ref reference) (base string, isFound bool) {
	return f.locate(ref, func() {
		f.leave(reasonOtherRepository, ref.at, "this path is in another repository or revision, so what it deploys is not checked",
			"run kubevet there; if it is this repository, add its URL as a git remote")
	})
}

func (r *Repository) suggestFolder(base string, ref reference) string {
	var names []string
	if parent := filepath.Dir(ref.in(base)); base != "" && project.Contains(base, parent) && r.isFolder(parent) {
		entries, _ := r.project.FS.ReadDir(parent) // With no listing there is only no suggestion.
		for _, entry := range entries {
			if entry.IsDir() {
				names = append(names, entry.Name())
			}
		}
	}
	slices.Sort(names)
	if near := prose.Suggest(path.Base(ref.path), names); near != "" {
		return prose.Offer(path.Join(path.Dir(ref.path), near))
	}
	return "a path starts at the top of the repository, and names a folder"
}
