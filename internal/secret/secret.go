// Package secret knows which texts of a document are a Secret's values, or might be. A mistake in indentation puts a
// value anywhere, so in a Secret it spares only what is known to be harmless.
package secret

import (
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/prose"
)

// Set is the nodes of a tree that must not be shown.
type Set struct {
	nodes map[*manifest.Node]bool
	// texts holds the values, so that they are known wherever else they turn up.
	texts map[string]bool
	// holdsSettings marks the tree of an object that gives values to a build.
	holdsSettings bool
}

// Find searches a tree. With isSecret its root is taken for a Secret, whatever it calls itself.
func Find(root *manifest.Node, isSecret bool) *Set {
	s := &Set{nodes: map[*manifest.Node]bool{}, texts: map[string]bool{}, holdsSettings: HoldsSettings(root.Get("kind").Str())}
	if root != nil {
		s.search(root, isSecret)
	}
	return s
}

// IsEmpty says whether there is nothing to hide.
func (s *Set) IsEmpty() bool { return len(s.nodes) == 0 }

// Has says whether a node's text must not be shown.
func (s *Set) Has(n *manifest.Node) bool { return s.nodes[n] }

// HasText says whether a text is one of the values.
func (s *Set) HasText(text string) bool { return s.texts[text] }

// Nodes yields all that must not be shown.
func (s *Set) Nodes() iter.Seq[*manifest.Node] { return maps.Keys(s.nodes) }

// Texts yields the values.
func (s *Set) Texts() iter.Seq[string] { return maps.Keys(s.texts) }

// IsType tells whether a type's name, short or full, is that of a Secret.
func IsType(name string) bool { return name == "Secret" || strings.HasSuffix(name, ".Secret") }

// IsCiphertext tells a value as SOPS writes it.
func IsCiphertext(text string) bool { return strings.HasPrefix(text, "ENC[") }

// secretInText is for a text in lower case. Each expression starts with a word, which lets it skip through a long text.
var secretInText = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`kind[\\"']*\s*:[\s\\"']*\w*secret`), regexp.MustCompile(`stringdata[\\"']*\s*:`),
		regexp.MustCompile(`path[\\"']*\s*:[\s\\"']*/stringdata`), regexp.MustCompile(`secretgenerator`), regexp.MustCompile(`private key-`),
	}
})

// IsMentioned says whether a text seems to hold a Secret, as a manifest or a patch inside a string may.
func IsMentioned(text string) bool {
	has := func(hints ...string) bool {
		return slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(text, hint) })
	}
	if !has("ecret", "ECRET", "tringData", "PRIVATE") {
		return false
	}
	lower := strings.ToLower(text)
	return slices.ContainsFunc(secretInText(), func(mention *regexp.Regexp) bool { return mention.MatchString(lower) })
}

func (s *Set) search(n *manifest.Node, isSecret bool) {
	switch {
	case n.Kind == manifest.Map && (isSecret || looksLikeSecret(n)):
		s.searchSecret(n)
	case n.Kind == manifest.Map:
		s.searchMap(n)
	case n.Kind == manifest.List:
		for _, item := range n.Children {
			s.search(item, isSecret)
		}
	case isSecret, n.Kind == manifest.String && IsMentioned(n.Text):
		s.hide(n)
	}
}

func (s *Set) searchMap(n *manifest.Node) {
	kind := n.Get("kind").Str()
	for key, value := range n.Entries {
		switch name := key.Text; {
		case name == "configMapGenerator":
		case prose.Resembles(name, "secretGenerator"):
			s.searchGenerators(value)
		case kind == "SecretGenerator" && name != "metadata":
			s.searchGeneratorField(key, value)
		case name == "stringData", name == "literals" && kind != "ConfigMapGenerator":
			s.hideValues(value)
		case name == "patch" && n.Get("target", "kind").Str() == "Secret":
			s.hide(value)
		case name == "value" && strings.HasPrefix(n.Get("path").Str(), "/stringData"): // An operation of a JSON patch.
			s.hideValues(value)
		case s.holdsSettings && isSettingsField(name):
			s.searchSettings(value)
			s.search(value, false)
		default:
			s.search(value, name == "items" && prose.Resembles(kind, "SecretList"))
		}
	}
}

