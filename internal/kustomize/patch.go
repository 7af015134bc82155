package kustomize

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"

	"github.com/kubevet/kubevet/internal/manifest"
)

// patch is a strategic merge patch if its body is a map, and a JSON patch if it is a list.
type patch struct {
	body, target *manifest.Node
}

func (k *kustomization) readPatches() []patch {
	var patches []patch
	add := func(bodies []*manifest.Node, target *manifest.Node) {
		for _, body := range bodies {
			patches = append(patches, patch{body, target})
		}
	}
	for _, reference := range k.references {
		if reference.use == asPatch && reference.Node != nil {
			add(documentsIn(reference.Path), reference.target)
		}
	}
	for _, field := range []string{"patchesStrategicMerge", "patches", "patchesJson6902"} {
		for _, item := range k.root.Get(field).Items() {
			if !isLocalPath(item.Str()) {
				add(documentsOf([]byte(item.Str()+item.Get("patch").Str()+item.Get("jsonOp").Str())), item.Get("target"))
			}
		}
	}
	return patches
}

// selects says whether a target, whose kind and name are regular expressions, names an object.
func selects(target, object *manifest.Node) bool {
	matches := func(pattern, value *manifest.Node) bool {
		matched, _ := regexp.MatchString("^(?:"+pattern.Str()+")$", value.Str())
		return matched || pattern.Str() == ""
	}
	return matches(target.Get("kind"), object.Get("kind")) && matches(target.Get("name"), object.Get("metadata", "name"))
}

func (p patch) appliesTo(object *manifest.Node, names []string) bool {
	if p.target != nil {
		return selects(p.target, object)
	}
	return p.body.Get("kind").Str() == object.Get("kind").Str() &&
		slices.Contains(names, p.body.Get("metadata", "name").Str())
}

// apply returns the patched object, or the object as it was if the patch does not fit it.
func (p patch) apply(object *manifest.Node) *manifest.Node {
	if p.body.Kind == manifest.Map {
		return merge(object, withoutIdentity(p.body))
	}
	operations, _ := p.body.MarshalJSON()
	before, _ := object.MarshalJSON()
	decoded, err := jsonpatch.DecodePatch(operations)
	if err != nil {
		return object
	}
	// Each copy can double the object.
	const maxCopies = 4
	if bytes.Count(operations, []byte(`"op":"copy"`)) > maxCopies {
		return object
	}
	after, err := decoded.Apply(before)
	if roots := documentsOf(after); err == nil && len(roots) == 1 && len(after) <= manifest.MaxDocumentBytes/(1<<maxCopies) {
		return roots[0]
	}
	return object
}

// withoutIdentity drops the fields by which a patch finds its object, as they change nothing in it.
func withoutIdentity(body *manifest.Node) *manifest.Node {
	metadata := without(without(body.Get("metadata"), "name"), "namespace")
	return with(without(without(body, "apiVersion"), "kind"), "metadata", metadata)
}

// HasDirective says whether a value has a key, such as $patch, that only a strategic merge patch can have.
func HasDirective(n *manifest.Node) bool {
	for key := range n.Entries {
		if key.Text == "$patch" || key.Text == "$retainKeys" || strings.HasPrefix(key.Text, "$setElementOrder/") {
			return true
		}
	}
	return slices.ContainsFunc(n.Children, HasDirective)
}
