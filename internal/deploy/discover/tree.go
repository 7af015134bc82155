package discover

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/gitops"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// mostDeployments bounds the deployments that a project's objects may declare.
const mostDeployments = 10_000

// tree is a start with the deployments that its objects declare, and theirs in turn.
type tree struct {
	start *Deployment
	name  string
	// members begins with the start or, where Flux or Argo CD manages the start itself, with the deployment that does.
	members []*Deployment
	// seen holds each member's name and folders, so that one which declares itself is followed once.
	seen map[string]bool
	// isSuperseded means that a tree grown later reads the start.
	isSuperseded bool
}

// followed is a Flux or Argo CD object of a deployment's output, with what it deploys.
type followed struct {
	gitops.Result
	object *manifest.Node
	// index is that of the object's document.
	index      int
	configMaps []supplier
}

func (f *followed) leave(message, help string) {
	f.Target.Sources = nil
	f.Findings = append(f.Findings, diag.Unchecked(gitops.ReasonNotBuilt, f.object.Get("kind"), message, help))
}

func (t *tree) plant(d *Deployment) {
	t.members, t.seen = nil, map[string]bool{}
	t.add(d)
}

func (t *tree) add(d *Deployment) {
	d.tree, d.isShared = t, true
	t.members, t.seen[seenAs(d.Name, d.Target)] = append(t.members, d), true
}

func seenAs(name string, target gitops.Target) string {
	for _, source := range target.Sources {
		name += "\x00" + source.Folder
	}
	return name
}

// grow follows a start level by level, so that each level is built side by side.
func (s *search) grow(start *Deployment) *tree {
	t := &tree{start: start, name: start.Name}
	t.plant(start)
	for done := 0; done < len(t.members) && s.ctx.Err() == nil; {
		level := slices.Clone(t.members[done:])
		done = len(t.members)
		for _, d := range level {
			if s.readVariables(d); !s.declares(d) {
				s.buildAhead(d)
			}
		}
		level = slices.DeleteFunc(level, func(d *Deployment) bool { return !s.declares(d) })
		for i, output := range s.render(level) {
			s.addChildren(level[i], output)
		}
		// What manages the start is the truth about it, and has its variables and patches.
		manager := slices.IndexFunc(t.members[done:], func(d *Deployment) bool { return d.reads(start.file) && d.leftOut == "" })
		if manager >= 0 && t.members[0] == start {
			t.plant(t.members[done+manager])
			done = 0
		}
	}
	return t
}

func (s *search) readVariables(d *Deployment) {
	if d.PostBuild != nil && d.leftOut == "" {
		d.variables = gitops.ReadVariables(d.PostBuild, d.objectNamespace, s.finder(d.parent.Deployment, &d.configMaps), s.options.Config.Deployments.Variables)
	}
}

func (s *search) addChildren(parent *Deployment, output *deploy.Output) {
	parent.followed = parent.follow(output, func(f *followed) gitops.Finder { return s.finder(parent, &f.configMaps) })
	for i := range parent.followed {
		f := &parent.followed[i]
		if len(f.Target.Sources) == 0 || parent.tree.seen[seenAs(f.Name, f.Target)] {
			continue
		}
		if s.count++; s.count > mostDeployments {
			f.leave(fmt.Sprintf("this project declares more than %d deployments, so this one is not followed", mostDeployments),
				"leave some out under deployments in .kubevet.yaml")
			continue
		}
		d := s.newDeployment(f.Name, f.Target)
		d.parent, d.object, d.objectNamespace = &supplier{parent, output.Documents[f.index]}, f.object, f.Namespace
		d.configMaps, d.overrides, d.Destination = f.configMaps, f.Overrides, cmp.Or(d.Destination, parent.Destination)
		parent.tree.add(d)
	}
}

// follow works out what each Flux and Argo CD object of an output deploys. The result is never nil.
func (d *Deployment) follow(output *deploy.Output, finder func(*followed) gitops.Finder) []followed {
	scope := &gitops.Scope{Repository: d.graph.repository, Folder: d.Sources[0].Folder, Namespace: d.Namespace}
	all := []followed{}
	for i, built := range output.Documents {
		for _, object := range gitops.Objects(built.Document) {
			if scope.Objects = append(scope.Objects, object); slices.Contains(gitops.DeployingKinds(), gitops.KindOf(object)) {
				all = append(all, followed{object: object, index: i})
			}
		}
	}
	for i := range all {
		scope.ConfigMap = finder(&all[i])
		all[i].Result = scope.Follow(all[i].object)
	}
	return all
}
