package catalog

import (
	"path/filepath"
	"strings"
	"unicode"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/schemas"
)

// binding is the kinds that a JSON Schema is for. A file's name gives a kind only in lower case,
// and may give part of the group or no apiVersion at all; anyPart stands for what it leaves out.
type binding struct{ apiVersion, kind string }

const anyPart = "*"

// namesNoKind tells the binding of a file such as schema.json or my-rules.json.
func (b binding) namesNoKind() bool {
	notInKind := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return b.apiVersion == anyPart && (b.kind == "schema" || strings.ContainsFunc(b.kind, notInKind) || !strings.ContainsFunc(b.kind, unicode.IsLetter))
}

// bindings lists those that fit a query, the most exact first.
func (q query) bindings() []binding {
	group, version := q.group(), q.version()
	label, _, _ := strings.Cut(group, ".")
	kind := strings.ToLower(q.kind)
	all := []binding{{q.apiVersion, q.kind}, {q.apiVersion, kind}, {label + "/" + version, kind}, {anyPart, q.kind}, {anyPart, kind}}
	if q.builtin { // service_v1.json is Knative's Service, converted from its CRD.
		return all
	}
	return append(all, binding{anyPart + "/" + version, kind}, binding{version, kind})
}

// bindingOfName reads the layouts in use: group/kind_version.json, kind_version.json,
// kind-group-version.json, kind-version.json and kind.json. path is relative to the folder given.
func bindingOfName(path string) binding {
	name := strings.ToLower(filepath.Base(path))
	name = strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".schema")
	if kind, version, _ := strings.Cut(name, "_"); isVersion(version) {
		if group := filepath.Base(filepath.Dir(path)); len(group) > 1 && strings.Contains(group, ".") && !isVersion(group[:2]) {
			return binding{group + "/" + version, kind}
		}
		return binding{anyPart + "/" + version, kind}
	}
	kind, suffix, _ := strings.Cut(name, "-")
	if apiVersion, ok := apiVersionOfSuffix(suffix); ok {
		return binding{apiVersion, kind}
	}
	return binding{anyPart, name}
}

// apiVersionOfSuffix reads "v1" or "cert-manager-v1".
func apiVersionOfSuffix(suffix string) (apiVersion string, ok bool) {
	last := strings.LastIndexByte(suffix, '-')
	if last < 0 {
		return suffix, isVersion(suffix)
	}
	return suffix[:last] + "/" + suffix[last+1:], isVersion(suffix[last+1:])
}

func isVersion(text string) bool {
	return len(text) > 1 && text[0] == 'v' && '0' <= text[1] && text[1] <= '9' && !strings.ContainsAny(text, "._-")
}

const kindExtension = "x-kubernetes-group-version-kind"

// declaredBindings returns the kinds that a JSON Schema itself says that it is for.
func declaredBindings(schema *manifest.Node) []binding {
	var declared []binding
	for _, gvk := range schema.Get(kindExtension).Items() {
		apiVersion := schemas.APIVersion(gvk.Get("group").Str(), gvk.Get("version").Str())
		declared = append(declared, binding{apiVersion, gvk.Get("kind").Str()})
	}
	if declared != nil {
		return declared
	}
	apiVersions := allowedStrings(schema.Get("properties", "apiVersion"))
	if apiVersions == nil {
		apiVersions = []string{anyPart}
	}
	for _, kind := range allowedStrings(schema.Get("properties", "kind")) {
		for _, apiVersion := range apiVersions {
			declared = append(declared, binding{apiVersion, kind})
		}
	}
	return declared
}

func allowedStrings(schema *manifest.Node) []string {
	var allowed []string
	for _, value := range append([]*manifest.Node{schema.Get("const")}, schema.Get("enum").Items()...) {
		if value.Str() != "" {
			allowed = append(allowed, value.Text)
		}
	}
	return allowed
}
