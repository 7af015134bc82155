package helm

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/kubevet/kubevet/internal/parallel"
)

// These bound a batch. Helm's time for each call of tpl grows with the number of templates, and a failure costs a run.
const (
	maxBatchJobs  = 32
	maxBatchBytes = 1 << 20
)

// batch is jobs that are rendered in one run of helm.
type batch struct {
	jobs    []*job
	helpers map[string][]*content
	bytes   int
	next    *batch

	start sync.Once
	// renderings has a channel for each job, which is closed if the job has to be rendered alone.
	renderings map[*job]chan rendering
}

func newBatch(first *job) *batch {
	b := &batch{helpers: map[string][]*content{}, renderings: map[*job]chan rendering{}}
	b.admit(first)
	return b
}

// admit adds a job that has the same settings, unless it could affect another. All the charts of a run share their helpers' names.
func (b *batch) admit(j *job) bool {
	helpers, size := j.chart.helpers(), 0
	if !slices.ContainsFunc(b.jobs, j.hasSameTemplatesAs) {
		size = j.chart.templateBytes()
	}
	if len(b.jobs) > 0 && (len(b.jobs) == maxBatchJobs || b.bytes+size > maxBatchBytes) {
		return false
	}
	for name, files := range helpers {
		if others, isTaken := b.helpers[name]; isTaken && !slices.EqualFunc(files, others, (*content).equal) {
			return false
		}
	}
	maps.Copy(b.helpers, helpers)
	b.jobs, b.bytes, j.batch = append(b.jobs, j), b.bytes+size, b
	b.renderings[j] = make(chan rendering, 1)
	return true
}

// rendering gives the job's part of the run, if that worked out for it. It starts the next batches on other cores.
func (b *batch) rendering(ctx context.Context, j *job) (rendering, bool) {
	if b == nil {
		return rendering{}, false
	}
	for ahead, count := b, 0; ahead != nil && count < runtime.GOMAXPROCS(0); ahead, count = ahead.next, count+1 {
		ahead.start.Do(func() { parallel.Start(func() { ahead.render(ctx) }) })
	}
	r, isRendered := <-b.renderings[j]
	return r, isRendered
}

// render leaves out the job that helm fails on, and tries again. A chart's other jobs go too, if they are few or it has
// failed before. What is left out is rendered alone, so that every failure is the chart's own.
func (b *batch) render(ctx context.Context) {
	const fewJobs = 3
	jobs := slices.Clone(b.jobs)
	defer func() {
		for _, j := range jobs {
			close(b.renderings[j])
		}
	}()
	if len(jobs) == 1 {
		return
	}
	// Making keys and certificates is slow, so the second output is not left until the first is there.
	early := sync.OnceValue(func() map[*job][]section { return renderRandomAgain(ctx, b.jobs) })
	parallel.Start(func() { early() })
	for failures := map[*chart]int{}; len(jobs) > 1; {
		sections, err := runJobs(ctx, jobs, make([]*marking, len(jobs)), false)
		if err == nil {
			for i, r := range sharedRenderings(ctx, jobs, sections, early) {
				b.renderings[jobs[i]] <- r
			}
			return
		}
		folder := jobFolder().FindString(err.Error())
		number, _ := splitName(folder)
		if folder == "" || number >= len(jobs) {
			return
		}
		culprit := jobs[number]
		failures[culprit.chart]++
		siblings := slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.chart != culprit.chart })
		isHopeless := failures[culprit.chart] > 1 || len(siblings) <= fewJobs
		jobs = slices.DeleteFunc(jobs, func(j *job) bool {
			isLeftOut := j == culprit || isHopeless && j.chart == culprit.chart
			if isLeftOut {
				close(b.renderings[j])
			}
			return isLeftOut
		})
	}
}

// jobsForOneStart is about how many jobs helm renders in the time that it takes to start.
const jobsForOneStart = 10

// sharedRenderings lets the jobs share their later runs too. Those that need markers get runs of their own, until these
// have cost as much as one for all would have.
func sharedRenderings(ctx context.Context, jobs []*job, sections [][]section, early func() map[*job][]section) []rendering {
	marked := sync.OnceValue(func() []sourceMaps { return renderMarked(ctx, jobs) })
	again := sync.OnceValue(func() map[*job][]section {
		if second := early(); second != nil {
			return second
		}
		return renderRandomAgain(ctx, jobs)
	})
	var needMarkers atomic.Int32
	renderings := make([]rendering, len(jobs))
	for i, j := range jobs {
		own := sync.OnceValue(func() sourceMaps {
			if int(needMarkers.Add(1)) > 1+len(jobs)/jobsForOneStart && marked()[i] != nil {
				return marked()[i]
			}
			return renderMarked(ctx, []*job{j})[0]
		})
		r := rendering{sections: sections[i], sourceMap: func(fullName string) *sourceMap { return own().of(fullName) }, again: func() []section { return nil }}
		if j.chart.hasRandomValues() {
			r.again = func() []section { return again()[j] }
		}
		renderings[i] = r
	}
	return renderings
}
