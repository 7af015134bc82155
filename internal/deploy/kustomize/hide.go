package kustomize

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/schemas"
)

// kustomize's time goes with the size of its objects, and most of a custom resource, or of a CRD's versions, is out of
// the reach of every step. In a quick run, one key stands in for all such entries of a map. They are put back afterwards.
const hiddenPrefix = "kubevet-hidden-"

// hideWhatIsOutOfReach gives each file of objects its brief form.
func (t *tree) hideWhatIsOutOfReach() {
	t.noteReach()
	for _, f := range t.files {
		var brief []byte
		var hidesAny bool
		for _, p := range f.parts {
			if shown := t.shownOf(p.object); shown != p.object {
				p.content, hidesAny = emit(nil, with(shown, p.mark, unquoted("0"))), true
			}
			brief = append(brief, p.content...)
		}
		if hidesAny {
			f.brief = brief
		}
	}
}

// shownOf returns an object without its hidden entries, or the object itself if it has none. It may be nil.
func (t *tree) shownOf(object *manifest.Node) *manifest.Node {
	before, shown := len(t.hidden), object
	switch kind, spec := object.Get("kind").Str(), object.Get("spec"); {
	case t.reach.isUnknown || t.reach.mayCopyFrom(kind):
	case kind == deploy.CRDKind && spec.Get("versions") != nil:
		shown = with(object, "spec", with(spec, "versions", t.withHidden(spec.Get("versions"))))
	case kind != "" && !isBuiltinKind(kind) && !schemas.IsKubernetesAPI(object.Get("apiVersion").Str()):
		shown = t.withHidden(object)
	}
	if len(t.hidden) == before || !isEmittedAlike(shown) {
		t.hidden = t.hidden[:before]
		return object
	}
	return shown
}

// isBuiltinKind goes by the name alone, as kustomize's own lists of fields often do.
func isBuiltinKind(kind string) bool { return builtinKinds()[kind] }

var builtinKinds = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	bundle, _ := schemas.Builtin(schemas.Newest()) // It is bundled.
	for _, kind := range bundle.Kinds() {
		names[kind.Kind] = true
	}
	return names
})

func (t *tree) withHidden(n *manifest.Node) *manifest.Node {
	if isScalar(n) {
		return n
	}
	shown := &manifest.Node{Kind: n.Kind}
	for _, item := range n.Items() {
		shown.Children = append(shown.Children, t.withHidden(item))
	}
	number := -1
	for key, value := range n.Entries {
		switch isNamed := t.reach.names(key.Text); {
		case isNamed && key.Text != "metadata":
			shown.Children = append(shown.Children, key, t.withHidden(value))
		case isNamed || !t.isInert(key, value):
			shown.Children = append(shown.Children, key, value)
		case number < 0:
			number, t.hidden = len(t.hidden), append(t.hidden, []*manifest.Node{key, value})
			shown.Children = append(shown.Children, Text(hiddenPrefix+strconv.Itoa(number)), unquoted("0"))
		default:
			t.hidden[number] = append(t.hidden[number], key, value)
		}
	}
	return shown
}

// isInert tells an entry that would come out of kustomize as it went in. A merge patch removes nulls wherever they
// are, and images are looked for in every list of containers.
func (t *tree) isInert(key, value *manifest.Node) bool {
	holdsImages := t.reach.hasImages && value.Kind == manifest.List && (key.Str() == "containers" || key.Str() == "initContainers")
	if holdsImages || value.Kind == manifest.Null || !isReadAlike(key, value) {
		return false
	}
	for key, inner := range value.Entries {
		if !t.isInert(key, inner) {
			return false
		}
	}
	return !slices.ContainsFunc(value.Items(), func(item *manifest.Node) bool { return !t.isInert(nil, item) })
}

// isEmittedAlike tells a value that means the same to kustomize once it is written anew. A merge patch keeps a null
// that is spelt out.
func isEmittedAlike(n *manifest.Node) bool {
	for key, value := range n.Entries {
		if !isReadAlike(key, value) || value.Kind == manifest.Null && value.Text == "" || !isEmittedAlike(value) {
			return false
		}
	}
	return !slices.ContainsFunc(n.Items(), func(item *manifest.Node) bool { return !isReadAlike(nil, item) || !isEmittedAlike(item) })
}

// isReadAlike tells whether kustomize and kubectl agree on a key, which may be nil, and on a value that is a scalar.
func isReadAlike(key, value *manifest.Node) bool {
	switch {
	case key != nil && key.Style == manifest.Plain && (manifest.PlainKind(key.Text) != manifest.String || mayBeDate(key)):
		return false
	case strings.Contains(strings.TrimSuffix(value.Text, "\n"), "\n") && value.IsFolded(): // Writing it can add lines.
		return false
	case value.Kind == manifest.Bool:
		return value.Text == "true" || value.Text == "false"
	}
	return !mayBeDate(value)
}

func mayBeDate(n *manifest.Node) bool {
	return n.Style == manifest.Plain && len(n.Text) >= len("2006-1-2") && n.Text[4] == '-' && strings.Trim(n.Text[:4], "0123456789") == ""
}

// hiddenBy returns the keys and values, in turn, that a key stands in for, or nil.
func (t *tree) hiddenBy(key string) []*manifest.Node {
	if i, isStandIn := numberAfter(hiddenPrefix, key); isStandIn && i < len(t.hidden) {
		return t.hidden[i]
	}
	return nil
}
