package discover

import (
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/gitops"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
)

// Deployment is a set of objects that a tool builds, and that are applied together.
type Deployment struct {
	// Name is what reports call it. It is unique in its project.
	Name string
	// ID is unique too, and stays the same from one revision of the project to the next.
	ID string
	// Target is what is built, and how it is applied.
	gitops.Target

	graph *graph
	// file stands for a deployment that no object declares: a kustomization, a chart's or a plain one.
	file string
	kind startKind
	// leftOut says why the deployment is not built, or is "".
	leftOut string
	inputs  []string

	// tree is nil for a deployment that stands alone, and parent for one that no object declares.
	tree   *tree
	parent *supplier
	// object is the Flux or Argo CD object that declares it, in objectNamespace.
	object          *manifest.Node
	objectNamespace string
	// configMaps are those that give it variables or values, and overrides are files that give it settings.
	configMaps []supplier
	overrides  []string
	variables  *gitops.Variables
	// followed holds what came of following its objects, if the search did.
	followed []followed

	// isShared means that its output is asked for more than once, and so is kept.
	isShared           bool
	rendered, finished lazy[*deploy.Output]
	// inUse is the output of any other.
	inUse memo.Weak[deploy.Output]
}

// supplier is a document of one deployment that gives settings to another.
type supplier struct {
	*Deployment
	document deploy.Built
}

func (s supplier) isFedBy(path string) bool {
	return s.reads(path) && (s.document.IsFedBy == nil || s.document.IsFedBy(path))
}

func (g *graph) newDeployment(name string, target gitops.Target) *Deployment {
	d := &Deployment{Name: name, ID: name, Target: target, graph: g}
	for _, source := range target.Sources {
		inputs := g.saved.inputsOf(source)
		d.inputs = append(d.inputs, g.toolsFor(func(path string) bool { return has(inputs, path) }).inputsOf(source)...)
		if g.isExcluded(source.Folder) {
			d.leftOut = excludedByConfig
		}
	}
	slices.Sort(d.inputs)
	d.inputs = slices.Compact(d.inputs)
	return d
}

// declaredAt is the place for a finding on the deployment as a whole.
func (d *Deployment) declaredAt() diag.Location {
	if d.object != nil {
		return d.object.Get("kind").Locate()
	}
	return diag.At(d.file, 1, 1)
}

func has(sorted []string, path string) bool {
	_, found := slices.BinarySearch(sorted, path)
	return found
}

// Inputs lists, in order, the absolute paths that the deployment reads itself.
func (d *Deployment) Inputs() []string { return d.inputs }

func (d *Deployment) reads(path string) bool { return has(d.inputs, path) }

// IsFedBy tells whether a file is an input, or gives the deployment patches, variables or values.
func (d *Deployment) IsFedBy(path string) bool { return d.reads(path) || d.isConfiguredBy(path) }

func (d *Deployment) isConfiguredBy(path string) bool {
	return slices.Contains(d.overrides, path) ||
		d.parent != nil && (d.parent.isFedBy(path) || d.parent.isConfiguredBy(path)) ||
		slices.ContainsFunc(d.configMaps, func(s supplier) bool { return s.isFedBy(path) })
}

// Beside lists the other deployments that are known to go to the same cluster.
func (d *Deployment) Beside() []*Deployment {
	if d.tree == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(d.graph.clusters[d.cluster()]), func(other *Deployment) bool { return other == d })
}

// cluster tells clusters apart by where their deployments start, and where those say that they go.
type cluster struct{ start, destination string }

func (d *Deployment) cluster() cluster { return cluster{d.tree.name, d.Destination} }

// Mentions tells, without building, whether the deployment may have an object of a kind.
func (d *Deployment) Mentions(kind string) bool {
	isGenerated := (kind == "ConfigMap" || kind == "Secret") && slices.ContainsFunc(d.Sources, func(s gitops.Source) bool { return s.Kustomization != nil })
	return isGenerated || d.readsAny(d.graph.filesMentioning(kind)) ||
		slices.ContainsFunc(d.inputs, func(path string) bool { return strings.HasSuffix(path, ".tgz") })
}

func (d *Deployment) readsAny(sorted []string) bool {
	return slices.ContainsFunc(d.inputs, func(path string) bool { return has(sorted, path) })
}

func (d *Deployment) hasRelease() bool {
	return slices.ContainsFunc(d.Sources, func(s gitops.Source) bool { return s.Release != nil })
}

// lineage yields the deployment, the one that declares it, and so on.
func (d *Deployment) lineage(yield func(*Deployment) bool) {
	for yield(d) && d.parent != nil {
		d = d.parent.Deployment
	}
}

// start is the deployment that the search came to this one from.
func (d *Deployment) start() *Deployment {
	if d.tree == nil {
		return d
	}
	return d.tree.start
}
