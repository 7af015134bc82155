package kubevet

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/kubevet/kubevet/internal/baseline"
	"github.com/kubevet/kubevet/internal/check"
	"github.com/kubevet/kubevet/internal/config"
	"github.com/kubevet/kubevet/internal/suppress"
	"github.com/kubevet/kubevet/rules"
)

// maxFindings bounds the findings, and the unchecked entries, that are listed for one file.
const maxFindings = 10_000

// collector builds one file's report. A finding has to get past the comments, the config, the baseline and the limit.
type collector struct {
	Report
	errors []error

	settings *settings
	file     *check.File
	// as is the type of a bare fragment, or "".
	as string

	comments  suppress.Tracker
	unused    map[*suppress.Suppression]Diagnostic
	baselined map[baseline.Key]int
	// said holds what is said only once in a file.
	said map[[2]string]bool
	// overflow stands for the findings past the limit.
	overflow *Diagnostic
}

func newCollector(s *settings, file *check.File) *collector {
	c := &collector{settings: s, file: file, as: s.checker.As, baselined: s.baseline.For(cmp.Or(file.Path, Stdin))}
	c.Files, c.Summary.Files = []string{file.Name}, 1
	return c
}

func (c *collector) read(ctx context.Context, r io.Reader) {
	for result := range c.settings.checker.Stream(c.file, r) {
		if c.add(result); ctx.Err() != nil {
			return
		}
	}
}

func (c *collector) add(result *check.Result) {
	c.Summary.Resources += result.Resources
	c.Summary.Skipped += result.Skipped
	if result.Err != nil && len(c.errors) < maxFindings {
		c.errors = append(c.errors, result.Err)
	}
	if result.Document == nil {
		return
	}
	source := newSource(c.file.Name, result.Document, c.as)
	suppressions, malformed := suppress.Read(result.Document)
	c.comments.Enter(suppressions)
	for _, problem := range malformed {
		c.addProblem(source, check.Problem{Problem: problem, Severity: rules.Warning})
	}
	for _, problem := range result.Problems {
		c.addProblem(source, problem)
	}
	for i := range result.Objects {
		if object := &result.Objects[i]; len(object.Findings) > 0 {
			resource := source.resource(object)
			for _, finding := range object.Findings {
				d := source.finding(object, finding)
				d.Resource = resource
				c.addFinding(d, finding)
			}
		}
	}
	// A document that was not checked may well have the findings that its comments name.
	if result.Resources > 0 && result.Document.Root != nil || len(result.Problems) == 0 {
		c.noteUnused(source, suppressions)
	}
}

func (c *collector) addProblem(source *source, p check.Problem) {
	if p.Unchecked != "" {
		if !c.first(p.Rule, "") {
			return
		}
		c.addUnchecked(Unchecked{Line: p.Span.Line, Reason: p.Unchecked, Detail: p.Help})
	}
	if p.Severity != "" {
		c.offer(source.problem(p))
	}
}

func (c *collector) addFinding(d Diagnostic, f check.Finding) {
	if f.Unchecked != "" {
		detail := d.Help
		if f.Unchecked == check.ReasonNoSchema {
			detail = fmt.Sprintf("%s %s: %s", d.Resource.APIVersion, d.Resource.Kind, detail)
		}
		c.addUnchecked(Unchecked{Line: d.Line, Reason: f.Unchecked, Detail: detail})
	}
	if f.Schema != nil {
		d = blameSchema(f, c.file.Shorten(f.Schema.File))
	}
	if (f.Schema != nil || f.Unchecked == check.ReasonNoSchema) && !c.comments.Hides(d.Rule, d.Line) && !c.first(d.Rule, d.Message) {
		return
	}
	c.offer(d)
}

func (c *collector) first(rule, subject string) bool {
	if c.said == nil {
		c.said = map[[2]string]bool{}
	}
	key := [2]string{rule, subject}
	first := !c.said[key]
	c.said[key] = true
	return first
}

func (c *collector) addUnchecked(u Unchecked) {
	if u.File = c.file.Name; len(c.Unchecked) < maxFindings {
		c.Unchecked = append(c.Unchecked, u)
	}
	c.Summary.Unchecked++
}

func (c *collector) offer(d Diagnostic) {
	if c.comments.Hides(d.Rule, d.Line) {
		return
	}
	if d.Severity = c.settings.grade(&d, c.file.Path); d.Severity == config.Off || c.isBaselined(&d) {
		return
	}
	switch {
	case len(c.Diagnostics) < maxFindings || c.settings.options.NoBaseline:
		c.Diagnostics = append(c.Diagnostics, d)
	case c.overflow == nil:
		c.overflow = &Diagnostic{
			File: d.File, Span: d.Span, Excerpt: d.Excerpt, Severity: d.Severity, Rule: "limit/findings",
			Message: fmt.Sprintf("this file has more than %d findings, and the rest are not listed", maxFindings),
		}
	case d.Severity == Error || c.overflow.Severity == Note:
		c.overflow.Severity = d.Severity // The run fails as it would have without the limit.
	}
}

func (c *collector) isBaselined(d *Diagnostic) bool {
	if len(c.baselined) == 0 {
		return false
	}
	key := d.baselineKey()
	if c.baselined[key] <= 0 {
		return false
	}
	c.baselined[key]--
	c.Summary.Baselined++
	return true
}

// noteUnused reports a document's idle suppressions. One for the whole file has until the file's end to be of use.
func (c *collector) noteUnused(source *source, suppressions []*suppress.Suppression) {
	for _, s := range suppressions {
		if s.Used {
			continue
		}
		d := source.problem(check.Problem{Problem: s.Unused(c.settings.rules), Severity: rules.Warning})
		if s.Scope != suppress.File {
			c.offer(d)
			continue
		}
		if c.unused == nil {
			c.unused = map[*suppress.Suppression]Diagnostic{}
		}
		c.unused[s] = d
	}
}

func (c *collector) finish() {
	// A comment for the whole file also reaches the documents above it.
	c.comments.Enter(nil)
	c.Diagnostics = slices.DeleteFunc(c.Diagnostics, func(d Diagnostic) bool { return c.comments.Hides(d.Rule, d.Line) })
	for s, d := range c.unused {
		if !s.Used {
			c.offer(d)
		}
	}
	if c.overflow != nil {
		c.Diagnostics = append(c.Diagnostics, *c.overflow)
	}
}
