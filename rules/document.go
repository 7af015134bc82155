package rules

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

// FormatVersion is the newest version of the rule language that this release reads.
const FormatVersion = 1

// document is one document of a rule file.
type document struct {
	set  *Set
	file string
	// policy marks the user's rules and the shipped packs.
	policy bool
	header

	// root is the document as a run needs it, and whole has its examples too.
	root, whole func() *manifest.Node
	constraint  func() *constraint
}

// header says what a document is for. Exactly one of its fields is set.
type header struct {
	types, kinds     []string
	define, describe string
}

var (
	headerWords = []string{"type", "kind", "define", "describe"}
	// documentWords stand beside a document's constraint.
	documentWords = append([]string{"formatVersion", "examples", "noun", "wrong", "right"}, headerWords...)
)

func (h *header) read(word string, names []string) {
	switch word {
	case "type":
		h.types = names
	case "kind":
		h.kinds = names
	case "define":
		h.define = strings.Join(names, "")
	case "describe":
		h.describe = strings.Join(names, "")
	}
}

func (d *document) compileOnDemand() {
	d.constraint = sync.OnceValue(func() *constraint {
		compiled, err := d.compile(false)
		if err != nil {
			panic(err) // The user's documents are verified on loading, and the built-in ones by the tests.
		}
		return compiled
	})
}

// body is the document's constraint.
func (d *document) body() *manifest.Node {
	body := *d.root()
	body.Children = nil
	for key, value := range d.root().Entries {
		if !slices.Contains(documentWords, key.Text) {
			body.Children = append(body.Children, key, value)
		}
	}
	return &body
}

func (d *document) compile(verifying bool) (*constraint, error) {
	c := &compiler{compilation: &compilation{set: d.set, document: d, verifying: verifying}}
	if verifying {
		c.here = c.verifyHeader()
		c.scope = c.here
		if d.define != "" {
			c.using = []string{d.define}
		}
	}
	compiled := c.constraint(d.body())
	return compiled, errors.Join(c.errors...)
}

// verifyHeader checks what a document is attached to, and gives the route to those types.
func (c *compiler) verifyHeader() *route {
	d := c.document
	if version := d.root().Get("formatVersion"); version != nil && c.integer(version) != FormatVersion {
		c.errorf(version, "this kubevet reads rule files of format version %d; upgrade it", FormatVersion)
	}
	for _, name := range d.types {
		if bundle := bundleWithType(name); bundle == nil {
			c.errorf(d.root().Get("type"), "%q is not a built-in type%s", name, suggestType(name))
			return nil
		}
	}
	types := d.types
	for _, name := range d.kinds {
		kind, builtin := builtinKind(name)
		if !builtin {
			if !strings.HasSuffix(name, "*") && !strings.Contains(name, ".") {
				c.errorf(d.root().Get("kind"), "%q is not a built-in kind%s", name, suggestKind(name))
			}
			return nil
		}
		types = append(types, kind.Type)
	}
	if len(types) == 0 {
		return nil
	}
	return &route{types: types}
}
