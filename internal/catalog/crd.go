package catalog

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/schemas"
)

const crdKind = "CustomResourceDefinition"

// crd is one parsed CustomResourceDefinition.
type crd struct {
	group, kind string
	isLegacy    bool
	load        func() (located, error)
}

// isLegacy tells a CRD in the API that Kubernetes removed in 1.22.
func isLegacy(object *manifest.Node) bool {
	return strings.HasSuffix(object.Get("apiVersion").Str(), "/v1beta1")
}

// crdsIn returns the CRD that a document is, or those of a List or a bare list, if they name a kind and pass a test.
func crdsIn(root *manifest.Node, keep func(*manifest.Node) bool, place func(*manifest.Node) Place) []*crd {
	objects := []*manifest.Node{root}
	if items := root.Get("items"); items != nil {
		objects = items.Items()
	} else if root.Items() != nil {
		objects = root.Items()
	}
	var found []*crd
	for _, object := range objects {
		spec := object.Get("spec")
		c := &crd{group: spec.Get("group").Str(), kind: spec.Get("names", "kind").Str(), isLegacy: isLegacy(object)}
		if c.kind == "" || !isCRD(object, root) || !keep(object) {
			continue
		}
		c.load = sync.OnceValues(func() (located, error) {
			at := place(object)
			bundle, err := schemas.FromCRD(at.File, object)
			return located{bundle, at}, err
		})
		found = append(found, c)
	}
	return found
}

// inFile places the CRDs that were parsed from a file.
func inFile(file string) func(*manifest.Node) Place {
	return func(object *manifest.Node) Place { return Place{file, int(object.Line)} }
}

func isCRD(object, document *manifest.Node) bool {
	if object.Get("kind") == nil { // The server leaves it out of a typed list's items.
		return document.Get("kind").Str() == crdKind+"List"
	}
	return object.Get("kind").Str() == crdKind && strings.HasPrefix(object.Get("apiVersion").Str(), "apiextensions.k8s.io/")
}

// isNotPatch is the test for CRDs that the user gave. A kustomize patch may repeat a CRD's names, but serves no version.
func isNotPatch(object *manifest.Node) bool {
	return object.Get("$patch") == nil && (object.Get("spec", "version") != nil ||
		slices.ContainsFunc(object.Get("spec", "versions").Items(), func(version *manifest.Node) bool { return version.Get("served") != nil }))
}

// isWhole is the stricter test for those that kubevet came upon: they have every part that the server demands.
func isWhole(object *manifest.Node) bool {
	spec := object.Get("spec")
	if spec.Get("group") == nil || spec.Get("scope") == nil || spec.Get("names", "plural") == nil || !isNotPatch(object) {
		return false
	}
	return isLegacy(object) ||
		!slices.ContainsFunc(spec.Get("versions").Items(), func(version *manifest.Node) bool { return version.Get("schema", "openAPIV3Schema") == nil })
}

// crdGuard returns a test for whether text, which mentions CRDs, may define a kind.
func crdGuard(text []byte) func(query) bool {
	return func(q query) bool {
		return !q.builtin && bytes.Contains(text, []byte(q.group())) && (q.kind == anyPart || bytes.Contains(text, []byte(q.kind)))
	}
}

func (c *crd) define(q query) []*Definition {
	if q.kind == anyPart && q.group() == c.group {
		return []*Definition{{Kind: schemas.Kind{Kind: c.kind}}}
	}
	if q.builtin || q.kind != c.kind || q.group() != c.group && c.group != "" {
		return nil
	}
	bundle, err := c.load()
	if err != nil {
		return broken{err}.define(q)
	}
	definitions := bundle.define(q)
	for _, d := range definitions {
		d.IsCRD = true
	}
	// No server takes a legacy CRD now, so a version that it lacks most likely came with its successor.
	return slices.DeleteFunc(definitions, func(d *Definition) bool { return c.isLegacy && d.OtherVersions != nil })
}

func (c *crd) bundles() ([]located, error) {
	bundle, err := c.load()
	return []located{bundle}, err
}
