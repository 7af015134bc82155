package kustomize

import (
	"cmp"
	"slices"
	"strings"

	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/prose"
)

// object is one document of a build's output.
type object struct {
	*tree
	// index is its place among the count objects of kustomize's output.
	index, count int
	root         *manifest.Node
	// made are the texts that went into it, in the order in which they were applied.
	made []*text
}

func (t *tree) output(built []*resource.Resource) []deploy.Built {
	objects, arrived := make([]*object, len(built)), map[*text]bool{}
	for i, r := range built {
		c := t.convert(r.YNode())
		objects[i] = &object{tree: t, index: i, count: len(built), root: c.document.Root, made: c.texts}
		c.document.Tracer = objects[i]
		for _, x := range c.texts {
			arrived[x] = true
		}
		t.report(c.findings...)
	}
	// An object's marks vanish if it is deleted, replaced whole, merged into a generated one, or only local.
	vanished := slices.DeleteFunc(slices.Clone(t.texts), func(x *text) bool { return arrived[x] || !x.makesObject() })
	t.reportUnusedPatches(arrived, vanished)
	var documents []deploy.Built
	for _, o := range objects {
		o.adopt(vanished)
		if lacks := o.home().lacksAbove(); lacks&faultyEdits == 0 {
			isPartial := lacks&someEdits != 0 || slices.ContainsFunc(o.made, (*text).isIncomplete)
			documents = append(documents, deploy.Built{Document: o.root.Source, Partial: isPartial, IsFedBy: o.isFedBy, Unknown: o.unknown()})
		}
	}
	return append(documents, t.unappliedPatches()...)
}

// unappliedPatches gives the patches to objects that could not be built, which can still be checked as far as they go.
// One with a target is left out, as its own kind and name need not be the object's.
func (t *tree) unappliedPatches() []deploy.Built {
	var patches []deploy.Built
	for _, x := range t.texts {
		d := x.root.Source
		if x.form != mergePatch || !x.step.isUnseen || !x.needsObject() || d == nil || d.Root != x.root || len(d.Problems) > 0 ||
			x.root.Get("$patch").Str() == "delete" || t.user != nil {
			continue
		}
		patches = append(patches, deploy.Built{Document: d, Partial: true, IsFedBy: func(path string) bool { return x.root.Locate().Source.Path() == path }})
	}
	return patches
}

// lacksAbove is what the layers that work on this one's objects are built without.
func (l *layer) lacksAbove() (lacks gap) {
	for _, other := range l.chain() {
		lacks |= other.lacks
	}
	return lacks
}

func (x *text) isIncomplete() bool { return x.isPartial || x.rendered != nil && x.rendered.Partial }

// adopt finds, by kind and name, the text that an object began as, if a later one has taken its place.
func (o *object) adopt(vanished []*text) {
	if !slices.ContainsFunc(o.made, func(x *text) bool { return x.form == wholeObject }) {
		for _, x := range vanished {
			if x.kind() == o.root.Get("kind").Str() && strings.Contains(o.root.Get("metadata", "name").Str(), x.name().Str()) && o.mayReplace() {
				o.made = append(o.made, x)
			}
		}
	}
	slices.SortFunc(o.made, func(a, b *text) int { return cmp.Compare(a.index, b.index) })
}

func (o *object) mayReplace() bool {
	return !slices.ContainsFunc(o.made, func(x *text) bool { return x.form == generator && !x.needsObject() })
}

// home is the layer that brings the object in.
func (o *object) home() *layer {
	if len(o.made) == 0 {
		return o.top
	}
	return o.made[0].step.layer
}

// isFedBy is false only for a file that the tree is known to use for other objects.
func (o *object) isFedBy(path string) bool {
	uses := o.uses[path]
	if len(uses) == 0 || len(o.made) == 0 || slices.ContainsFunc(o.made, func(x *text) bool { return x.isWrittenIn(path) }) {
		return true
	}
	chain := o.home().chain()
	return slices.ContainsFunc(chain, (*layer).copiesValues) ||
		slices.ContainsFunc(uses, func(u use) bool { return u.role != Resource && slices.Contains(chain, u.layer) })
}

