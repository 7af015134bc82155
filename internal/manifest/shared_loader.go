package manifest

import (
	"bytes"
	"io"
	"sync"

	"go.yaml.in/yaml/v4"
)

// sharedLoader is a parser that is given one document after another as if they were one stream.
// Setting up a new parser costs a seventh of what parsing an ordinary manifest does.
type sharedLoader struct {
	loader  *yaml.Loader
	pending bytes.Buffer
	// lines counts the stream so far, and fillers the end markers that the parser has read ahead into.
	lines, fillers int
}

const (
	// A parser keeps its buffers and the comments that it has seen, so only so much goes through one.
	longestShared   = 32 << 10
	mostSharedLines = 20_000
	mostFillers     = 64
)

var sharedLoaders = sync.Pool{New: func() any {
	s := &sharedLoader{}
	s.loader, _ = yaml.NewLoader(s) // Only an option can fail.
	return s
}}

// loadShared returns the root of a text that is one sound document and nothing more. For any other it returns nil,
// and a parser of the text's own must say why.
func loadShared(text []byte) *yaml.Node {
	// Lines are counted by their line feeds.
	if len(text) > longestShared || hasUnicodeBreak(text) || bytes.Count(text, []byte("\r")) != bytes.Count(text, []byte("\r\n")) {
		return nil
	}
	s := sharedLoaders.Get().(*sharedLoader)
	before := s.feed(text)
	// The empty document after the text shows that the parser found nothing else in it.
	var document, next yaml.Node
	closing := s.lines
	if s.loader.Load(&document) != nil || s.loader.Load(&next) != nil || next.Line != closing || s.fillers == mostFillers {
		return nil
	}
	if s.lines < mostSharedLines {
		sharedLoaders.Put(s)
	}
	if root := document.Content[0]; !isEmpty(root) && !inDialectCorner(text, root) {
		moveUp(root, before)
		return root
	}
	return nil
}

// feed queues a text and an empty document, and returns the number of lines before the text.
func (s *sharedLoader) feed(text []byte) (before int) {
	if !bytes.HasPrefix(text, []byte("---\n")) {
		s.write("---\n")
	}
	before, s.fillers = s.lines, 0
	s.pending.Write(text)
	s.lines += bytes.Count(text, []byte("\n"))
	if !bytes.HasSuffix(text, []byte("\n")) {
		s.write("\n")
	}
	s.write("---\n")
	return before
}

func (s *sharedLoader) write(line string) {
	s.pending.WriteString(line)
	s.lines++
}

// Read gives the parser what is queued, and then markers that end a document, since it reads a few tokens ahead.
func (s *sharedLoader) Read(into []byte) (int, error) {
	if s.pending.Len() == 0 {
		if s.fillers == mostFillers {
			return 0, io.EOF
		}
		s.fillers++
		s.write("...\n")
	}
	return s.pending.Read(into)
}

func moveUp(y *yaml.Node, lines int) {
	y.Line -= lines
	for _, child := range y.Content {
		moveUp(child, lines)
	}
}
