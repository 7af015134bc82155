package kustomize

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// candidate is a written scalar that has some of the content of a built one.
type candidate struct {
	at diag.Place
	// text is its content, and key the name that it is written under.
	text, key string
	// file holds it in the private copy, and is nil for a kustomization.
	file *file
	// isCopied marks a value of another object.
	isCopied bool
}

// mayGive tells whether a value could have come from the candidate. A replacement can copy part of its source.
func (c candidate) mayGive(value string) bool {
	return c.text != "" && value != "" && (strings.Contains(value, c.text) || c.isCopied && strings.Contains(c.text, value))
}

// selectingFields say which objects or fields a setting is for, and supply no value.
var selectingFields = []string{
	"apiVersion", "kind", "name", "path", "target", "targets", "source", "objref", "fieldref", "fields", "fieldSpecs", "files", "envs", "literals",
}

// search finds a value that no text has at its place among the settings that work on the object, and among the values
// that they copy from other objects. Where there is a doubt, a probe decides.
func (q question) search() manifest.Origin {
	wanted := q.value
	if q.isKey {
		if origin, isFound := q.searchFor(q.key); isFound {
			return origin
		}
	}
	if len(wanted.Children) > 0 {
		return q.Trace(wanted.Children[0])
	}
	if origin, isFound := q.searchFor(wanted); isFound {
		return origin
	}
	return q.nearest()
}

func (q question) searchFor(wanted *manifest.Node) (origin manifest.Origin, isFound bool) {
	isKey := wanted == q.key
	candidates := slices.Concat(q.settings(isKey), q.copySources(isKey))
	candidates = slices.DeleteFunc(candidates, func(c candidate) bool { return c.text != wanted.Text && (isKey || !c.mayGive(wanted.Text)) })
	distance := func(c candidate) int { return max(len(c.text)-len(wanted.Text), len(wanted.Text)-len(c.text)) }
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(distance(a), distance(b)) })
	if len(candidates) > 0 && distance(candidates[0]) == 0 && (len(candidates) == 1 || distance(candidates[1]) > 0) {
		return manifest.Origin{At: candidates[0].at}, true
	}
	parts := q.confirm(candidates, wanted)
	if len(parts) > 0 && parts[0].text == wanted.Text {
		return manifest.Origin{At: parts[0].at}, true
	}
	if isKey {
		return origin, false
	}
	return q.compose(parts)
}

// compose gives the origin of a value that is made of parts, as a name with a prefix is. The text to change is a part
// that has a character which no name allows, or else the value as it was first written.
func (q question) compose(parts []candidate) (origin manifest.Origin, isFound bool) {
	for _, m := range slices.Backward(q.matches) {
		if m.isComplete && !m.isUncertain && isScalar(m.node) && m.node.Text != "" && strings.Contains(q.value.Text, m.node.Text) {
			parts = slices.Insert(parts, 0, candidate{at: m.node, text: m.node.Text})
			break
		}
	}
	if len(parts) == 0 {
		return origin, false
	}
	const ordinary = "abcdefghijklmnopqrstuvwxyz0123456789-./:@"
	odd := max(slices.IndexFunc(parts, func(c candidate) bool { return strings.Trim(c.text, ordinary) != "" }), 0)
	origin.At = parts[odd].at
	for _, part := range slices.Delete(parts, odd, odd+1) {
		origin.Related = append(origin.Related, diag.Related{At: part.at, Message: "part of the value comes from here"})
	}
	return origin, true
}

// overridingSetting finds a setting that gives a field the value that it has already, as a namespace often does.
func (q question) overridingSetting() diag.Place {
	if q.key == nil || q.isKey || !isScalar(q.value) || q.isIdentity() && q.key.Text != "namespace" {
		return nil
	}
	for _, c := range q.settings(false) {
		if c.key == q.key.Text && c.text == q.value.Text && q.probe(c, q.value) == confirmed {
			return c.at
		}
	}
	return nil
}

// settings lists the values, or the keys, in the settings that work on the object, with the last applied first.
func (q question) settings(areKeys bool) []candidate {
	var found []candidate
	for _, l := range q.home().chain() {
		for _, s := range l.steps {
			list := candidateList{areKeys: areKeys, skipped: selectingFields, found: found}
			switch {
			case s.isDropped, s.child != nil, len(s.texts) > 0 && (s.texts[0].form != generator || !slices.Contains(q.made, s.texts[0])):
			case s.file != nil:
				list.file = s.file
				list.add(s.field, List(s.file.roots...))
			default:
				list.add(s.field, s.value)
			}
			found = list.found
		}
	}
	slices.Reverse(found)
	return found
}

// copySources lists the values, or the keys, that a replacement or a var may have copied into the object.
func (q question) copySources(areKeys bool) []candidate {
	var paths []string
	for _, l := range q.home().chain() {
		paths = append(paths, l.copiedPaths()...)
	}
	if len(paths) == 0 {
		return nil
	}
	list := candidateList{areKeys: areKeys, isCopied: true}
	for _, x := range slices.Backward(q.texts) {
		if list.file = x.file; x.form != generator {
			list.add("", x.root)
		} else if !areKeys {
			list.add("name", cmp.Or(x.name(), List()))
			for _, p := range x.pairs {
				list.found = append(list.found, candidate{at: p.at, text: p.value, key: p.key, file: x.step.file, isCopied: true})
			}
		}
	}
	return slices.DeleteFunc(list.found, func(c candidate) bool {
		isNamed := func(path string) bool {
			return strings.HasSuffix(strings.TrimRight(path, ".0123456789]"), strings.TrimRight(c.key, "0123456789"))
		}
		return c.key != q.key.Str() && c.key != "value" && !slices.ContainsFunc(paths, isNamed)
	})
}

func (l *layer) findCopiedPaths() []string {
	var paths []string
	for _, s := range l.steps {
		if s.isReplacement() || s.field == "vars" {
			paths = append(paths, cmp.Or(s.written.Get("source", "fieldPath").Str(), s.written.Get("fieldref", "fieldPath").Str(), "metadata.name"))
		}
	}
	return paths
}

func (l *layer) copiesValues() bool { return len(l.copiedPaths()) > 0 }

// candidateList gathers the scalars of some values.
type candidateList struct {
	areKeys, isCopied bool
	skipped           []string
	file              *file
	found             []candidate
}

func (l *candidateList) add(name string, n *manifest.Node) {
	if isScalar(n) && !l.areKeys {
		l.take(name, n)
	}
	for _, item := range n.Items() {
		l.add(name, item)
	}
	// In these maps the keys are the user's own.
	isFree := slices.Contains([]string{"pairs", "annotations", "commonAnnotations"}, name) || name == "labels" && n.Get("pairs") == nil
	for key, value := range n.Entries {
		if l.areKeys && (isFree || l.isCopied) {
			l.take(key.Text, key)
		}
		if isFree || !slices.Contains(l.skipped, key.Text) {
			l.add(key.Text, value)
		}
	}
}

func (l *candidateList) take(name string, n *manifest.Node) {
	if n.Source != nil {
		l.found = append(l.found, candidate{at: n, text: n.Text, key: name, file: l.file, isCopied: l.isCopied})
	}
}
