package kustomize

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/manifest"
)

// A mark is a key that kustomize carries from a text into each object that the text goes into.
const (
	// markPrefix starts the marks at the top of an object.
	markPrefix = "kubevet-mark-"
	// annotationMarkPrefix starts those of generators. kustomize keeps annotations of this domain through a JSON patch.
	annotationMarkPrefix = "internal.config.kubernetes.io/" + markPrefix
)

// form is how a text goes into an object.
type form int

const (
	wholeObject form = iota
	generator
	mergePatch
	jsonPatch
)

// text is one document that goes into objects. Texts are numbered in the order in which they are applied.
type text struct {
	index int
	form  form
	root  *manifest.Node
	step  *step
	// file holds the text in the private copy, and is nil for a text that stands in a kustomization.
	file *file
	// pairs are what a generator reads.
	pairs []pair
	// rendered is set for an object of a chart.
	rendered *deploy.Built
	// isPartial marks a generator that lacks one of its files.
	isPartial bool
}

func (x *text) makesObject() bool { return x.form <= generator }

func (s *step) addsObjects() bool {
	return s.field == "resources" || len(s.texts) > 0 && s.texts[0].makesObject()
}

// name is that of the object which the text makes or patches.
func (x *text) name() *manifest.Node {
	if name := x.root.Get("name"); name != nil && x.form == generator {
		return name
	}
	return x.root.Get("metadata", "name")
}

// kind is that of the object which the text makes or patches.
func (x *text) kind() string {
	switch kind := x.root.Get("kind").Str(); {
	case x.form != generator:
		return kind
	case kind == "SecretGenerator" || x.step.field == "secretGenerator":
		return "Secret"
	}
	return "ConfigMap"
}

// mark registers a text, and returns its number.
func (s *step) mark(x *text) string {
	t := s.layer.tree
	x.index, x.step = len(t.texts), s
	s.texts, t.texts = append(s.texts, x), append(t.texts, x)
	if x.makesObject() {
		t.size.objects++
	} else {
		t.size.patches++
	}
	return strconv.Itoa(x.index)
}

// markedBy returns the text that a key marks, or nil.
func (t *tree) markedBy(key, prefix string) *text {
	if i, isMark := numberAfter(prefix, key); isMark && i < len(t.texts) {
		return t.texts[i]
	}
	return nil
}

// markedFile makes a file of documents, with a mark in each object and otherwise as they are written.
func (s *step) markedFile(as form, documents ...*manifest.Document) *file {
	f := s.layer.addFile(nil)
	for _, d := range documents {
		objects := objectsIn(d.Root)
		marks := make([]string, len(objects))
		for i, object := range objects {
			marks[i] = markPrefix + s.mark(&text{form: as, root: object, file: f})
		}
		f.roots = append(f.roots, objects...)
		if len(objects) == 0 {
			continue
		}
		p := part{content: marked(d, objects, marks), mark: marks[0]}
		if objects[0] == d.Root && len(d.Problems)+len(d.Warnings) == 0 {
			p.object = d.Root
		}
		if f.content = append(f.content, p.content...); as == wholeObject {
			f.parts = append(f.parts, p)
		}
	}
	s.layer.size.bytes += len(f.content)
	return f
}

// marked puts each mark before the kind of its object. Where the text does not allow that, or has a fault that is
// reported already, it is written anew.
func marked(d *manifest.Document, objects []*manifest.Node, marks []string) (content []byte) {
	isFaulty := slices.ContainsFunc(d.Problems, isFaultForObjects)
	if isFaulty || slices.ContainsFunc(objects, func(object *manifest.Node) bool { return !hasRoomForMark(object) }) {
		for i, object := range objects {
			if object.Kind == manifest.Map && len(object.Children) > 0 {
				object = with(object, marks[i], unquoted("0"))
			}
			content = append(content, emit(nil, object)...)
		}
		return content
	}
	if content = make([]byte, 0, len(d.Text)+64); !bytes.HasPrefix(d.Text, []byte("---")) {
		content = append(content, "\n---\n"...)
	}
	done := 0
	for i, object := range objects {
		key, separator := keyIn(object, "kind"), ", "
		if object.Style != manifest.Flow {
			separator = "\n" + strings.Repeat(" ", int(key.Column)-1)
		}
		at := d.Index(int(key.Line), int(key.Column))
		content = append(append(content, d.Text[done:at]...), marks[i]+": 0"+separator...)
		done = at
	}
	return append(content, d.Text[done:]...)
}

func hasRoomForMark(object *manifest.Node) bool {
	key, _ := object.Entry("kind")
	if key == nil || key.Shared || key.Column <= 0 {
		return false
	}
	d := key.Source
	before := d.Text[:d.Index(int(key.Line), int(key.Column))]
	if object.Style == manifest.Flow {
		return !bytes.HasSuffix(bytes.TrimRight(before, " "), []byte("?"))
	}
	return len(bytes.Trim(before[d.Index(int(key.Line), 1):], " -")) == 0
}
