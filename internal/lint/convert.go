package lint

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/judge"
	"github.com/kubevet/kubevet/internal/lint/redact"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/internal/secret"
)

// excerptMargin is how many code points an excerpt keeps on each side of a finding's start.
const excerptMargin = 200

// longestName and longestMessage bound, in bytes, what each of a file's many findings repeats of its text.
const (
	longestName    = 1 << 9
	longestMessage = 1 << 11
)

// clip cuts the middle out of a text that is too long.
func clip(text string, longest int) string {
	if len(text) <= longest {
		return text
	}
	return strings.ToValidUTF8(text[:longest/2]+"…"+text[len(text)-longest/2:], "")
}

// entry is a finding on its way into the report of the file that it stands in. Until the run ends, its related
// places name their files by absolute path. It has no severity if it is only listed as unchecked.
type entry struct {
	Diagnostic
	// path is absolute, or "" for a stream.
	path      string
	settings  *settings
	unchecked *Unchecked
	// once is equal for the findings of a rule that are said only once in a file.
	once string
}

// converter turns the findings on one document into diagnostics, at their origins and without secrets.
type converter struct {
	settings *settings
	// tree is nil for a Go value.
	tree *project.Tree
	// as is the type of a bare fragment, or "".
	as string
	// judged is the document that the findings are about, which may be a built one, or nil.
	judged *manifest.Document
	// secrets gives the values of the Secrets in the same build, or is nil.
	secrets func() redact.Texts
	masks   map[*manifest.Document]*redact.Mask
	// otherMasks is shared by a run, as many objects' findings may lead to one large document. It is nil for a Go value.
	otherMasks *memo.Map[*manifest.Document, *redact.Mask]
}

func (r *run) converter(s *site, judged *manifest.Document) *converter {
	return &converter{settings: s.settings, tree: r.tree, as: s.reader.As, judged: judged, otherMasks: &r.masks}
}

// mask is worked out at a document's first finding, as most have none.
func (c *converter) mask(d *manifest.Document) *redact.Mask {
	if d != c.judged && c.as == "" && c.otherMasks != nil {
		return c.otherMasks.Get(d, func(d *manifest.Document) *redact.Mask { return redact.Document(d, false) })
	}
	if c.masks[d] == nil {
		if c.masks == nil {
			c.masks = map[*manifest.Document]*redact.Mask{}
		}
		// A plain document with no type may be the rest of a Secret that a stray --- cut off.
		isStray := d == c.judged && c.as == "" && d.Root != nil && d.Root.Get("kind") == nil && d.Root.Get("metadata") == nil && d.Root.Kind != manifest.List
		c.masks[d] = redact.Document(d, secret.IsType(c.as) || isStray)
	}
	return c.masks[d]
}

func (c *converter) entry(found finding) entry {
	f, n := found.Finding, manifest.NodeAt(found.At)
	if c.judged != nil {
		f = c.mask(c.judged).Scrub(f)
	}
	if c.settings.judge.Strict && deploy.IsUnproven(f) {
		f.Severity = diag.Error
	}
	if found.object != nil && (f.At == nil || n != nil && n.Source == nil) {
		f.At = found.object.Node
	}
	var origin manifest.Origin
	origin, f.Fix = textToChange(f)
	at := origin.At.Locate()
	if d, isText := at.Source.(*manifest.Document); isText && (found.object == nil || d != c.judged) {
		f.Message = c.mask(d).ScrubAt(f.Message, at.Span)
	}
	e := entry{path: c.pathOf(at), settings: c.settings, Diagnostic: Diagnostic{
		Span: at.Span, Excerpt: c.excerpt(at, n), Severity: f.Severity, Rule: f.Rule, Versions: f.Versions, Fixes: fixesAt(at, f.Fix, found.object),
		Message: clip(f.Message, longestMessage), Help: clip(f.Help, longestMessage), Path: clip(f.Path, longestMessage),
	}}
	if _, inSchema := f.At.(*manifest.Error); !inSchema {
		c.addObject(&e, found.object, at)
	}
	if c.judged != nil && c.judged.Tracer == nil {
		e.Template = clip(classify.HelmSource(c.judged.Text), longestName)
	}
	e.mistake = mistakeOf(f, origin.At, c.judged)
	c.addRelated(&e, f.Related, nil)
	c.addRelated(&e, origin.Related, n)
	if c.secrets != nil {
		e.hide(c.secrets())
	}
	if d, isText := at.Source.(*manifest.Document); isText {
		e.isMasked = c.mask(d).HidesAny() || c.judged != nil && c.mask(c.judged).HidesAny()
	}
	if f.Unchecked != "" {
		e.listAsUnchecked(f.Unchecked)
	}
	return e
}

