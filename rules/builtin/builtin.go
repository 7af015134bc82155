// Package builtin holds the built-in rules as YAML, one folder for each API group, and reads a document only when asked.
// It imports little, so that it is ready long before the Kubernetes libraries are.
package builtin

import (
	"bytes"
	"embed"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

//go:embed */*.yaml
var files embed.FS

// Document is one document of a rule file.
type Document struct {
	File string
	// Header is the document's first key, and Names is its value or values.
	Header string
	Names  []string

	line, offset, size int
	// bodySize leaves out the examples.
	bodySize int

	parseOnce sync.Once
	root      *manifest.Node
}

// Documents lists every document, from the first line of each.
var Documents = sync.OnceValue(func() []*Document {
	var documents []*Document
	// Fresh memory costs a short run more than the reading does, so all files pass through one buffer.
	var buffer bytes.Buffer
	names, _ := fs.Glob(files, "*/*.yaml")
	for _, name := range names {
		buffer.Reset()
		file, _ := files.Open(name) // An embedded file opens and reads without fail.
		_, _ = buffer.ReadFrom(file)
		line, offset := 1, 0
		for text := range bytes.SplitAfterSeq(buffer.Bytes(), []byte(separator)) {
			documents = append(documents, newDocument(name, text, line, offset))
			line, offset = line+bytes.Count(text, []byte("\n")), offset+len(text)
		}
	}
	return documents
})

const (
	separator = "\n---\n"
	// folder is where messages say that the files are.
	folder = "builtin/"
)

func newDocument(file string, text []byte, line, offset int) *Document {
	d := &Document{File: folder + file, line: line, offset: offset, size: len(text)}
	if bytes.HasSuffix(text, []byte(separator)) {
		d.size -= len(separator) - len("\n")
	}
	d.bodySize = d.size
	if end := bytes.Index(text, []byte("\nexamples:")); end >= 0 {
		d.bodySize = end + len("\n")
	}
	for first := range bytes.Lines(text) {
		if first[0] != '#' && first[0] != '\n' {
			var names string
			d.Header, names, _ = strings.Cut(string(first), ": ")
			d.Names = strings.Split(strings.Trim(names, "[]\n"), ", ")
			break
		}
	}
	return d
}

// Body returns the document's text without its examples.
func (d *Document) Body() []byte { return d.read(d.bodySize) }

// Root returns the document without its examples, and keeps it.
func (d *Document) Root() *manifest.Node {
	d.parseOnce.Do(func() { d.root = d.parse(d.bodySize) })
	return d.root
}

// Whole returns the document with its examples.
func (d *Document) Whole() *manifest.Node { return d.parse(d.size) }

func (d *Document) read(size int) []byte {
	text := make([]byte, size)
	file, _ := files.Open(strings.TrimPrefix(d.File, folder))
	if at, ok := file.(io.ReaderAt); ok {
		_, _ = at.ReadAt(text, int64(d.offset)) // The range was measured on this file.
	}
	return text
}

func (d *Document) parse(size int) *manifest.Node {
	parsed := manifest.ReadAt(d.read(size), d.line)
	if err := parsed.Err(d.File); err != nil {
		panic(err) // The tests parse every document.
	}
	return parsed.Root
}
