package check

import (
	"bytes"
	"iter"
	"sync"

	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/classify"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
)

// lookaheadBytes is how far below a document its CRD may be, in a stream that is no file of the project.
const lookaheadBytes = 4 << 20

// piece is a document, with what the text around it says about it.
type piece struct {
	manifest.Piece
	surroundings
}

type surroundings struct {
	// ytt and hasAction mark the documents of a file that has a ytt directive, or a "{{".
	ytt, hasAction bool
	crds           *streamCRDs
}

// streamCRDs is the documents of a stream, up to some point, that may define kinds. It does not change, so
// a document's findings do not depend on which goroutine got where first.
type streamCRDs struct {
	text    []byte
	catalog func() *catalog.Catalog
	earlier *streamCRDs
	matches memo.Map[[2]string, *catalog.Match]
}

func (s *streamCRDs) definitions(apiVersion, kind string) *catalog.Match {
	if s == nil {
		return nil
	}
	return s.matches.Get([2]string{apiVersion, kind}, func([2]string) *catalog.Match {
		match := s.earlier.definitions(apiVersion, kind)
		if bytes.Contains(s.text, []byte(kind)) {
			return catalog.Join(match, s.catalog().Lookup(apiVersion, kind))
		}
		return match
	})
}

func (s *streamCRDs) with(file string, p manifest.Piece) *streamCRDs {
	return &streamCRDs{text: p.Text, earlier: s, catalog: sync.OnceValue(func() *catalog.Catalog {
		c := catalog.Search()
		c.Add(file, p.Parse().Root)
		return c
	})}
}

// footprint is about what a piece takes up, even an empty one.
func footprint(p manifest.Piece) int { return len(p.Text) + 100 }

// lookahead holds each piece back until it has seen what follows.
func lookahead(file string, pieces iter.Seq[manifest.Piece]) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		var (
			held      []manifest.Piece
			heldBytes int
			seen      surroundings
		)
		release := func(keepBytes int) bool {
			for len(held) > 0 && heldBytes > keepBytes {
				next := held[0]
				held[0] = manifest.Piece{}
				held, heldBytes = held[1:], heldBytes-footprint(next)
				if !yield(piece{next, seen}) {
					return false
				}
			}
			return true
		}
		for p := range pieces {
			seen.ytt = seen.ytt || classify.IsYtt(p.Text)
			seen.hasAction = seen.hasAction || classify.HasAction(p.Text)
			if bytes.Contains(p.Text, []byte("CustomResourceDefinition")) {
				seen.crds = seen.crds.with(file, p)
			}
			held, heldBytes = append(held, p), heldBytes+footprint(p)
			if !release(lookaheadBytes) {
				return
			}
		}
		release(-1)
	}
}
