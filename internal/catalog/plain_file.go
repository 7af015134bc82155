package catalog

import (
	"slices"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/schemas"
)

// plainFile is a file that holds a plain JSON Schema. It is for the kinds that it declares, or else for those that its name gives.
type plainFile struct {
	file     *file
	declared []binding
	schema   *plainSchema
}

func isJSONSchema(root *manifest.Node) bool {
	return root.Get("apiVersion") == nil && slices.ContainsFunc(
		[]string{"$schema", "$ref", "type", "properties", "required", "allOf", "anyOf", "oneOf", "if"},
		func(keyword string) bool { return root.Get(keyword) != nil })
}

func (p *plainFile) define(q query) []*definition {
	switch {
	case q.builtin && p.schema.root.Get(kindExtension) != nil:
	case slices.ContainsFunc(p.declared, func(b binding) bool { return b == binding{q.apiVersion, q.kind} || b == binding{anyPart, q.kind} }),
		p.declared == nil && p.file.fits(q):
		return p.schema.definitions(false)
	case p.declared == nil && p.file.named && p.file.binding.namesNoKind() && q.isCustom():
		return p.schema.definitions(true)
	}
	return nil
}

func (p *plainFile) bundles() ([]located, error) {
	bindings := p.declared
	if bindings == nil {
		// Such a file in a folder is as likely to be one that others refer to.
		if p.file.binding.apiVersion == anyPart && !p.file.named && p.schema.root.Get("properties", "spec") == nil && p.schema.root.Get("properties", "kind") == nil {
			return nil, nil
		}
		if p.file.binding.namesNoKind() {
			return nil, manifest.Errorf(p.file.path, nil, "the JSON Schema does not say which kind it is for; "+
				"give its kind property a const, or save it as GROUP/KIND_VERSION.json")
		}
		bindings = []binding{p.file.binding}
	}
	files, err := p.schema.files()
	if err != nil {
		return nil, err
	}
	c := schemas.Contents{Types: map[string]*schemas.Schema{}}
	for _, b := range bindings {
		name := b.apiVersion + "/" + b.kind
		c.Kinds = append(c.Kinds, schemas.Kind{APIVersion: b.apiVersion, Kind: b.kind, Type: name, Scope: schemas.UnknownScope})
		c.Types[name] = &schemas.Schema{Type: "object", PreserveUnknownFields: true, JSONSchema: files}
	}
	return []located{{schemas.NewBundle(c), place{file: p.file.path}}}, nil
}
