package kubevet

import (
	"cmp"
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/baseline"
)

func newReport() *Report {
	return &Report{Diagnostics: []Diagnostic{}, Unchecked: []Unchecked{}}
}

// Merge adds another report to this one.
func (r *Report) Merge(other *Report) {
	r.append(other)
	r.settle()
}

func (r *Report) append(other *Report) {
	r.Diagnostics = append(r.Diagnostics, other.Diagnostics...)
	r.Unchecked = append(r.Unchecked, other.Unchecked...)
	r.Files = append(r.Files, other.Files...)
	r.Summary.Files += other.Summary.Files
	r.Summary.Resources += other.Summary.Resources
	r.Summary.Unchecked += other.Summary.Unchecked
	r.Summary.Skipped += other.Summary.Skipped
	r.Summary.Baselined += other.Summary.Baselined
}

// settle puts the report in order and counts its findings. One that several files blame on a schema is kept once.
func (r *Report) settle() {
	slices.Sort(r.Files)
	slices.SortStableFunc(r.Unchecked, func(a, b Unchecked) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	slices.SortStableFunc(r.Diagnostics, compareDiagnostics)
	r.Diagnostics = slices.CompactFunc(r.Diagnostics, func(a, b Diagnostic) bool {
		return a.Resource == nil && b.Resource == nil && compareDiagnostics(a, b) == 0
	})
	counts := map[Severity]int{}
	for i := range r.Diagnostics {
		counts[r.Diagnostics[i].Severity]++
	}
	r.Summary.Errors, r.Summary.Warnings, r.Summary.Notes = counts[Error], counts[Warning], counts[Note]
}

func compareDiagnostics(a, b Diagnostic) int {
	if order := cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column)); order != 0 {
		return order
	}
	return cmp.Or(cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Path, b.Path), cmp.Compare(a.Message, b.Message))
}

// WriteBaseline records a report's findings in a file, for Options.Baseline. Make the report with Options.NoBaseline.
func WriteBaseline(path string, report *Report) error {
	recorded, err := baseline.New(path)
	if err != nil {
		return err
	}
	for i := range report.Diagnostics {
		d, file := &report.Diagnostics[i], Stdin
		if d.File != Stdin {
			if file, err = filepath.Abs(d.File); err != nil {
				return err
			}
		}
		recorded.Add(file, d.baselineKey())
	}
	return recorded.Save()
}

func (d *Diagnostic) baselineKey() baseline.Key {
	var object string
	if d.Resource != nil {
		object = d.Resource.Kind + "/" + d.Resource.Namespace + "/" + d.Resource.Name
	}
	text := []rune(d.Excerpt.Text)
	if d.EndLine == d.Line {
		text = text[:min(len(text), d.EndColumn-d.Excerpt.Column)]
	}
	text = text[min(len(text), d.Column-d.Excerpt.Column):]
	return baseline.NewKey(d.Rule, object, d.Path, string(text))
}
