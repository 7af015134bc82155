package helm

import (
	"bytes"
	"slices"
	"strings"
	"text/template/parse"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// valueCandidates lists the keys and values that could have supplied a rendered one, the likeliest first.
func (t *tracer) valueCandidates(e *entry, n *manifest.Node, written extent) []*manifest.Node {
	var reads []valuePath
	for _, s := range written.segments {
		if s.kind == printed {
			reads = append(reads, s.reads()...)
		}
	}
	x, rendered, scores := t.valueIndex(), e.path(), map[*manifest.Node]int{}
	var found []*manifest.Node
	for i, other := range x.entries {
		candidate := other.value
		if n == e.key && other.key.Str() == n.Text {
			candidate = other.key
		}
		if len(candidate.Children) > 0 || !isWritten(candidate) {
			continue
		}
		suffix := x.paths[i].commonSuffix(rendered)
		score := likeness(candidate, n, suffix > 0)
		for _, read := range reads {
			if rest, isInside := read.remainder(x.paths[i]); isInside && (score > 0 || len(rest) == 0 && !isEmpty(candidate)) {
				score += 4
			}
		}
		if score > 0 {
			found, scores[candidate] = append(found, candidate), max(scores[candidate], score+2*suffix)
		}
	}
	slices.SortStableFunc(found, func(a, b *manifest.Node) int { return scores[b] - scores[a] })
	return deduplicate(found)
}

// likeness is 0 for a value that shows no sign of having become a rendered one.
func likeness(value, rendered *manifest.Node, hasSameKey bool) int {
	const shortestPart = 2
	text, result := strings.ToLower(textOf(value)), strings.ToLower(textOf(rendered))
	switch {
	case text == "" || result == "":
		if hasSameKey && value.Equal(rendered) {
			return 6
		}
	case text == result || value.Equal(rendered):
		return 6
	case len(text) >= shortestPart && strings.Contains(result, text), len(result) >= shortestPart && strings.HasPrefix(text, result):
		return 1 + 4*min(len(text), len(result))/max(len(text), len(result))
	case strings.Contains(text, "\n") && strings.Contains(text, result), hasSameKey && strings.Contains(text, "{{"):
		return 3
	}
	return 0
}

// helperText is a range of the literal text of a helper.
type helperText struct {
	*content
	start, end int
}

// Locate makes it a place for a finding.
func (h helperText) Locate() diag.Location { return h.locate(h.start, h.end) }

// helperCandidates lists where helpers spell out a rendered key or value, those beside the same key first. It serves
// where markers cannot go: a helper whose output is worked on, as by fromYaml or tpl.
func (t *tracer) helperCandidates(e *entry, n *manifest.Node) []helperText {
	var beside, others []helperText
	for f, parsed := range t.job.chart.templates() {
		if f.isPackaged || n.Text == "" {
			continue
		}
		for _, h := range parsed.spelling(f.content, n.Text) {
			line := f.data()[bytes.LastIndexByte(f.data()[:h.start], '\n')+1:]
			if bytes.Contains(line[:lineLength(line)], []byte(e.name()+":")) {
				beside = append(beside, h)
			} else if n != e.key {
				others = append(others, h)
			}
		}
	}
	return append(beside, others...)
}

// spelling finds a word in the literal text of the file's helpers, in the order of the text.
func (t *template) spelling(c *content, word string) []helperText {
	var found []helperText
	for _, body := range t.defines {
		for n := range descendants(body) {
			if text, isLiteral := n.(*parse.TextNode); isLiteral {
				for _, at := range wordsAt(text.Text, word) {
					found = append(found, helperText{c, int(text.Pos) + at, int(text.Pos) + at + len(word)})
				}
			}
		}
	}
	slices.SortFunc(found, func(a, b helperText) int { return a.start - b.start })
	return found
}
