package discover

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/kubevet/kubevet/internal/deploy/kustomize"
	"github.com/kubevet/kubevet/internal/parallel"
)

// ahead gives the spare cores work that a check of the whole project will ask for anyway, while the search waits for
// one build after another. What has not begun when the search ends is dropped. Nil does no work.
type ahead struct {
	tasks   chan func()
	isOver  atomic.Bool
	workers sync.WaitGroup
}

// ExpectAll says that every file of the project is about to be checked. It changes no result.
func (p *Plan) ExpectAll() { p.expectsAll.Store(true) }

func startAhead() *ahead {
	a := &ahead{tasks: make(chan func(), mostDeployments)}
	for range runtime.GOMAXPROCS(0) - 1 {
		a.workers.Add(1)
		parallel.Start(a.work)
	}
	return a
}

func (a *ahead) work() {
	defer a.workers.Done()
	for task := range a.tasks {
		if !a.isOver.Load() {
			task()
		}
	}
}

func (a *ahead) do(task func()) {
	if a == nil {
		return
	}
	select {
	case a.tasks <- task:
	default:
	}
}

// end waits for the work that has begun, so that the deployments can be changed again.
func (a *ahead) end() {
	if a != nil && !a.isOver.Swap(true) {
		close(a.tasks)
		a.workers.Wait()
	}
}

// parseAhead parses the files that kustomizations name.
func (g *graph) parseAhead() {
	for _, k := range g.kustomizations {
		for _, input := range k.Inputs {
			if !input.IsFolder && (input.Role == kustomize.Resource || input.Role == kustomize.Patch) {
				g.ahead.do(func() { g.saved.kustomize.Documents(input.Path) })
			}
		}
	}
}

// buildAhead builds a member of a tree. A release is left until it can share a run of helm with others.
func (s *search) buildAhead(d *Deployment) {
	if d.leftOut == "" && !d.hasRelease() {
		s.ahead.do(func() { d.render(s.ctx) })
	}
}
