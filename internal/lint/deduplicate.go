package lint

import (
	"regexp"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// withoutRepeats keeps once, in sorted findings, one that several files blame on a schema.
func withoutRepeats(all []Diagnostic) []Diagnostic {
	return slices.CompactFunc(all, func(a, b Diagnostic) bool {
		return a.Resource == nil && b.Resource == nil && a.Deployments == nil && b.Deployments == nil && compareDiagnostics(a, b) == 0
	})
}

// mergeDeployments makes one finding of those that one text causes in several built objects. The first stands for all.
func mergeDeployments(all []Diagnostic) []Diagnostic {
	type identity struct {
		file, rule, mistake string
		span                Span
	}
	first, merged := map[identity]int{}, all[:0]
	for _, d := range all {
		id := identity{d.File, d.Rule, d.mistake, d.Span}
		i, repeated := first[id]
		switch {
		case d.Deployments == nil:
			merged = append(merged, d)
		case !repeated:
			d.Deployments = slices.Clone(d.Deployments)
			first[id], merged = len(merged), append(merged, d)
		default:
			merged[i].Deployments = append(merged[i].Deployments, d.Deployments...)
			if d.Severity == diag.Error {
				merged[i].Severity = diag.Error
			}
			for _, related := range d.Related {
				if len(merged[i].Related) < mostRelated && !slices.ContainsFunc(merged[i].Related, related.isSameAs) {
					merged[i].Related = append(slices.Clip(merged[i].Related), related)
				}
			}
		}
	}
	for _, i := range first {
		slices.Sort(merged[i].Deployments)
		merged[i].Deployments = slices.Compact(merged[i].Deployments)
	}
	return merged
}

// isSameAs passes over the excerpts, as each deployment hides the values of its own Secrets in them.
func (r Related) isSameAs(other Related) bool {
	return r.File == other.File && r.Span == other.Span && r.Message == other.Message
}

// mostRelated bounds the related places that a finding gathers from its deployments.
const mostRelated = 8

var particulars = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`("(\\.|[^"\\])*"(, | and | or )?)+|\d+`) })

// mistakeOf leaves out of a message what differs between the objects that one written value ends up in.
func mistakeOf(f diag.Finding, origin diag.Place, judged *manifest.Document) string {
	if n := manifest.NodeAt(f.At); n == nil || n.Source == nil || f.Missing || n.Source.Tracer == nil && (judged == nil || judged.Tracer == nil) {
		return f.Message
	}
	mistake := f.Message
	if manifest.NodeAt(origin) == nil { // One action of a template may write several fields.
		mistake += f.Path
	}
	return particulars().ReplaceAllString(mistake, "")
}
