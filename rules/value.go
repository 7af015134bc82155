package rules

import (
	"strconv"

	"github.com/kubevet/kubevet/internal/manifest"
)

// value is a node as the server holds it after decoding: typed, defaulted, and aware of its place.
type value struct {
	// node is the content. It is never nil: a field that is left out holds its zero value, or null.
	node *manifest.Node
	// source and key are the value and its key as written, or nil.
	source, key *manifest.Node
	parent      *value
	shape       *shape
	children    []*value
	childNames  nameSet
	// name is the field's name or the map key. A list item has an index instead.
	name     string
	keyValue *value
	// origin is the value that this one is a default copy of.
	origin *value
	index  int32
	state  state
}

// nameSet has one bit for each of some names. Names share bits, so it is certain only of a name that it lacks.
type nameSet uint64

func nameBit(name string) nameSet {
	if name == "" {
		return 1
	}
	return 1 << ((uint(len(name))*11 + uint(name[0])*3 + uint(name[len(name)-1])) % 64)
}

func (v *value) adopt(child *value) {
	v.children = append(v.children, child)
	v.childNames |= nameBit(child.name)
}

type state uint16

const (
	// unset: the server sees no value here.
	unset state = 1 << iota
	// hollow: an unset struct that is checked all the same, as the server's zero value is.
	hollow
	// opaque: nothing is known of the value, not even its type.
	opaque
	// faulty: the server would refuse it. doubted: it would be refused in what a controller makes.
	faulty
	doubted
	defaulted
	// detached: made for a field that is left out, and not among its parent's children.
	detached
	isKey
	isItem
	// valueless: a key that is written with nothing after it.
	valueless
	// strayed: an object with an unknown field, which may be what it seems to lack.
	strayed
	// secretKnown says that secretObject has been worked out.
	secretKnown
	secretObject
	// untyped and deferred are inherited: the built-in rules of types are off, or are in the embedded group.
	untyped
	deferred
)

var (
	nullNode        = &manifest.Node{}
	emptyMapNode    = &manifest.Node{Kind: manifest.Map}
	emptyListNode   = &manifest.Node{Kind: manifest.List}
	emptyStringNode = &manifest.Node{Kind: manifest.String}
	zeroNode        = &manifest.Node{Kind: manifest.Int, Text: "0"}
	falseNode       = &manifest.Node{Kind: manifest.Bool, Text: "false"}
)

func zeroOf(f form) *manifest.Node {
	switch f {
	case formStruct, formMap:
		return emptyMapNode
	case formList:
		return emptyListNode
	case formString:
		return emptyStringNode
	case formInteger, formNumber, formIntOrString, formQuantity:
		return zeroNode
	case formBoolean:
		return falseNode
	default:
		return nullNode
	}
}

func (v *value) is(s state) bool { return v.state&s != 0 }

// isSet tells whether the server sees a value. It is false for nil.
func (v *value) isSet() bool { return v != nil && !v.is(unset) }

// isChecked tells whether constraints look at the value.
func (v *value) isChecked() bool { return !v.is(unset) || v.is(hollow) }

func (v *value) isScalar() bool { return v.node.Kind < manifest.List }

// isObject tells whether the value has named fields, as opposed to the entries of a typed map.
func (v *value) isObject() bool { return v.node.Kind == manifest.Map && v.shape.form != formMap }

// text is a scalar as the server would print it. It is "" for nil.
func (v *value) text() string {
	if v == nil {
		return ""
	}
	return scalarText(v.node)
}

func scalarText(n *manifest.Node) string {
	switch n.Kind {
	case manifest.String:
		return n.Text
	case manifest.Int:
		return strconv.FormatInt(n.Int(), 10)
	case manifest.Float:
		return strconv.FormatFloat(n.Float(), 'f', -1, 64)
	case manifest.Bool:
		return strconv.FormatBool(n.Bool())
	default:
		return ""
	}
}

// holder is the object that has v as a field, or in a list or map that is its field.
func (v *value) holder() *value {
	for p := v.parent; p != nil; p = p.parent {
		if p.isObject() || p.parent == nil || p.is(detached) && p.shape.form != formMap && p.shape.form != formList {
			return p
		}
	}
	return v
}

// entry is the nearest map entry that v is, or is in. It is nil if there is none.
func (v *value) entry() *value {
	for e := v; e.parent != nil; e = e.parent {
		if form := e.parent.shape.form; !e.is(isItem) && (form == formMap || form == formAny) {
			return e
		}
	}
	return nil
}

// indexedFrom is the size from which a lookup or a comparison is worth a hash table.
const indexedFrom = 32

// child finds a field or map entry, set or not. It returns nil if v is nil or has none.
func (r *run) child(v *value, name string) *value {
	if v == nil || v.childNames&nameBit(name) == 0 {
		return nil
	}
	children := v.children
	if len(children) >= indexedFrom {
		index := r.childIndex(v)
		if found := index.byName[name]; found != nil {
			return found
		}
		children = children[index.covers:]
	}
	for _, c := range children {
		if c.name == name {
			return c
		}
	}
	return nil
}

// get follows field names down from v, and returns nil unless it ends at a set value.
func (r *run) get(v *value, names ...string) *value {
	for _, name := range names {
		v = r.child(v, name)
	}
	if !v.isSet() {
		return nil
	}
	return v
}

type childIndex struct {
	byName map[string]*value
	covers int
}

func (r *run) childIndex(v *value) *childIndex {
	index := r.indexes[v]
	if index == nil {
		index = &childIndex{byName: make(map[string]*value, len(v.children))}
		r.indexes[v] = index
	}
	for _, c := range v.children[index.covers:] {
		index.byName[c.name] = c
	}
	index.covers = len(v.children)
	return index
}

// slot gives a field or map entry, making an unset one where it is left out.
func (r *run) slot(parent *value, name string) *value {
	if c := r.child(parent, name); c != nil {
		return c
	}
	v := r.arena.newValue(parent, name)
	v.state |= unset | detached
	v.node, v.shape = nullNode, anyShape
	if f := parent.shape.fieldFor(name); f != nil {
		v.shape = r.engine.shapeAt(parent.shape, f)
		if parent.shape.native && parent.shape.form == formStruct && !f.schema.Pointer && parent.isChecked() {
			v.node = zeroOf(v.shape.form)
		}
	}
	return v
}

func (s *shape) fieldFor(name string) *field {
	if f := s.fields[name]; f != nil {
		return f
	}
	return s.element
}

// attach makes a detached value one of its parent's children.
func (v *value) attach() {
	for ; v.is(detached); v = v.parent {
		v.state &^= detached
		v.parent.adopt(v)
	}
}

// keyOf gives a map entry's key as a value of its own.
func (r *run) keyOf(entry *value) *value {
	if entry.is(isKey) {
		return entry
	}
	if entry.keyValue == nil {
		k := r.arena.newValue(entry.parent, entry.name)
		k.state |= isKey | entry.state&defaulted
		k.node, k.source, k.key, k.shape = entry.key, entry.key, entry.key, stringShape
		if entry.isUnwritten() {
			k.state |= valueless
		}
		if k.node == nil {
			k.node = &manifest.Node{Kind: manifest.String, Text: entry.name}
		}
		entry.keyValue = k
	}
	return entry.keyValue
}
