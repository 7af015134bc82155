package catalog

import (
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
	load        func() (located, error)
}

// crdsIn returns the CRD that a document is, or those of a List. What names no kind is a patch, and is left out;
// with wholeOnly, so is one that lacks another part that the server demands.
func crdsIn(file string, root *manifest.Node, wholeOnly bool) []*crd {
	objects := []*manifest.Node{root}
	if items := root.Get("items"); items != nil {
		objects = items.Items()
	}
	var found []*crd
	for _, object := range objects {
		spec := object.Get("spec")
		c := &crd{group: spec.Get("group").Str(), kind: spec.Get("names", "kind").Str()}
		if c.kind == "" || !isCRD(object, root) || wholeOnly && !isWhole(object) {
			continue
		}
		c.load = sync.OnceValues(func() (located, error) {
			bundle, err := schemas.FromCRD(file, object)
			return located{bundle, place{file, int(object.Line)}}, err
		})
		found = append(found, c)
	}
	return found
}

func isCRD(object, document *manifest.Node) bool {
	if object.Get("kind") == nil { // The server leaves it out of a typed list's items.
		return document.Get("kind").Str() == crdKind+"List"
	}
	return object.Get("kind").Str() == crdKind && strings.HasPrefix(object.Get("apiVersion").Str(), "apiextensions.k8s.io/")
}

func isWhole(object *manifest.Node) bool {
	spec := object.Get("spec")
	if spec.Get("group") == nil || spec.Get("scope") == nil || spec.Get("names", "plural") == nil || object.Get("$patch") != nil {
		return false
	}
	versions := spec.Get("versions").Items()
	if strings.HasSuffix(object.Get("apiVersion").Str(), "/v1beta1") {
		return len(versions) > 0 || spec.Get("version") != nil
	}
	return len(versions) > 0 && !slices.ContainsFunc(versions, func(version *manifest.Node) bool {
		return version.Get("schema", "openAPIV3Schema") == nil || version.Get("served") == nil
	})
}

func (c *crd) define(q query) []*definition {
	if group, _ := q.groupVersion(); q.builtin || q.kind != c.kind || group != c.group && c.group != "" {
		return nil
	}
	bundle, err := c.load()
	if err != nil {
		return broken{err}.define(q)
	}
	return bundle.define(q)
}

func (c *crd) bundles() ([]located, error) {
	bundle, err := c.load()
	return []located{bundle}, err
}

func providers[P provider](typed []P) []provider {
	all := make([]provider, len(typed))
	for i, p := range typed {
		all[i] = p
	}
	return all
}
