package rules

import (
	"bytes"
	"embed"
	"io/fs"
	slashpath "path"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

//go:embed builtin packs
var shipped embed.FS

// builtinSet indexes the built-in documents by their first key. None is parsed until a value needs it.
var builtinSet = sync.OnceValue(func() *Set {
	s := newSet(nil)
	files, _ := fs.Glob(shipped, "builtin/*/*.yaml")
	for _, file := range files {
		data, _ := shipped.ReadFile(file)
		line := 1
		for text := range bytes.SplitAfterSeq(data, []byte("\n---\n")) {
			s.add(builtinDocument(s, file, withoutSeparator(text), line))
			line += bytes.Count(text, []byte("\n"))
		}
	}
	return s
})

// withoutSeparator keeps the hyphens that end a last line, as in PEM.
func withoutSeparator(text []byte) []byte {
	if bytes.HasSuffix(text, []byte("\n---\n")) {
		return text[:len(text)-len("---\n")]
	}
	return text
}

func builtinDocument(s *Set, file string, text []byte, line int) *document {
	d := &document{set: s, file: file}
	for first := range bytes.Lines(text) {
		if first[0] != '#' && first[0] != '\n' {
			word, names, _ := strings.Cut(string(first), ":")
			d.read(word, strings.FieldsFunc(names, func(r rune) bool { return strings.ContainsRune("[], \"\n", r) }))
			break
		}
	}
	parse := func(text []byte) *manifest.Node {
		parsed := manifest.ReadAt(text, line)
		if err := parsed.Err(file); err != nil {
			panic(err) // The tests parse every built-in document.
		}
		return parsed.Root
	}
	d.whole = func() *manifest.Node { return parse(text) }
	d.root = sync.OnceValue(func() *manifest.Node {
		if end := bytes.Index(text, []byte("\nexamples:")); end >= 0 {
			return parse(text[:end+1])
		}
		return parse(text)
	})
	d.compileOnDemand()
	return d
}

// Pack returns a shipped set of rules that is off unless asked for by name.
func Pack(name string) (Source, bool) {
	data, err := shipped.ReadFile("packs/" + name + ".yaml")
	return Source{Name: name, Data: data}, err == nil
}

// Packs lists the names of the shipped packs.
func Packs() []string {
	files, _ := fs.Glob(shipped, "packs/*.yaml")
	for i, file := range files {
		files[i] = strings.TrimSuffix(slashpath.Base(file), ".yaml")
	}
	return files
}
