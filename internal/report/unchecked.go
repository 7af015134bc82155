package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/internal/prose"
)

// maxCauses is how many causes a summary names for each reason.
const maxCauses = 5

// uncheckedGroup is all that went unchecked for one reason.
type uncheckedGroup struct {
	reason  string
	entries []kubevet.Unchecked
}

func groupUnchecked(entries []kubevet.Unchecked) []uncheckedGroup {
	var groups []uncheckedGroup
	for _, same := range largestFirst(entries, func(u kubevet.Unchecked) string { return u.Reason }) {
		groups = append(groups, uncheckedGroup{same[0].Reason, same})
	}
	return groups
}

// extent gives "12 places in 3 files", or "3 files" where each has one.
func (g uncheckedGroup) extent() string {
	files := len(largestFirst(g.entries, func(u kubevet.Unchecked) string { return u.File }))
	if files == len(g.entries) {
		return prose.Count(files, "file")
	}
	return prose.Count(len(g.entries), "place") + " in " + prose.Count(files, "file")
}

// causes names the commonest causes, each with its first place. Advice that ends them all is given once.
func (g uncheckedGroup) causes() (lines []string, advice string) {
	causes := largestFirst(g.entries, func(u kubevet.Unchecked) string { return u.Detail })
	_, advice, _ = strings.Cut(g.entries[0].Detail, ": ")
	if len(causes) == 1 || slices.ContainsFunc(g.entries, func(u kubevet.Unchecked) bool { return !strings.HasSuffix(u.Detail, ": "+advice) }) {
		advice = ""
	}
	for _, same := range causes[:min(len(causes), maxCauses)] {
		first := same[0]
		line := fmt.Sprintf("%s:%d", visibleFile(first.File), first.Line)
		if len(same) > 1 {
			line += fmt.Sprintf(" and %d more", len(same)-1)
		}
		if first.Detail != "" {
			line += ": " + Visible(strings.TrimSuffix(first.Detail, ": "+advice))
		}
		lines = append(lines, line)
	}
	if left := len(causes) - maxCauses; left > 0 {
		lines = append(lines, "and "+prose.Count(left, "more cause")+"; --output text lists every place")
	}
	return lines, Visible(advice)
}

// largestFirst gathers the items that share a key. Groups of one size stay in the order of their first items.
func largestFirst[T any](items []T, key func(T) string) [][]T {
	var groups [][]T
	index := map[string]int{}
	for _, item := range items {
		i, seen := index[key(item)]
		if !seen {
			i, index[key(item)] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	slices.SortStableFunc(groups, func(a, b []T) int { return cmp.Compare(len(b), len(a)) })
	return groups
}
