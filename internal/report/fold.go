package report

import (
	"iter"
	"strings"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/internal/prose"
)

// These rules say only that something was not checked, and say it again in every place with the same cause.
const (
	noSchemaRule         = "schema/not-found"
	uncheckedGroupPrefix = "unchecked/"
)

func saysUnchecked(d kubevet.Diagnostic) bool {
	return d.Rule == noSchemaRule || strings.HasPrefix(d.Rule, uncheckedGroupPrefix)
}

// folded yields the findings for a person to read, each with the number of later ones that only repeat it.
// What fails the run is never folded away.
func folded(all []kubevet.Diagnostic, o Options) iter.Seq2[kubevet.Diagnostic, int] {
	folds := func(d kubevet.Diagnostic) bool {
		return saysUnchecked(d) && !o.Fails(d)
	}
	return func(yield func(kubevet.Diagnostic, int) bool) {
		unshown := map[string]int{}
		for _, d := range all {
			if folds(d) {
				unshown[d.Message]++
			}
		}
		for _, d := range all {
			count := 1
			if folds(d) {
				count, unshown[d.Message] = unshown[d.Message], 0
			}
			if count > 0 && !yield(d, count-1) {
				return
			}
		}
	}
}

func repeatRemark(repeats int) string {
	return "and in " + prose.Count(repeats, "more place")
}
