package helm

import (
	"maps"
	"slices"
)

// These bound a group. Helm's time for each call of tpl grows with the number of templates, and a failure costs a run.
const (
	maxGroupJobs  = 32
	maxGroupBytes = 1 << 20
)

// group is jobs that can be rendered in one run of helm. The zero value is empty.
type group struct {
	jobs    []*job
	helpers map[string][]*content
	bytes   int
}

// admit adds a job that has the same settings, unless it could affect another. All the charts of a run share their helpers' names.
func (g *group) admit(j *job) bool {
	helpers, size := j.chart.helpers(), 0
	if !slices.ContainsFunc(g.jobs, j.hasSameTemplatesAs) {
		size = j.chart.templateBytes()
	}
	if len(g.jobs) > 0 && (len(g.jobs) == maxGroupJobs || g.bytes+size > maxGroupBytes) {
		return false
	}
	for name, files := range helpers {
		if others, isTaken := g.helpers[name]; isTaken && !slices.EqualFunc(files, others, (*content).equal) {
			return false
		}
	}
	if g.helpers == nil {
		g.helpers = map[string][]*content{}
	}
	maps.Copy(g.helpers, helpers)
	g.jobs, g.bytes = append(g.jobs, j), g.bytes+size
	return true
}
