package helm

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/prose"
)

// tracing is what the tracers of one rendering share.
type tracing struct {
	rendering
	// ctx is for the runs of helm that tracing calls for, which may come after the render has been cancelled.
	ctx    context.Context
	job    *job
	scopes memo.Map[*manifest.Node, *valueIndex]
	probes atomic.Int32
}

func newTracing(ctx context.Context, j *job, r rendering) *tracing {
	return &tracing{rendering: r, ctx: context.WithoutCancel(ctx), job: j}
}

// tracer leads from one rendered document to the templates and the values.
type tracer struct {
	*tracing
	source
	// section is the number of the document's section.
	section   int
	document  *manifest.Document
	alignment func() alignment
	entries   func() map[*manifest.Node]*entry
	origins   memo.Map[*manifest.Node, manifest.Origin]
}

// alignment ties a document to a source map, which is nil if there is none that agrees with it.
type alignment struct {
	*sourceMap
	own, marked layout
}

// documents reads a section.
func (t *tracing) documents(section int) []deploy.Built {
	var documents []deploy.Built
	s := t.sections[section]
	for d := range manifest.ReadFile(s.path, s.text) {
		own := &tracer{tracing: t, source: s.source, section: section, document: d}
		own.alignment, own.entries, d.Tracer = sync.OnceValue(own.align), sync.OnceValue(own.index), own
		d.Problems, d.Warnings = own.placeAll(d.Problems), own.placeAll(d.Warnings)
		built := deploy.Built{Document: d, IsFedBy: t.job.feeds(s.file), Unknown: own.unknowns()}
		if !t.job.isComplete {
			built.IsLeftToUser = own.isLeftToUser
		}
		documents = append(documents, built)
	}
	return documents
}

func (t *tracer) align() alignment {
	own := slices.Concat(layoutsOf(t.document.Text).all...)
	if m := t.sourceMap(t.fullName); m != nil && len(own) > 0 {
		if marked := m.layouts.matching(own); marked != nil {
			return alignment{m, own, marked}
		}
	}
	return alignment{}
}

func (t *tracer) index() map[*manifest.Node]*entry {
	entries := map[*manifest.Node]*entry{}
	for _, e := range entriesOf(t.document.Root) {
		entries[e.key], entries[e.value] = e, e
	}
	return entries
}

// extent is a range of a source map's text, with the segments that wrote it.
type extent struct {
	*sourceMap
	start, end int
	segments   []*segment
}

// extentOf translates a range of the document. An empty one stands for a value that is not there, and reaches as far
// as the next text.
func (t *tracer) extentOf(start, end int) extent {
	a := t.alignment()
	if a.sourceMap == nil {
		return extent{}
	}
	e := extent{sourceMap: a.sourceMap, start: a.own.translate(start, a.marked), end: a.own.translate(end, a.marked)}
	if e.start == e.end {
		e.end = len(a.text) - len(bytes.TrimLeft(a.text[e.start:], " \t\r\n"))
	}
	e.segments = a.touching(e.start, e.end)
	return e
}

// Trace implements manifest.Tracer.
func (t *tracer) Trace(n *manifest.Node) manifest.Origin {
	return t.origins.Get(n, func(n *manifest.Node) manifest.Origin {
		for len(n.Children) > 0 && n.Style != manifest.Flow { // A map or a list starts where its first scalar does.
			n = n.Children[0]
		}
		if at, isFound := t.spelledOut(t.entries()[n], n); isFound {
			return manifest.Origin{At: at}
		}
		start, end := t.document.Range(n)
		written := t.extentOf(start, end)
		origin := t.inTemplate(written, start)
		if e := t.entries()[n]; e != nil {
			origin = t.withValues(origin, e, n, written)
			origin.Related = append(t.misspeltIn(n), origin.Related...)
		}
		return origin
	})
}

// inTemplate gives the line that wrote a text. If that is not known, it names the template and quotes the text.
func (t *tracer) inTemplate(written extent, index int) manifest.Origin {
	author := written.author(written.segments)
	if author == nil && written.sourceMap != nil { // An absent value is written by what comes before it.
		written.start, written.end = max(written.start-1, 0), written.start
		author = written.author(written.touching(written.start, written.end))
	}
	if author == nil {
		return manifest.Origin{At: t.line(1), Related: t.quote(index)}
	}
	origin := manifest.Origin{At: written.locate(author, written.start, written.end)}
	if author.caller != nil && !author.caller.file.isPackaged {
		origin.Related = []diag.Related{{At: written.locate(author.caller, 0, 0), Message: "it is included here"}}
	}
	if author.file.isPackaged {
		return t.outOfPackage(written, author, index)
	}
	return origin
}

// outOfPackage gives the call that leads into a packaged chart, or else the package.
func (t *tracer) outOfPackage(written extent, author *segment, index int) manifest.Origin {
	for ; author != nil; author = author.caller {
		if !author.file.isPackaged {
			return manifest.Origin{At: written.locate(author, 0, 0)}
		}
	}
	return manifest.Origin{At: t.line(1), Related: t.quote(index)}
}

func (t *tracer) quote(index int) []diag.Related {
	number := t.document.SpanOf(index, index).Line
	message := fmt.Sprintf("it is on line %d of a document that %s renders", number, t.fullName)
	if !t.job.mayRenderSecrets() || t.document.Root != nil && !bytes.Contains(t.document.Text, []byte("Secret")) {
		message += ": " + prose.Shorten(t.job.hideValues(string(t.renderedLine(number))), 200)
	}
	return []diag.Related{{At: t.line(1), Message: message}}
}