func (x *text) isWrittenIn(path string) bool {
	return x.root.Source != nil && x.root.Source.File == path
}

// unknown tells the values that stand in for ones which could not be worked out.
func (o *object) unknown() func(*manifest.Node) bool {
	if !o.hasStandIn && !slices.ContainsFunc(o.made, func(x *text) bool { return x.rendered != nil && x.rendered.Unknown != nil }) {
		return nil
	}
	return func(n *manifest.Node) bool {
		if o.hasStandIn && strings.Contains(n.Text, standIn) {
			return true
		}
		for _, x := range o.made {
			if x.rendered != nil && x.rendered.Unknown != nil && isScalar(n) {
				if n.Source != o.root.Source { // It was hidden from kustomize.
					return x.rendered.Unknown(n)
				}
				m := align(x.root, o.trailTo(n))
				return m.isComplete && x.rendered.Unknown(m.node) && strings.Contains(n.Text, m.node.Text)
			}
		}
		return false
	}
}

// reportUnusedPatches warns of each patch whose target matched nothing: its mark is in no object, and no object that it
// could have matched has vanished with the mark or was never built.
func (t *tree) reportUnusedPatches(arrived map[*text]bool, vanished []*text) {
	isUsed := map[*manifest.Node]bool{}
	var unused []*step
	for _, x := range t.texts {
		s, target := x.step, x.step.written.Get("target")
		switch {
		case x.makesObject() || s.isDropped:
		case x.form == mergePatch && x.root.Get("$patch").Str() == "replace" && !arrived[x]:
			t.report(warning(ruleUnusedPatch, keyIn(x.root, "$patch"), "kustomize ignores a patch that has $patch: replace at its top",
				"move it into the map that is to be replaced, such as spec"))
		case target == nil:
		case arrived[x] || x.form == jsonPatch && len(x.root.Children) == 0 || slices.ContainsFunc(vanished, selectsKind(target)):
			isUsed[s.written] = true
		default:
			unused = append(unused, s)
		}
	}
	for _, s := range unused {
		switch {
		case isUsed[s.written]:
		case s.layer.owner().lacksBelow() != 0:
			t.reportUnseen(s)
		case s.isShared() && s.written.Get("target", "name") == nil && !t.isMisspeltKind(s.written.Get("target", "kind").Str()):
		default:
			t.report(warning(ruleUnusedPatch, keyIn(s.written, "target"), "this target matches no object, so the patch does nothing",
				"correct the target, or remove the patch"))
		}
	}
}

// isShared tells a step that is written for many trees, not all of which need have an object of some kind.
func (s *step) isShared() bool {
	written := firstWritten(s.written)
	return s.layer.IsComponent || written == nil || s.layer.File == "" || written.Source.File != s.layer.File
}

func (t *tree) isMisspeltKind(kind string) bool {
	hasKind := func(x *text) bool { return x.makesObject() && x.kind() == kind }
	hasNearKind := func(x *text) bool { // The lengths tell a slip from a kind such as ApplicationSet beside Application.
		return x.makesObject() && max(len(kind)-len(x.kind()), len(x.kind())-len(kind)) <= 1 && prose.Resembles(kind, x.kind())
	}
	return kind != "" && !slices.ContainsFunc(t.texts, hasKind) && slices.ContainsFunc(t.texts, hasNearKind)
}

func selectsKind(target *manifest.Node) func(*text) bool {
	return func(x *text) bool {
		selector, err := types.NewSelectorRegex(&types.Selector{ResId: resid.ResId{Gvk: resid.Gvk{Kind: target.Get("kind").Str()}}})
		return err == nil && selector.MatchGvk(resid.Gvk{Kind: x.kind()})
	}
}