func (s *Set) searchSecret(n *manifest.Node) {
	for key, value := range n.Entries {
		switch key.Text {
		case "metadata":
			s.searchMetadata(value)
		case "apiVersion", "kind", "type", "immutable":
			s.hideUnlessName(value)
		default:
			s.hideEntry(key, value) // Also under a misspelt or misplaced key.
		}
	}
}

func (s *Set) searchMetadata(metadata *manifest.Node) {
	if metadata.Kind != manifest.Map {
		s.hide(metadata)
	}
	for key, value := range metadata.Entries {
		switch key.Text {
		case "name", "generateName", "namespace":
			s.hideUnlessName(value)
		case "labels", "annotations":
			s.searchLabels(value, key.Text == "labels")
		default:
			s.hideEntry(key, value)
		}
	}
}

// searchLabels spares a label whose key has a prefix, which no key of a Secret's data can have.
func (s *Set) searchLabels(labels *manifest.Node, mayShow bool) {
	if labels.Kind != manifest.Map {
		s.hide(labels)
	}
	for key, value := range labels.Entries {
		switch {
		case !isPlainKey(key, value):
			s.hideEntry(key, value)
		case value.Kind >= manifest.List:
			s.hide(value)
		case !mayShow || !strings.Contains(key.Text, "/"):
			s.nodes[value] = true // Its text is most likely the application's name, and need not be hidden elsewhere.
		}
	}
}

func (s *Set) searchGenerators(generators *manifest.Node) {
	if generators.Kind == manifest.List {
		for _, generator := range generators.Children {
			s.searchGenerators(generator)
		}
	} else if generators.Kind != manifest.Map {
		s.hide(generators)
	}
	for key, value := range generators.Entries {
		s.searchGeneratorField(key, value)
	}
}

func (s *Set) searchGeneratorField(key, value *manifest.Node) {
	switch key.Text {
	case "apiVersion", "kind", "name", "namespace", "type", "behavior":
		s.hideUnlessName(value)
	case "options":
		s.searchMetadata(value)
	case "envs", "files", "env":
		for _, path := range append([]*manifest.Node{value}, value.Items()...) {
			if (path != value || value.Kind != manifest.List) && !isPlainPath(path.Str()) {
				s.hide(path)
			}
		}
	default:
		s.hideEntry(key, value)
	}
}

func (s *Set) hideUnlessName(n *manifest.Node) {
	if n.Kind >= manifest.List || strings.ContainsAny(n.Text, " \n=") {
		s.hide(n)
	}
}

// hideValues spares the plain keys of a map.
func (s *Set) hideValues(n *manifest.Node) {
	if n.Kind != manifest.Map {
		s.hide(n)
	}
	for key, value := range n.Entries {
		if s.hide(value); !isPlainKey(key, value) {
			s.hide(key)
		}
	}
}

func (s *Set) hideEntry(key, value *manifest.Node) {
	if s.hideValues(value); !isPlainKey(key, value) && !slices.Contains([]string{"data", "stringData", "literals"}, key.Text) {
		s.hide(key)
	}
}

func (s *Set) hide(n *manifest.Node) {
	if s.nodes[n] && n.Kind >= manifest.List {
		return // An alias repeats it.
	}
	s.nodes[n] = true
	if n.Text != "" {
		s.texts[n.Text] = true
	}
	for _, child := range n.Children {
		s.hide(child)
	}
}

// looksLikeSecret errs towards yes for an object that has data and a kind that is missing or wrong.
func looksLikeSecret(object *manifest.Node) bool {
	apiVersion, kind := object.Get("apiVersion"), object.Get("kind")
	switch {
	case kind != nil && kind.Kind == manifest.Map: // The properties of a schema.
		return false
	case prose.Resembles(kind.Str(), "Secret"):
		return object.Get("name") == nil || object.Get("metadata") != nil || object.Get("data") != nil // Else a reference to one.
	case object.Get("data") == nil || kind.Str() == "ConfigMap":
		return false
	}
	isObject := apiVersion != nil || kind != nil || object.Get("metadata") != nil
	return isObject && (!strings.Contains(apiVersion.Str(), "/") || kind.Str() == "" || strings.HasSuffix(kind.Str(), "Secret"))
}
