package helm

import (
	"context"
	"runtime"
	"slices"
	"sync"
)

// markingQueue lets the jobs that need markers at about the same time share a run of helm.
type markingQueue struct {
	// turns has room for each run that may be going on. Whoever gets one takes the waiting jobs along.
	turns   chan struct{}
	mutex   sync.Mutex
	waiting []markingRequest
}

type markingRequest struct {
	job *job
	// result is closed if the run gave nothing for the job.
	result chan sourceMaps
}

func newMarkingQueue() *markingQueue {
	return &markingQueue{turns: make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1))}
}

// sourceMapsOf is for a job that has been rendered in a batch.
func (q *markingQueue) sourceMapsOf(ctx context.Context, j *job) sourceMaps {
	own := markingRequest{j, make(chan sourceMaps, 1)}
	q.mutex.Lock()
	q.waiting = append(q.waiting, own)
	q.mutex.Unlock()
	var found sourceMaps
	select {
	case found = <-own.result:
	case q.turns <- struct{}{}:
		q.takeTurn(ctx, own)
		found = <-own.result
	}
	if found == nil {
		return renderMarked(ctx, []*job{j})[0]
	}
	return found
}

func (q *markingQueue) takeTurn(ctx context.Context, own markingRequest) {
	jobs, requests := q.takeWith(own)
	defer func() {
		for _, request := range requests {
			close(request.result)
		}
		<-q.turns
	}()
	if len(jobs) > 0 {
		for i, found := range renderMarked(ctx, jobs) {
			requests[i].result <- found
		}
	}
}

// takeWith takes a request and those that fit with it. It takes none if another turn has taken that one.
func (q *markingQueue) takeWith(own markingRequest) ([]*job, []markingRequest) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	var g group
	if !slices.Contains(q.waiting, own) || !g.admit(own.job) {
		return nil, nil
	}
	taken, settings := []markingRequest{own}, own.job.settings()
	for _, other := range q.waiting {
		if other != own && other.job.settings() == settings && g.admit(other.job) {
			taken = append(taken, other)
		}
	}
	q.waiting = slices.DeleteFunc(q.waiting, func(request markingRequest) bool { return slices.Contains(taken, request) })
	return g.jobs, taken
}
