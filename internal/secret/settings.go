package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

// HoldsSettings tells the kinds that give a chart its values or Flux its variables, any of which may end up in a Secret.
func HoldsSettings(kind string) bool {
	return slices.Contains([]string{"HelmRelease", "Kustomization", "Application", "ApplicationSet"}, kind)
}

func isSettingsField(name string) bool {
	return slices.Contains([]string{"values", "valuesObject", "valuesInline", "parameters", "substitute"}, name)
}

var credentialName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:pass(?:word|wd|phrase)?|secret|token|credentials?|(?:api|access|secret|private)[_-]?key)["']?\s*(?:[:=]|\z)`)
})

// NamesCredential tells a key such as DB_PASSWORD, or a text that has one.
func NamesCredential(text string) bool {
	lower := strings.ToLower(strings.ReplaceAll(text, "existingSecret", "")) // That is a Secret's name.
	has := func(hint string) bool { return strings.Contains(lower, hint) }
	return slices.ContainsFunc([]string{"pass", "secret", "token", "credential", "key"}, has) && credentialName().MatchString(lower)
}

// searchSettings goes by the names of keys, as only a build shows where a value ends up, and the build may fail.
func (s *Set) searchSettings(n *manifest.Node) {
	if n.Kind == manifest.String && strings.ContainsAny(n.Text, ":=") && NamesCredential(n.Text) { // Argo CD takes values as text.
		s.nodes[n] = true
	}
	for _, item := range n.Items() {
		s.searchSettings(item)
	}
	for key, value := range n.Entries {
		name := key.Text
		if name == "value" {
			name = n.Get("name").Str()
		}
		if value.Kind != manifest.Bool && value.Kind < manifest.List && NamesCredential(name) {
			s.hide(value)
		} else {
			s.searchSettings(value)
		}
	}
}
