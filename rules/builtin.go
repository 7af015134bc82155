package rules

import (
	"embed"
	"io/fs"
	slashpath "path"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/rules/builtin"
)

// builtinSet holds the built-in documents. None is parsed until a value needs it.
var builtinSet = sync.OnceValue(func() *Set {
	s := newSet(nil)
	for _, shipped := range builtin.Documents() {
		d := &document{set: s, file: shipped.File, content: shipped}
		d.read(shipped.Header, shipped.Names)
		s.add(d)
	}
	return s
})

//go:embed packs
var packs embed.FS

// Pack returns a shipped set of rules that is off unless asked for by name.
func Pack(name string) (Source, bool) {
	data, err := packs.ReadFile("packs/" + name + ".yaml")
	return Source{Name: name, Data: data}, err == nil
}

// Packs lists the names of the shipped packs.
func Packs() []string {
	files, _ := fs.Glob(packs, "packs/*.yaml")
	for i, file := range files {
		files[i] = strings.TrimSuffix(slashpath.Base(file), ".yaml")
	}
	return files
}
