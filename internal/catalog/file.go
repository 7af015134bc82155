package catalog

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/schemas"
)

// maxFileBytes bounds a file of schemas, which may hold many documents.
const maxFileBytes = 256 << 20

// file is a file that --schema leads to. It may hold CRDs, a bundle, an OpenAPI document or a JSON Schema.
type file struct {
	path string
	// binding is what its name says, should it be a JSON Schema.
	binding binding
	// named marks a file that the user pointed at, so that it is a mistake if it holds no schema.
	named bool
	read  func() ([]byte, error)
	// head is the start of its text.
	head func() []byte
	lazy
}

func newFile(path string, b binding) *file {
	f := &file{path: path, binding: b, read: func() ([]byte, error) { return readFile(path, maxFileBytes) }}
	f.head = sync.OnceValue(func() []byte {
		const enough = 2048 // To get past a licence header.
		head, _ := readFile(path, enough) // Reading it whole will report the error.
		return manifest.Text(head)
	})
	f.lazy = later(f.documents)
	return f
}

func namedFile(path string, info fs.FileInfo) *file {
	f := newFile(path, bindingOfName(filepath.Base(path)))
	f.named = true
	if !info.Mode().IsRegular() { // A pipe can be read only once.
		f.head = func() []byte { return nil }
	}
	return f
}

func streamFile(name string, r io.Reader) *file {
	f := newFile(name, binding{anyPart, anyPart})
	f.named = true
	f.read = func() ([]byte, error) { return io.ReadAll(io.LimitReader(r, maxFileBytes+1)) }
	return f
}

// readFile reads no more than limit bytes, and one over so that the caller can tell.
func readFile(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // It was only read.
	var data bytes.Buffer
	if info, err := f.Stat(); err == nil {
		data.Grow(int(min(info.Size(), limit)) + bytes.MinRead + 1)
	}
	_, err = data.ReadFrom(io.LimitReader(f, limit+1))
	return data.Bytes(), err
}

func (f *file) find(q query) []provider {
	if q.builtin && startsLikeObject(f.head()) {
		return nil
	}
	return f.all()
}

func (f *file) all() []provider { return []provider{f} }

func (f *file) fits(q query) bool { return slices.Contains(q.bindings(), f.binding) }

// documents reads the file and cuts it up, and leaves each part unparsed until a query may need it.
func (f *file) documents() []provider {
	data, err := f.read()
	if err == nil && len(data) > maxFileBytes {
		err = errors.New("the file is larger than 256 MiB")
	}
	if err != nil {
		return []provider{unreadable(f.path, err)}
	}
	text := manifest.Text(data)
	switch {
	case startsLikeBundle(text) && (f.named || filepath.Ext(f.path) == ".json" && bytes.Contains(text, []byte(`"kinds"`))):
		return []provider{guarded{later(func() []provider { return f.bundle(schemas.Decode(text)) }), f.orUnusable(text, kindsNamed(text))}}
	case isOpenAPI(text):
		return []provider{guarded{later(func() []provider { return f.openAPI(data) }), f.orUnusable(text, kindsNamed(text))}}
	case f.named && !startsLikeObject(text) || f.named && !bytes.Contains(text, []byte(crdKind)):
		return f.parseAll(data)
	}
	var parts []provider
	for piece := range manifest.Split(data) {
		parts = append(parts, guarded{later(func() []provider { return f.parse(piece) }), f.guard(piece.Text)})
	}
	return parts
}

// orUnusable widens a guard for a named file that is cut short or has no kinds, so that the user hears of it.
func (f *file) orUnusable(text []byte, mayDefine func(query) bool) func(query) bool {
	trimmed := bytes.TrimSpace(text)
	unusable := f.named && (trimmed[0] == '{' && !bytes.HasSuffix(trimmed, []byte("}")) || !bytes.Contains(text, []byte("kind")))
	return func(q query) bool { return unusable || mayDefine(q) }
}

func (f *file) guard(text []byte) func(query) bool {
	if bytes.Contains(text, []byte(crdKind)) && (startsLikeObject(text) || firstKey(text) == "items") {
		return crdGuard(text)
	}
	return func(q query) bool {
		if q.builtin && bytes.Contains(text, []byte(kindExtension)) {
			return false // Converted from the server's OpenAPI, which the bundles state more exactly.
		}
		return f.fits(q) && !startsLikeObject(text) || bytes.Contains(text, []byte(q.kind)) && bytes.Contains(text, []byte("properties"))
	}
}

func crdGuard(text []byte) func(query) bool {
	named := kindsNamed(text)
	return func(q query) bool {
		group, _ := q.groupVersion()
		return !q.builtin && named(q) && bytes.Contains(text, []byte(group))
	}
}

// parseAll is for a named file that nothing is known about.
func (f *file) parseAll(data []byte) []provider {
	var found []provider
	for piece := range manifest.Split(data) {
		found = append(found, f.parse(piece)...)
	}
	if found == nil {
		return []provider{broken{manifest.Errorf(f.path, nil, "it holds no CRD, OpenAPI document, JSON Schema or bundle")}}
	}
	return found
}

func (f *file) parse(piece manifest.Piece) []provider {
	d := piece.Parse()
	switch {
	case d.Root == nil && d.Problems != nil:
		return []provider{broken{d.Err(f.path)}}
	case isJSONSchema(d.Root):
		return []provider{&plainFile{file: f, declared: declaredBindings(d.Root), schema: localSchema(f.path, d.Root)}}
	}
	return providers(crdsIn(f.path, d.Root, !f.named && isStubLikely(d.Root)))
}

// isStubLikely tells a kustomize patch that repeats a CRD's names from a hand-written CRD that leaves out what kubevet does not need.
func isStubLikely(root *manifest.Node) bool {
	return root.Get("items") == nil && !slices.ContainsFunc(root.Get("spec", "versions").Items(), func(version *manifest.Node) bool {
		return version.Get("schema") != nil && version.Get("served") != nil
	})
}

func (f *file) openAPI(data []byte) []provider {
	text := manifest.Text(data)
	if !bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		root, err := manifest.ReadSettings(f.path, data)
		if err != nil {
			return []provider{broken{err}}
		}
		text, _ = root.MarshalJSON() // A tree always encodes.
	}
	bundle, err := schemas.FromOpenAPI(text)
	if errors.Is(err, schemas.ErrNoKinds) && !f.named { // A server also publishes documents for its discovery paths.
		return nil
	}
	return f.bundle(bundle, err)
}

func (f *file) bundle(bundle *schemas.Bundle, err error) []provider {
	if err != nil {
		return []provider{unreadable(f.path, err)}
	}
	return []provider{located{bundle, place{file: f.path}}}
}
