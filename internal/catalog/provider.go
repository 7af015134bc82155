package catalog

import (
	"crypto/sha256"
	"encoding/json"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/schemas"
)

// provider is something that may define kinds. It does its reading and parsing when first asked, and once.
type provider interface {
	define(q query) []*definition
	// bundles returns all that it defines.
	bundles() ([]located, error)
}

// located is a bundle and where it came from.
type located struct {
	*schemas.Bundle
	place
}

type place struct {
	file string
	line int
}

// definition is one answer to a query: a bundle's kind, a JSON Schema, the versions that the kind has instead, or an error.
type definition struct {
	place
	bundle *schemas.Bundle
	kind   schemas.Kind
	plain  *plainSchema
	// catchAll marks a JSON Schema that does not say which kind it is for.
	catchAll      bool
	otherVersions []string
	err           error

	digestOnce sync.Once
	digest     [sha256.Size]byte
}

// content is equal for definitions that judge alike, whatever their descriptions and layout.
func (d *definition) content() [sha256.Size]byte {
	d.digestOnce.Do(func() {
		hash := sha256.New()
		encoder := json.NewEncoder(hash)
		switch {
		case d.plain != nil:
			_ = encoder.Encode(d.plain.root) // Nodes, kinds and schemas always encode.
		case d.bundle != nil:
			_ = encoder.Encode([]any{d.kind, d.bundle.Type(d.kind.Type)})
		default:
			_ = encoder.Encode(d.otherVersions)
		}
		hash.Sum(d.digest[:0])
	})
	return d.digest
}

// broken stands for a file that cannot be read, and so might have defined anything.
type broken struct{ err error }

func unreadable(path string, err error) broken {
	return broken{manifest.Errorf(path, nil, "%v", project.WithoutPath(err))}
}

func (b broken) define(query) []*definition  { return []*definition{{err: b.err}} }
func (b broken) bundles() ([]located, error) { return nil, b.err }

// lazy is the providers that a function will find.
type lazy func() []provider

func later(find func() []provider) lazy { return sync.OnceValue(find) }

func (l lazy) define(q query) []*definition {
	var definitions []*definition
	for _, p := range l() {
		definitions = append(definitions, p.define(q)...)
	}
	return definitions
}

func (l lazy) bundles() ([]located, error) {
	var all []located
	for _, p := range l() {
		bundles, err := p.bundles()
		if err != nil {
			return nil, err
		}
		all = append(all, bundles...)
	}
	return all, nil
}

// guarded is a provider that is asked only about the kinds that pass a cheap test.
type guarded struct {
	provider
	mayDefine func(q query) bool
}

func (g guarded) define(q query) []*definition {
	if !g.mayDefine(q) {
		return nil
	}
	return g.provider.define(q)
}

func (l located) bundles() ([]located, error) { return []located{l}, nil }

func (l located) define(q query) []*definition {
	for _, b := range q.bindings() {
		kind, ok := l.Kind(b.apiVersion, b.kind)
		if !ok {
			continue
		}
		if files := l.Type(kind.Type).JSONSchema; len(files) > 0 {
			return storedSchema(l.file, files).definitions(false)
		}
		if b == (binding{q.apiVersion, q.kind}) {
			return []*definition{{place: l.place, bundle: l.Bundle, kind: kind}}
		}
	}
	var others []string
	for _, kind := range l.Kinds() {
		if schemas.Group(kind.APIVersion) == q.group() && kind.Kind == q.kind && !kind.Native {
			others = append(others, kind.APIVersion)
		}
	}
	if others == nil || q.builtin {
		return nil
	}
	return []*definition{{place: l.place, otherVersions: others}}
}

func providers[P provider](typed []P) []provider {
	all := make([]provider, len(typed))
	for i, p := range typed {
		all[i] = p
	}
	return all
}
