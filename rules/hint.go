package rules

import (
	"slices"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/schemas"
)

// Hint is what the built-in rules always ask of one value, as far as an editor can use it.
type Hint struct {
	// Path leads from the type to the value by field names, with EachItem for a list's items or a map's values.
	Path     []string
	Enum     []*manifest.Node
	Formats  []string
	Default  *manifest.Node
	Required bool
}

// EachItem is a step of a Hint's path.
const EachItem = "[]"

// TypeHints returns the hints of a built-in type.
func (e *Engine) TypeHints(name string) []Hint { return e.hintsOf(e.set.builtin.byType[name]) }

// KindHints returns the hints of a built-in kind, besides those of its type.
func (e *Engine) KindHints(kind schemas.Kind) []Hint {
	name := kind.Kind
	if group := schemas.Group(kind.APIVersion); group != "" {
		name = group + "/" + name
	}
	return e.hintsOf(e.set.builtin.byKind[name])
}

func (e *Engine) hintsOf(documents []*document) []Hint {
	h := hinter{engine: e}
	for _, d := range documents {
		h.collect(d.body(), nil, nil)
	}
	return h.hints
}

type hinter struct {
	engine *Engine
	hints  []Hint
}

// collect reads a constraint at a path. using holds the definitions that it is inside.
func (h *hinter) collect(node *manifest.Node, at, using []string) {
	for _, item := range node.Items() {
		h.collect(item, at, using)
	}
	if node.Kind != manifest.Map || !h.alwaysAnError(node) {
		return
	}
	hint := Hint{Path: at, Enum: node.Get("enum").Items(), Default: node.Get("default")}
	if required := node.Get("required"); required != nil {
		hint.Required = required.Bool() && hint.Default == nil && node.Get("defaultFrom") == nil
	}
	for _, name := range namesIn(node.Get("format")) {
		hint.Formats = append(hint.Formats, name.Text)
	}
	if hint.Enum != nil || hint.Formats != nil || hint.Default != nil || hint.Required {
		h.hints = append(h.hints, hint)
	}
	if format := node.Get("nameFormat"); format != nil {
		h.hints = append(h.hints, Hint{Path: slices.Concat(at, []string{"metadata", "name"}), Formats: []string{format.Text}})
	}
	for _, inner := range node.Get("rules").Items() {
		h.collect(inner, at, using)
	}
	for _, name := range namesIn(node.Get("use")) {
		if !slices.Contains(using, name.Text) {
			h.collect(h.engine.set.definition(name.Text).body(), at, append(slices.Clip(using), name.Text))
		}
	}
	for key, inner := range node.Get("fields").Entries {
		for _, below := range plainPaths(at, key.Text) {
			h.collect(inner, below, using)
		}
	}
}

func namesIn(node *manifest.Node) []*manifest.Node {
	if node == nil {
		return nil
	}
	return oneOrMany(node)
}

func (h *hinter) alwaysAnError(node *manifest.Node) bool {
	for _, word := range []string{"when", "unless", "severity", "embedded"} {
		if node.Get(word) != nil {
			return false
		}
	}
	guards, c := &constraint{}, &compiler{compilation: &compilation{set: h.engine.set, document: &document{}}}
	for key, arg := range node.Entries {
		if slices.Contains(guardWords, key.Text) {
			c.guard(guards, key.Text, arg)
		}
	}
	return guards.inForce(h.engine)
}

// plainPaths spells a path out from a prefix. It returns none for one that picks among items or leaves the value.
func plainPaths(prefix []string, text string) [][]string {
	p, err := parsePath(text)
	if err != nil || p.origin != fromScope && p.origin != fromCurrent {
		return nil
	}
	paths := [][]string{prefix}
	for _, step := range p.steps {
		names := step.names
		if step.kind == stepEach {
			names = []string{EachItem}
		} else if step.kind != stepField {
			return nil
		}
		var longer [][]string
		for _, path := range paths {
			for _, name := range names {
				longer = append(longer, append(slices.Clip(path), name))
			}
		}
		paths = longer
	}
	return paths
}
