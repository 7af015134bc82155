// Package discover finds the deployments of a project, and which files feed each.
package discover

import (
	"bytes"
	"context"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/internal/project/config"
	"github.com/kubevet/kubevet/schemas"
)

// Options is what a build needs to know besides the project's files.
type Options struct {
	// Kubernetes gives the versions that are aimed at, oldest first.
	Kubernetes []*schemas.Bundle
	Config     *config.Config
	// Strict makes no guess.
	Strict bool
}

// Plan is the deployments of one project. It searches the project when it is first asked, and is safe for concurrent use.
type Plan struct {
	options Options
	// saved works on the files as they are saved, and current on those of this plan. They differ in the changed files.
	saved, current *tools
	changed        []string

	expectsAll atomic.Bool
	evidence   memo.Map[string, bool]
	graph      lazy[*graph]
}

// New returns a plan that has read nothing yet.
func New(p *project.Project, options Options) *Plan {
	t := newTools(p, options)
	return &Plan{options: options, saved: t, current: t}
}

// Edited returns the plan of the same project with some buffers in place of their files. It shares with this plan all
// that is read or built from other files.
func (p *Plan) Edited(unsaved map[string][]byte) *Plan {
	saved := p.saved.project
	edited := &Plan{options: p.options, saved: p.saved}
	edited.current = newTools(saved.On(project.Buffers{Saved: saved.FS, Unsaved: unsaved}), p.options)
	for path, buffer := range unsaved {
		data, err := project.ReadFile(saved.FS, path)
		switch {
		case !saved.Contains(path):
		case err != nil: // A new file changes the listings that everything else was found by.
			return New(edited.current.project, p.options)
		case !bytes.Equal(data, buffer):
			edited.changed = append(edited.changed, path)
		}
	}
	if len(edited.changed) == 0 {
		return p
	}
	return edited
}

// Project returns the files that the plan reads.
func (p *Plan) Project() *project.Project { return p.current.project }

// toolsFor gives the saved tools, with all that they have cached, for work that no changed file has a part in.
func (p *Plan) toolsFor(hasPart func(path string) bool) *tools {
	if slices.ContainsFunc(p.changed, hasPart) {
		return p.current
	}
	return p.saved
}

func (p *Plan) toolsForFile(file string) *tools {
	return p.toolsFor(func(path string) bool { return path == file })
}

// Deployments lists all of the project's, by name.
func (p *Plan) Deployments(ctx context.Context) []*Deployment { return p.search(ctx).deployments }

// nameOf gives the way to a path from the project's root, so that it is the same from any working folder.
func (p *Plan) nameOf(path string) string {
	if name, err := filepath.Rel(p.saved.project.Root, path); err == nil {
		return filepath.ToSlash(name)
	}
	return p.saved.project.Name(path)
}
