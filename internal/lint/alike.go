package lint

import (
	"hash/maphash"

	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/cluster/reference"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/judge"
	"github.com/kubevet/kubevet/internal/memo"
)

// alikeObjects remembers the objects that had no finding, as many overlays leave most of a base's objects alike, and
// projects keep copies of their CRDs. One that has findings is judged each time, so that they stand in its own text.
type alikeObjects struct {
	seed     maphash.Seed
	verdicts memo.Map[likeness, cleanVerdict]
}

func newAlikeObjects() *alikeObjects {
	const mostRemembered = 1 << 14
	return &alikeObjects{seed: maphash.MakeSeed(), verdicts: memo.Map[likeness, cleanVerdict]{Limit: mostRemembered}}
}

// likeness is all that judging an object depends on, but for its CRD.
type likeness struct {
	digest                       uint64
	apiVersion, kind             string
	partial, encrypted, verbatim bool
}

type cleanVerdict struct {
	// links is nil if the object had findings.
	links *reference.Summary
	// needsCRD means that the verdict holds only where the object's CRD is this one, or is absent too.
	needsCRD bool
	crd      *catalog.Match
}

// recorder notes which CRD an object is judged by.
type recorder struct {
	judge.Definitions
	verdict *cleanVerdict
}

func (r recorder) Lookup(apiVersion, kind string) *catalog.Match {
	r.verdict.needsCRD, r.verdict.crd = true, r.Definitions.Lookup(apiVersion, kind)
	return r.verdict.crd
}

// judgeObject gives an object's own findings, and what it provides and refers to.
func (s *site) judgeObject(o *deploy.Object, around surroundings) (findings []diag.Finding, links *reference.Summary, err error) {
	crds := definitions{s, around}
	walk := func(crds judge.Definitions) {
		links = summaryOf(o)
		findings, err = s.judge.ObjectWithLinks(o, crds, links)
	}
	if !mayHaveTwin(o) {
		walk(crds)
		return findings, links, err
	}
	known := s.alike.verdicts.Get(likeness{o.Node.Digest(s.alike.seed), o.APIVersion, o.Kind, o.Partial, o.Encrypted, o.Verbatim}, func(likeness) (v cleanVerdict) {
		if walk(recorder{crds, &v}); len(findings) == 0 && err == nil {
			v.links = new(*links)
		}
		return v
	})
	switch {
	case links != nil:
	case known.links != nil && (!known.needsCRD || known.crd == crds.Lookup(o.APIVersion, o.Kind)):
		links = new(*known.links)
	default:
		walk(crds)
	}
	return findings, links, err
}

// mayHaveTwin is false for a plain manifest, which seldom has one, and for an object that is judged by more than its text.
func mayHaveTwin(o *deploy.Object) bool {
	source := o.Node.Source
	return source != nil && (source.Tracer != nil || o.Kind == deploy.CRDKind) && o.Type == "" && o.Old == nil && o.Unknown == nil && o.Versions == nil
}
