package kustomize

import (
	"fmt"
	"io"
	"log"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/resource"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/openapi"

	"github.com/kubevet/kubevet/internal/heap"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/parallel"
)

// needs is what a build asks of the state that kustomize keeps for the whole process.
type needs struct {
	// schema means that a strategic merge patch will make kustomize load its OpenAPI schema.
	schema bool
	// ownSchema means that the build replaces that schema.
	ownSchema bool
	// silence means that kustomize will print a warning, and has no option not to.
	silence bool
}

// noteSelectors looks for the comparisons in selectors, which log each value that is not a number.
func (n *needs) noteSelectors(entry *manifest.Node) {
	for key, value := range entry.Entries {
		n.silence = n.silence || strings.HasSuffix(key.Text, "Selector") && strings.ContainsAny(value.Str(), "<>")
	}
	for _, child := range entry.Children {
		n.noteSelectors(child)
	}
}

// library guards kustomize's state. Builds read its schema with no lock of their own, so they share this one, and
// whatever changes the state runs alone.
var library struct {
	sync.RWMutex
	hasSchema         atomic.Bool
	setLimits, warmUp sync.Once
}

// acquire prepares the library for a build, and returns the function that ends its use.
func (n needs) acquire() (release func()) {
	library.setLimits.Do(func() { jsonpatch.AccumulatedCopySizeLimit = maxCopiedBytes })
	if n.ownSchema || n.silence {
		return n.acquireAlone()
	}
	for {
		library.RLock()
		if !n.schema || library.hasSchema.Load() {
			return library.RUnlock
		}
		library.RUnlock()
		loadSchema()
	}
}

func loadSchema() {
	library.Lock()
	defer library.Unlock()
	openapi.Schema()
	library.hasSchema.Store(true)
}

func (n needs) acquireAlone() (release func()) {
	library.Lock()
	resetSchema := func() {
		if n.ownSchema {
			openapi.ResetOpenAPI()
			library.hasSchema.Store(false)
		}
	}
	resetSchema()
	restore := func() {}
	if n.silence {
		stderr, logged := os.Stderr, log.Writer()
		os.Stderr = nil // Writing to a nil file only returns an error.
		log.SetOutput(io.Discard)
		restore = func() { os.Stderr = stderr; log.SetOutput(logged) }
	}
	return func() {
		restore()
		resetSchema()
		library.Unlock()
	}
}

// run has kustomize build a layer. Its error may quote secrets, and is never shown.
func (t *tree) run(l *layer, v variant) (built []*resource.Resource, err error) {
	defer t.needs.acquire()()
	defer func() {
		if cause := recover(); cause != nil { // kustomize panics on some malformed objects.
			built, err = nil, fmt.Errorf("panic: %v", cause)
		}
	}()
	options := krusty.MakeDefaultOptions()
	options.LoadRestrictions = types.LoadRestrictionsNone
	if slices.ContainsFunc(v.stepsOf(l), func(s *step) bool { return s.field == "sortOptions" }) {
		options.Reorder = krusty.ReorderOptionUnspecified // With any other, kustomize logs a warning.
	}
	result, err := krusty.MakeKustomizer(options).Run(t.mount(v), l.mountedPath())
	if err != nil {
		return nil, err
	}
	return result.Resources(), nil
}

// warmUp gets ready, on another core, for a build of the kustomization. Loading the schema takes as long as many builds.
func (k *Kustomization) warmUp() {
	heap.ExpectBuilds()
	if len(k.items("patches", mergePatchField)) > 0 {
		library.warmUp.Do(func() { parallel.Start(loadSchema) })
	}
}
