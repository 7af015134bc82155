package helm

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/parallel"
)

// schedule holds the releases that are about to be rendered.
type schedule struct {
	mutex     sync.Mutex
	announced []Release
	// jobs holds those that have been put in batches, and not yet taken, by their release's identity. Several
	// deployments may have the same release.
	jobs map[string][][]*job
}

// identity spells out the release's fields, and the addresses of its nodes.
func (r Release) identity() string { return fmt.Sprintf("%+v", r) }

// Expect announces releases that Render will be called for, in about that order, so that they can share runs of helm.
// It changes no result.
func (r *Renderer) Expect(releases ...Release) {
	r.schedule.mutex.Lock()
	defer r.schedule.mutex.Unlock()
	r.schedule.announced = append(r.schedule.announced, releases...)
}

// take returns the jobs of a release.
func (r *Renderer) take(release Release) []*job {
	if jobs := r.takeExpected(release.identity()); jobs != nil {
		return jobs
	}
	return r.jobsOf(release)
}

func (r *Renderer) takeExpected(identity string) []*job {
	s := &r.schedule
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.announced) > 0 {
		maps.Copy(s.jobs, r.makeBatches(s.announced))
		s.announced = nil
	}
	queue := s.jobs[identity]
	if len(queue) == 0 {
		return nil
	}
	if s.jobs[identity] = queue[1:]; len(queue) == 1 {
		delete(s.jobs, identity)
	}
	return queue[0]
}

// makeBatches puts each job that can share a run into the first recent batch that has room for it.
func (r *Renderer) makeBatches(releases []Release) map[string][][]*job {
	const batchesTried = 8
	type prepared struct {
		identity string
		jobs     []*job
		canShare bool
	}
	prepare := func(release Release) prepared {
		jobs := r.jobsOf(release)
		return prepared{release.identity(), jobs, jobs[0].canShare()}
	}
	jobs, bySettings, last := map[string][][]*job{}, map[string][]*batch{}, &batch{}
	for p := range parallel.Map(slices.Values(releases), 16*runtime.GOMAXPROCS(0), prepare) {
		if jobs[p.identity] = append(jobs[p.identity], p.jobs); !p.canShare {
			continue
		}
		for _, j := range p.jobs {
			settings := j.settings()
			batches := bySettings[settings]
			if !slices.ContainsFunc(batches[max(len(batches)-batchesTried, 0):], func(b *batch) bool { return b.add(j) }) {
				last.next = newBatch(j)
				last, bySettings[settings] = last.next, append(batches, last.next)
			}
		}
	}
	return jobs
}
