package classify

import (
	"regexp"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

// Header is what a document says of itself at its top level.
type Header struct {
	APIVersion, Kind                    string
	HasAPIVersion, HasKind, HasMetadata bool
}

// HeaderOf reads a parsed document's header.
func HeaderOf(root *manifest.Node) Header {
	apiVersion, kind := root.Get("apiVersion"), root.Get("kind")
	return Header{
		APIVersion: apiVersion.Str(), HasAPIVersion: apiVersion.Str() != "",
		Kind: kind.Str(), HasKind: kind.Str() != "",
		HasMetadata: root.Get("metadata") != nil,
	}
}

var headerField = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)(?:^(?:--- +)?([ \t]*)|[{,][ \t]*)["']?(apiVersion|kind|metadata)["']?[ \t]*:[ \t]*["']?([\w./-]*)`)
})

// GuessHeader reads the header of a document that does not parse: of each field, the one that is indented least.
func GuessHeader(text []byte) Header {
	const deepestTopLevel = 4 // JSON is indented by up to this much; a manifest inside another file is deeper.
	var header Header
	least := map[string]int{}
	for _, match := range headerField().FindAllSubmatch(text, 1000) {
		indent, field, value := len(match[1]), string(match[2]), string(match[3])
		if before, seen := least[field]; seen && before <= indent || indent > deepestTopLevel {
			continue
		}
		least[field] = indent
		switch field {
		case "apiVersion":
			header.APIVersion, header.HasAPIVersion = value, true
		case "kind":
			header.Kind, header.HasKind = value, true
		default:
			header.HasMetadata = true
		}
	}
	return header
}
