package schemas

import "maps"

// Bundle is a set of kinds and the types that describe them: one Kubernetes version, a CRD, or a user's import.
// It is safe for concurrent use. Callers must not change the schemas that it returns.
type Bundle struct {
	version string
	gates   table[bool]
	kinds   table[Kind]
	types   table[*Schema]
	origin  origin
}

// Contents is what a bundle is built from.
type Contents struct {
	// Version is the Kubernetes version of the native kinds, such as "1.37", or "" where there are none.
	Version string
	// Gates holds the default of each feature gate of that version.
	Gates map[string]bool
	// Kinds may be in any order. Of two with the same apiVersion and kind, the later one stands.
	Kinds []Kind
	Types map[string]*Schema
}

// NewBundle builds a bundle in memory. It keeps the maps that it is given.
func NewBundle(c Contents) *Bundle {
	b := &Bundle{version: c.Version}
	b.gates.values = c.Gates
	b.types.values = c.Types
	b.kinds.values = make(map[string]Kind, len(c.Kinds))
	for _, kind := range c.Kinds {
		b.kinds.values[kindKey(kind.APIVersion, kind.Kind)] = kind
	}
	return b
}

// Merge joins bundles. Where two have the same kind, type or gate, or both have a version, the later one stands.
func Merge(bundles ...*Bundle) *Bundle {
	merged := Contents{Gates: map[string]bool{}, Types: map[string]*Schema{}}
	for _, b := range bundles {
		c := b.Contents()
		if c.Version != "" {
			merged.Version = c.Version
		}
		merged.Kinds = append(merged.Kinds, c.Kinds...)
		maps.Copy(merged.Gates, c.Gates)
		maps.Copy(merged.Types, c.Types)
	}
	return NewBundle(merged)
}

// Contents decodes the whole bundle into new maps, which share their schemas with it.
func (b *Bundle) Contents() Contents {
	return Contents{Version: b.version, Gates: b.gates.all(), Kinds: b.Kinds(), Types: b.types.all()}
}

// Version is the Kubernetes version, such as "1.37". It is "" for a bundle of custom resources alone.
func (b *Bundle) Version() string { return b.version }

// Kind looks a kind up in the index.
func (b *Bundle) Kind(apiVersion, kind string) (Kind, bool) {
	found, ok := b.kinds.get(kindKey(apiVersion, kind))
	if !ok || found.Kind != kind {
		return Kind{}, false
	}
	return found, true
}

// Kinds lists the index, by apiVersion and then kind.
func (b *Bundle) Kinds() []Kind {
	keys := b.kinds.keys()
	kinds := make([]Kind, len(keys))
	for i, key := range keys {
		kinds[i], _ = b.kinds.get(key)
	}
	return kinds
}

// Type returns the schema of that name, always the same pointer, or nil.
func (b *Bundle) Type(name string) *Schema {
	schema, _ := b.types.get(name)
	return schema
}

// TypeNames lists the types in order, without decoding them.
func (b *Bundle) TypeNames() []string { return b.types.keys() }

// Gate gives a feature gate's default, and whether the version has that gate at all.
func (b *Bundle) Gate(name string) (enabled, listed bool) { return b.gates.get(name) }

// GateNames lists the version's feature gates in order.
func (b *Bundle) GateNames() []string { return b.gates.keys() }

func kindKey(apiVersion, kind string) string { return apiVersion + "/" + kind }