// hide takes the values of a build's Secrets out of a finding on any of its objects.
func (e *entry) hide(secrets redact.Texts) {
	e.Message, e.Help = secrets.Scrub(e.Message), secrets.Scrub(e.Help)
	if strings.Contains(e.Excerpt.Text, "****") {
		e.Fixes = slices.DeleteFunc(e.Fixes, func(f Fix) bool { return f.Title != quoteTitle }) // A fixed value is nearly the value.
	}
}

func (c *converter) pathOf(at diag.Location) string {
	if at.Source == nil || at.Source.Path() == "" || at.Source.Path() == Stdin {
		return ""
	}
	if c.tree == nil {
		return at.Source.Path()
	}
	return c.tree.Absolute(at.Source.Path())
}

func (e *entry) listAsUnchecked(reason string) {
	e.unchecked = &Unchecked{Line: e.Line, Reason: reason, Message: e.Message, Detail: e.Help}
	if reason == judge.ReasonNoSchema {
		e.unchecked.APIVersion, e.unchecked.Kind = e.Resource.APIVersion, e.Resource.Kind
		e.unchecked.Detail = fmt.Sprintf("%s %s: %s", e.Resource.APIVersion, e.Resource.Kind, e.Help)
	}
	if reason == judge.ReasonNoSchema || e.Resource == nil && e.Path == "" {
		e.once = e.Message
	}
}

// addRelated adds places. With supplied, they had a part in that value, and are as secret as it is.
func (c *converter) addRelated(e *entry, places []diag.Related, supplied *manifest.Node) {
	for _, related := range places {
		at := related.At.Locate()
		other := Related{File: c.pathOf(at), Span: at.Span, Message: related.Message, Excerpt: c.excerpt(at, cmp.Or(supplied, manifest.NodeAt(related.At)))}
		if !slices.Contains(e.Related, other) {
			e.Related = append(e.Related, other)
		}
	}
}

// addObject names the object of a finding, unless that is a fragment or has no type.
func (c *converter) addObject(e *entry, o *deploy.Object, at diag.Location) {
	if o == nil || o.APIVersion == "" && o.Kind == "" {
		return
	}
	e.Resource = c.resource(c.judged, o.Node, o.APIVersion, o.Kind)
	d, isText := at.Source.(*manifest.Document)
	if !isText || d == c.judged {
		return
	}
	written := d.Root
	for _, item := range d.Root.Get("items").Items() {
		if int(item.Line) <= at.Span.Line {
			written = item
		}
	}
	if written.Get("kind").Str() == o.Kind {
		e.written = c.resource(d, written, o.APIVersion, o.Kind)
	}
}

func (c *converter) resource(d *manifest.Document, object *manifest.Node, apiVersion, kind string) *Resource {
	text := func(field string) string { return clip(c.mask(d).Text(object.Get("metadata", field)), longestName) }
	return &Resource{APIVersion: clip(apiVersion, longestName), Kind: clip(kind, longestName), Name: text("name"), Namespace: text("namespace")}
}

// excerpt gives the line of a place, which supplied a value of the judged document.
func (c *converter) excerpt(at diag.Location, value *manifest.Node) Excerpt {
	d, isText := at.Source.(*manifest.Document)
	if !isText || at.Span.Line == 0 || len(d.Text) == 0 {
		return Excerpt{Column: max(at.Span.Column, 1)}
	}
	start := d.Index(at.Span.Line, max(at.Span.Column-excerptMargin, 1))
	end := d.Index(at.Span.Line, at.Span.Column+excerptMargin)
	excerpt := Excerpt{Text: c.mask(d).Slice(start, end), Column: d.SpanOf(start, start).Column}
	if c.judged != nil && d != c.judged && c.mask(c.judged).Has(value) {
		line := []rune(excerpt.Text)
		before := min(max(at.Span.Column-excerpt.Column, 0), len(line))
		excerpt.Text = string(line[:before]) + strings.Repeat("*", len(line)-before)
	}
	if c.secrets != nil {
		excerpt.Text = c.secrets().Mask(excerpt.Text)
	}
	return excerpt
}
