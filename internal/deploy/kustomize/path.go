package kustomize

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/internal/prose"
)

// gitAddress matches the ways to name a repository without a scheme.
var gitAddress = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:git::|[a-z][a-z0-9-]*@[\w.-]+[/:]|[\w.-]+\.(com|org)[/:]|[\w.-]+\.[a-z]{2,}/.*(//|\?|\.git\b))`)
})

// input finds what a name leads to from a kustomization's folder.
func (b *Builder) input(folder, name string, at *manifest.Node, role Role) Input {
	in := Input{Remote: true}
	if !project.IsURL(name) {
		if path := filepath.FromSlash(name); filepath.IsAbs(path) {
			in = b.resolve(filepath.Clean(path))
		} else {
			in = b.resolve(filepath.Join(folder, path))
		}
	}
	if in.Missing && gitAddress().MatchString(name) {
		in = Input{Remote: true}
	}
	in.name, in.At, in.Role = name, at, role
	return in
}

// resolve follows the links in an absolute path, as kustomize does.
func (b *Builder) resolve(path string) Input {
	return b.paths.Get(path, func(path string) Input {
		if mode, isListed := b.listedType(path); isListed && mode&fs.ModeSymlink == 0 {
			return Input{Path: path, IsFolder: mode.IsDir()}
		}
		info, err := b.project.FS.Stat(path)
		if err != nil {
			isOutside := b.resolveFolderOf(path).Outside
			return Input{Path: path, Missing: !isOutside, Outside: isOutside}
		}
		in := Input{Path: path, IsFolder: info.IsDir(), Outside: !b.project.Contains(path)}
		if target := b.linkTarget(path); target != path && !in.Outside {
			in.Path, in.link = target, path
		}
		return in
	})
}

// listedType looks a path up in its folder, if that is the project's own. Following links from the root for each of
// a project's paths would cost more than parsing its kustomizations.
func (b *Builder) listedType(path string) (mode fs.FileMode, isListed bool) {
	folder := b.resolveFolderOf(path)
	if !folder.IsFolder || folder.Outside || folder.link != "" {
		return 0, false
	}
	return b.project.ListedType(path)
}

func (b *Builder) resolveFolderOf(path string) Input {
	if folder := filepath.Dir(path); folder != path {
		return b.resolve(folder)
	}
	return Input{Outside: true}
}

// linkTarget keeps the project's own spelling of its root, which may be reached through a link too.
func (b *Builder) linkTarget(path string) string {
	target, err := b.project.FS.RealPath(path)
	if err != nil || target == path {
		return path
	}
	for _, root := range b.project.Paths {
		if realRoot, err := b.project.FS.RealPath(root); err == nil && project.Contains(realRoot, target) {
			return filepath.Join(root, target[len(realRoot):])
		}
	}
	return target
}

// whyUnavailable words the finding for an input that cannot be read, or for a folder with no kustomization.
func (b *Builder) whyUnavailable(in Input) diag.Finding {
	unchecked := func(message, help string) diag.Finding {
		return diag.Unchecked(reasonUnavailable, in.At, message+", so the build goes on without it", help)
	}
	switch {
	case in.Remote:
		return unchecked("this is remote and is never fetched", "copy it into the project with kustomize localize, or run kustomize build | kubevet")
	case in.Outside:
		return unchecked(fmt.Sprintf("%q leads out of the project", in.name), "move it into the project, or run kustomize build | kubevet")
	case in.Missing && classify.IsPlaceholder(in.name):
		return unchecked(fmt.Sprintf("%q has a placeholder", in.name), "lint the tree after its placeholders are filled in")
	case b.project.GitIgnores(in.Path), in.IsFolder && b.project.GitIgnores(filepath.Join(in.Path, "kustomization.yaml")):
		return unchecked(fmt.Sprintf("%q is not there and git ignores it", in.name), "generate it before you run kubevet")
	case b.isInAbsentSubmodule(in.Path):
		return unchecked(fmt.Sprintf("%q is in a submodule that is not checked out", in.name), "run git submodule update --init")
	case in.IsFolder:
		return fault(ruleMissingPath, in.At, fmt.Sprintf("the folder %q has no kustomization.yaml", in.name), "add one, or name the folder's files")
	}
	return fault(ruleMissingPath, in.At, fmt.Sprintf("%q does not exist", in.name), b.suggestPath(in.Path))
}

// suggestPath offers a name in the same folder. Extensions are left out, as they would make any two short names alike.
func (b *Builder) suggestPath(missing string) string {
	stem := func(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
	entries, _ := b.project.FS.ReadDir(filepath.Dir(missing)) // The folder may be missing too.
	names := map[string]string{}
	for _, entry := range entries {
		if name := entry.Name(); stem(name) != "" {
			names[stem(name)] = max(names[stem(name)], name)
		}
	}
	meant := cmp.Or(names[stem(filepath.Base(missing))], names[prose.Suggest(stem(filepath.Base(missing)), slices.Sorted(maps.Keys(names)))])
	if meant == "" || meant == filepath.Base(missing) {
		return ""
	}
	return prose.Offer(meant)
}

func (b *Builder) isInAbsentSubmodule(path string) bool {
	if b.project.Root == "" {
		return false
	}
	modules, _ := b.project.ReadFile(filepath.Join(b.project.Root, ".gitmodules")) // Most projects have none.
	for line := range strings.Lines(string(modules)) {
		key, value, _ := strings.Cut(line, "=")
		if folder := filepath.Join(b.project.Root, strings.TrimSpace(value)); strings.TrimSpace(key) == "path" && project.Contains(folder, path) {
			return !project.Exists(b.project.FS, filepath.Join(folder, ".git"))
		}
	}
	return false
}
