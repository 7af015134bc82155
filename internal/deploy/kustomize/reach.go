package kustomize

import (
	"slices"
	"strings"
	"unicode"

	"github.com/kubevet/kubevet/internal/manifest"
)

// reach is what the steps of a tree can get at in a custom resource. A patch or a path leads to an entry only by naming
// its key, so it is enough to gather their words.
type reach struct {
	words map[string]bool
	// sources are the selectors of the objects that replacements copy values from.
	sources   []*manifest.Node
	hasImages bool
	// isUnknown means that some step works on values that it does not name.
	isUnknown bool
}

const (
	// identityFields are read in every object.
	identityFields = "apiVersion kind metadata items"
	// imageFields are the words of the paths at which kustomize looks for images in an object of any kind.
	imageFields = "spec jobTemplate template containers initContainers volumes image reference"
)

func (t *tree) noteReach() {
	t.reach.addWords(identityFields)
	for _, l := range t.layers {
		for _, s := range l.steps {
			t.reach.addStep(s)
		}
	}
	if t.reach.hasImages {
		t.reach.addWords(imageFields)
	}
}

func (r *reach) addStep(s *step) {
	r.hasImages = r.hasImages || s.field == "images" || s.written.Get("kind").Str() == "ImageTagTransformer"
	r.isUnknown = r.isUnknown || s.field == "crds" || s.field == "openapi" || anyCase(s.written.Get("options"), "allowKindChange") != nil
	if s.isReplacement() && anyCase(s.written, "source") != nil {
		r.sources = append(r.sources, anyCase(s.written, "source"))
	}
	if s.child == nil && len(s.texts) == 0 {
		r.addPaths(s.written)
	}
	for _, x := range s.texts {
		switch x.form {
		case mergePatch:
			r.addKeys(x.root)
		case jsonPatch:
			r.addOperations(x.root)
		default:
		}
	}
}

func (r *reach) addOperations(operations *manifest.Node) {
	for _, operation := range operations.Items() {
		path := operation.Get("path").Str()
		r.addWords(path)
		r.isUnknown = r.isUnknown || path == "/kind" || !slices.Contains([]string{"add", "remove", "replace"}, operation.Get("op").Str())
	}
}

func (r *reach) addKeys(patch *manifest.Node) {
	for key := range patch.Entries {
		r.addWords(firstWord(key.Text))
	}
	for _, child := range patch.Children {
		r.addKeys(child)
	}
}

// addPaths takes each text of a setting for a path.
func (r *reach) addPaths(setting *manifest.Node) {
	if setting == nil {
		return
	}
	r.addWords(setting.Text)
	for _, child := range setting.Children {
		r.addPaths(child)
	}
}

func (r *reach) addWords(text string) {
	if r.words == nil {
		r.words = map[string]bool{}
	}
	for word := range strings.FieldsFuncSeq(text, endsWord) {
		r.words[word] = true
	}
}

// names goes by a key's first word, which is the same however a path escapes the rest.
func (r *reach) names(key string) bool {
	word := firstWord(key)
	return word == "" || r.words[word]
}

// mayCopyFrom tells a kind whose values may end up in a built-in object, where kustomize knows more paths.
func (r *reach) mayCopyFrom(kind string) bool {
	return slices.ContainsFunc(r.sources, func(source *manifest.Node) bool { return maySelect(source, Map(Text("kind"), Text(kind))) })
}

func firstWord(key string) string {
	if end := strings.IndexFunc(key, endsWord); end >= 0 {
		return key[:end]
	}
	return key
}

func endsWord(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
