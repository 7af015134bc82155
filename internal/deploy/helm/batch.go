package helm

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/parallel"
)

// batch is a group of jobs that are first rendered together.
type batch struct {
	group
	next *batch

	start sync.Once
	// renderings has a channel for each job, which is closed if the job has to be rendered alone.
	renderings map[*job]chan rendering
}

func newBatch(first *job) *batch {
	b := &batch{renderings: map[*job]chan rendering{}}
	b.add(first)
	return b
}

func (b *batch) add(j *job) bool {
	if !b.admit(j) {
		return false
	}
	j.batch, b.renderings[j] = b, make(chan rendering, 1)
	return true
}

// rendering gives the job's part of the run, or the failure that it was left out for. It starts the next batches on other cores.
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

// render leaves out the job that helm fails on, and tries again.
func (b *batch) render(ctx context.Context) {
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
	for hasFailed := map[*chart]bool{}; len(jobs) > 1; {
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
		if slices.IndexFunc(jobs, culprit.hasSameTemplatesAs) == number { // A borrowed template fails on a line that is not its own.
			b.renderings[culprit] <- rendering{err: err}
		}
		jobs = b.leaveOut(jobs, culprit, hasFailed[culprit.chart])
		hasFailed[culprit.chart] = true
	}
}

// leaveOut sends a culprit to be rendered alone, with the other jobs of its chart if they are few or it has failed before.
// It returns the rest.
func (b *batch) leaveOut(jobs []*job, culprit *job, hasFailedBefore bool) []*job {
	const fewJobs = 3
	siblings := slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return j.chart != culprit.chart })
	if !hasFailedBefore && len(siblings) > fewJobs {
		siblings = []*job{culprit}
	}
	for _, j := range siblings {
		close(b.renderings[j])
	}
	return slices.DeleteFunc(jobs, func(j *job) bool { return slices.Contains(siblings, j) })
}

// sharedRenderings lets the jobs share their later runs too.
func sharedRenderings(ctx context.Context, jobs []*job, sections [][]section, early func() map[*job][]section) []rendering {
	again := sync.OnceValue(func() map[*job][]section {
		if second := early(); second != nil {
			return second
		}
		return renderRandomAgain(ctx, jobs)
	})
	renderings := make([]rendering, len(jobs))
	for i, j := range jobs {
		marked := sync.OnceValue(func() sourceMaps { return j.renderer.markings.sourceMapsOf(ctx, j) })
		r := rendering{sections: sections[i], sourceMap: func(fullName string) *sourceMap { return marked().of(fullName) }, again: func() []section { return nil }}
		if j.chart.hasRandomValues() {
			r.again = func() []section { return again()[j] }
		}
		renderings[i] = r
	}
	return renderings
}
