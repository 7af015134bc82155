package lint

import (
	"cmp"

	"github.com/kubevet/kubevet/internal/cluster/reference"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/engine"
)

func summaryOf(o *deploy.Object) *reference.Summary {
	return &reference.Summary{Kind: o.Kind, Name: o.Name(), Namespace: o.Namespace()}
}

// linksIn walks the objects of a document that is only looked at for what it provides.
func (s *site) linksIn(content deploy.Content, crds crdLookup) []*reference.Summary {
	links := make([]*reference.Summary, len(content.Objects))
	for i, o := range content.Objects {
		if links[i] = summaryOf(o); o.Kind != deploy.CRDKind {
			_, links[i], _ = s.judgeObject(o, surroundings{crds: crds}) // Its own check reports these.
		}
	}
	return links
}

// wrongReferences gives the findings on the references of one object.
func (s *site) wrongReferences(scope *reference.Scope, summary *reference.Summary, o *deploy.Object, crds crdLookup) []finding {
	var v verdict
	v.add(o, scope.Findings(summary, func(linker engine.Linker) {
		_, _ = s.judge.ObjectWithLinks(o, definitions{s, surroundings{crds: crds}}, linker) // Judging the object has reported these.
	}))
	return v.findings
}

func nameOf(o *deploy.Object) diag.Place { return cmp.Or(o.Node.Get("metadata", "name"), o.At("kind")) }
