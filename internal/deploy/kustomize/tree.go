package kustomize

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
)

// tree is the private copy of a kustomization, and of all that it includes, that kustomize builds.
type tree struct {
	*Builder
	ctx  context.Context
	spec Spec
	// user is set if the tree builds the configs of plug-ins, to the layer that uses them.
	user *layer

	top *layer
	// layers, files, texts and hidden entries are each named by their index.
	layers []*layer
	files  []*file
	texts  []*text
	hidden [][]*manifest.Node
	reach  reach
	// uses says which layers read each path of the project.
	uses  map[string][]use
	needs needs
	size  *size

	findings []diag.Finding
	// isAbandoned means that the tree is past a limit, or that its context is done.
	isAbandoned bool
	// built is the variant that gave the output.
	built variant
	// hasStandIn means that some built values are unknown.
	hasStandIn bool
	probes     memo.Map[*manifest.Node, []*manifest.Node]
}

// layer is one use of a kustomization in a tree.
type layer struct {
	*Kustomization
	*tree
	index  int
	parent *layer
	// steps are in the order in which kustomize takes them.
	steps []*step
	// lacks is what the layer itself is built without.
	lacks gap
	// copiedPaths lists the fields that the layer's replacements and vars read. It is for a tree that has been built.
	copiedPaths func() []string
	// chain lists the layers that work on the objects of this one, from the inside out. It too is for a built tree.
	chain func() []*layer
}

// gap is a set of the things that a build may have to do without.
type gap uint8

const (
	// someObjects are unknown, so a patch may find no target.
	someObjects gap = 1 << iota
	// someEdits are unknown, so the objects may be incomplete.
	someEdits
	// faultyEdits cannot be made, so the objects are not what anyone would deploy.
	faultyEdits
)

// step is one entry of a kustomization: an item of a list, or a whole field.
type step struct {
	layer *layer
	// field and value are what kustomize is given.
	field string
	value *manifest.Node
	// written is the entry as the user wrote it.
	written *manifest.Node
	// child is the base or component that the step includes, and file holds its objects, patch or config.
	child *layer
	file  *file
	// texts are the marked texts that it brings in.
	texts     []*text
	isDropped bool
	// isUnseen means that it needs something which could not be built.
	isUnseen bool
}

// file is a file of the private copy.
type file struct {
	index   int
	content []byte
	// parts are its documents, if it holds objects.
	parts []part
	// brief is the content without the entries that are hidden, or nil if none is.
	brief []byte
	// roots are its documents, from which it can be written again with a change.
	roots []*manifest.Node
}

// part is one document of a file of objects.
type part struct {
	// content starts with a separator.
	content []byte
	// object is nil for a document that kustomize has to see whole. mark is its mark.
	object *manifest.Node
	mark   string
}

// use is one reading of a path.
type use struct {
	layer *layer
	role  Role
}

func (l *layer) add(field string, value, written *manifest.Node) *step {
	s := &step{layer: l, field: field, value: value, written: written}
	l.steps = append(l.steps, s)
	return s
}

func (t *tree) addFile(content []byte, roots ...*manifest.Node) *file {
	f := &file{index: len(t.files), content: content, roots: roots}
	t.files, t.size.bytes = append(t.files, f), t.size.bytes+len(content)
	return f
}

// path leads to the file from the folder of any layer.
func (f *file) path() *manifest.Node { return Text("../" + filePrefix + strconv.Itoa(f.index)) }

// report adds each finding once, though a base may be included many times.
func (t *tree) report(findings ...diag.Finding) {
	for _, f := range findings {
		f.At = t.place(f.At)
		if !slices.ContainsFunc(t.findings, func(other diag.Finding) bool { return other.At == f.At && other.Message == f.Message }) {
			t.findings = append(t.findings, f)
		}
	}
}

// place stands in for a node that nobody wrote, as the maps of an Edit are.
func (t *tree) place(at diag.Place) diag.Place {
	if n, isNode := at.(*manifest.Node); at != nil && !isNode {
		return at
	} else if n = firstWritten(n); n != nil {
		return n
	}
	return cmp.Or[diag.Place](t.spec.At, diag.At(cmp.Or(t.FileIn(t.spec.Folder), t.spec.Folder), 1, 1))
}

func firstWritten(n *manifest.Node) *manifest.Node {
	if n == nil || n.Source != nil {
		return n
	}
	for _, child := range n.Children {
		if written := firstWritten(child); written != nil {
			return written
		}
	}
	return nil
}

// skip says why the layer is built without something.
func (l *layer) skip(lost gap, why ...diag.Finding) {
	if lost&someEdits != 0 && diag.HasError(why) {
		lost |= faultyEdits
	}
	l.lacks |= lost
	l.report(why...)
}

// lacksBelow is what the layer and those that it includes are built without.
func (l *layer) lacksBelow() gap {
	lacks := l.lacks
	for _, s := range l.steps {
		if s.child != nil {
			lacks |= s.child.lacksBelow()
		}
	}
	return lacks
}

// owner is the layer whose objects this one works on, which for a component is not itself.
func (l *layer) owner() *layer {
	for l.IsComponent && l.parent != nil {
		l = l.parent
	}
	return l
}

func (l *layer) findChain() []*layer {
	var layers []*layer
	for ; l != nil; l = l.parent {
		l = l.owner()
		layers = l.appendWithComponents(layers)
	}
	return layers
}

func (l *layer) appendWithComponents(layers []*layer) []*layer {
	for _, s := range l.steps {
		if s.field == "components" {
			layers = s.child.appendWithComponents(layers)
		}
	}
	return append(layers, l)
}
