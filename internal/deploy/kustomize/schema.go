package kustomize

import (
	"strings"

	"github.com/kubevet/kubevet/internal/manifest"
)

// addConfiguration adds an entry of configurations or crds.
func (l *layer) addConfiguration(field string, entry *manifest.Node) {
	s := l.open(l.named(entry, Config), someEdits)
	if !l.parses(s, settingsDialect, someEdits) {
		return
	}
	if field == "crds" && len(s.roots()) > 0 && l.refusesCycle(s.roots()[0], propertyReferences) {
		return
	}
	l.reach.addPaths(List(s.roots()...))
	l.add(field, l.addFile(manifest.Text(s.data)).path(), entry)
}

// addSchema adds the field openapi.
func (l *layer) addSchema() {
	key, value := l.Root.Entry("openapi")
	if value == nil {
		return
	}
	if path := value.Get("path"); path != nil {
		s := l.open(l.named(path, Config), someEdits)
		if !l.parses(s, settingsDialect, someEdits) || len(s.roots()) > 0 && l.refusesCycle(s.roots()[0].Get("definitions"), ownReference) {
			return
		}
		value = with(value, "path", l.addFile(manifest.Text(s.data)).path())
	}
	l.needs.ownSchema = true
	l.add("openapi", value, key)
}

func ownReference(definition *manifest.Node) []*manifest.Node {
	return []*manifest.Node{definition.Get("$ref")}
}

func propertyReferences(definition *manifest.Node) []*manifest.Node {
	var references []*manifest.Node
	for key, schema := range definition.Entries {
		if strings.EqualFold(key.Text, "schema") {
			for _, property := range schema.Get("properties").Entries {
				references = append(references, property.Get("$ref"))
			}
		}
	}
	return references
}

// refusesCycle reports definitions whose references lead back to themselves, which kustomize would follow for ever.
func (l *layer) refusesCycle(definitions *manifest.Node, references func(*manifest.Node) []*manifest.Node) bool {
	byName, isOpen := map[string]*manifest.Node{}, map[*manifest.Node]bool{}
	for name, definition := range definitions.Entries {
		byName[name.Text] = definition
	}
	var hasCycle func(definition *manifest.Node) bool
	hasCycle = func(definition *manifest.Node) bool {
		if open, isSeen := isOpen[definition]; isSeen {
			return open
		}
		isOpen[definition] = true
		for _, reference := range references(definition) {
			if next := byName[strings.TrimPrefix(reference.Str(), "#/definitions/")]; reference != nil && next != nil && hasCycle(next) {
				return true
			}
		}
		isOpen[definition] = false
		return false
	}
	for name, definition := range definitions.Entries {
		if hasCycle(definition) {
			l.skip(someEdits, fault(ruleCycle, name, "the references from this definition go round in a circle, which kustomize would follow for ever", ""))
			return true
		}
	}
	return false
}
