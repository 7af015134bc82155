package kustomize

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/parallel"
	"github.com/kubevet/kubevet/internal/project"
)

// source is a file of the project, or a text inside one.
type source struct {
	data []byte
	err  error
	// documents parses the text when it is first called.
	documents func() []*manifest.Document
}

// read is given a path that resolve has found to be in the project.
func (b *Builder) read(path string) *source {
	return b.sources.Get(path, func(path string) *source {
		s := &source{}
		s.data, s.err = project.ReadFile(b.project.FS, path)
		s.documents = sync.OnceValue(func() []*manifest.Document { return parseFile(path, s.data) })
		return s
	})
}

// parseFile spreads a large file, such as an operator's release, over all cores, as every build that reads it waits.
func parseFile(path string, data []byte) []*manifest.Document {
	const largeFile = 128 << 10
	if len(data) < largeFile {
		return slices.Collect(manifest.ReadFile(path, data))
	}
	return parallel.Collect(slices.Collect(manifest.Split(data)), func(piece manifest.Piece) *manifest.Document {
		piece.File = path
		return piece.Parse()
	})
}

// Documents parses a file of the project, once for all callers and builds. A file that cannot be read has none.
func (b *Builder) Documents(path string) []*manifest.Document {
	if in := b.resolve(path); in.isAvailable() {
		return b.read(in.Path).documents()
	}
	return nil
}

func inline(n *manifest.Node) *source {
	return &source{data: []byte(n.Text), documents: sync.OnceValue(func() []*manifest.Document { return manifest.ReadEmbedded(n) })}
}

// roots leaves out the documents that are empty or do not parse.
func (s *source) roots() []*manifest.Node {
	var roots []*manifest.Node
	for _, d := range s.documents() {
		if d.Root != nil {
			roots = append(roots, d.Root)
		}
	}
	return roots
}

// isBroken tells a text that must not reach kustomize, whose parser has no limits.
func (s *source) isBroken() bool {
	return slices.ContainsFunc(s.documents(), isUnparsed)
}

func isUnparsed(d *manifest.Document) bool { return d.Root == nil && len(d.Problems) > 0 }

// template returns a document of a file that some other tool has to render before it parses, or nil.
func (s *source) template() *manifest.Document {
	for _, d := range s.documents() {
		if isUnparsed(d) && d.Tracer == nil && classify.IsTemplate(d.Text) {
			return d
		}
	}
	return nil
}

// dialect is one of kustomize's two ways to read YAML.
type dialect int

const (
	// objectDialect, for resources and strategic merge patches, lets a map's own keys win over those that << merges.
	objectDialect dialect = iota
	// settingsDialect, for everything else, is kubectl's, and stops after the first document.
	settingsDialect
)

// problems gives what kustomize refuses in the text, and what it would lose without a word.
func (s *source) problems(read dialect) []diag.Finding {
	var problems []diag.Finding
	seen := 0
	for _, d := range s.documents() {
		for _, f := range slices.Concat(d.Problems, d.Warnings) {
			if read == objectDialect && !isFaultForObjects(f) {
				continue
			}
			f.Message = strings.Replace(f.Message, ", and kubectl keeps only the last", ", and kustomize cannot keep both", 1)
			f.Message, f.Help = strings.ReplaceAll(f.Message, "kubectl", "kustomize"), strings.ReplaceAll(f.Help, "kubectl", "kustomize")
			problems = append(problems, f)
		}
		if d.Root == nil {
			continue
		}
		if seen++; seen > 1 && (read == settingsDialect || !bytes.HasPrefix(d.Text, []byte("---"))) {
			problems = append(problems, fault(manifest.RuleDroppedContent, d.Root,
				"kustomize reads only the first document here, and ignores this one", "join it to the first, or move it to a file of its own"))
		}
	}
	return problems
}

func isFaultForObjects(f diag.Finding) bool {
	return f.Rule != manifest.RuleMergeOverwrite && f.Rule != manifest.RuleRenamedKey
}

// objectsIn gives the items of a List, and any other document as it is.
func objectsIn(root *manifest.Node) []*manifest.Node {
	if root == nil {
		return nil
	}
	if items := root.Get("items"); items != nil && strings.HasSuffix(root.Get("kind").Str(), "List") {
		var objects []*manifest.Node
		for _, item := range items.Items() {
			objects = append(objects, objectsIn(item)...)
		}
		return objects
	}
	return []*manifest.Node{root}
}

func (s *source) objects() []*manifest.Node {
	var objects []*manifest.Node
	for _, root := range s.roots() {
		objects = append(objects, objectsIn(root)...)
	}
	return objects
}

// isInline tells an entry that holds YAML from one that names a file, in the lists that take either.
func isInline(entry *manifest.Node) bool {
	return strings.Contains(strings.TrimSpace(entry.Str()), "\n") || strings.Contains(entry.Str(), ": ") || strings.HasPrefix(entry.Str(), "{")
}
