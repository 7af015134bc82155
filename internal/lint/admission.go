package lint

import (
	"cmp"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/cluster/admission"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/discover"
	"github.com/kubevet/kubevet/internal/deploy/gitops"
	"github.com/kubevet/kubevet/internal/diag"
)

// admit is the step from an object to what the cluster's admission control says of it.
func (s *site) admit(o *deploy.Object, around surroundings, own []diag.Finding) []finding {
	d := around.admission
	if d.Objects == nil {
		d.Objects = admission.NewIndex(builtScope{}) // A Go value is applied with nothing.
	}
	d.CRDs = definitions{s, around}
	findings, onBindings := s.cluster.Admit(o, d, own)
	var v verdict
	v.add(o, findings)
	return v.all(onBindings)
}

// admissionOf is what the objects of a build are admitted with.
func (r *run) admissionOf(b *build, scope deploy.Scope) admission.Deployment {
	beside := sync.OnceValue(b.Beside)
	return admission.Deployment{
		Objects: admission.NewIndex(scope), DefaultNamespace: cmp.Or(b.Namespace, b.standInNamespace()), DefaultIsStandIn: b.standInNamespace() != "",
		NamespaceElsewhere: func(name string) []*deploy.Object { return r.namespacesOf(b.site).lookup(name, beside) },
	}
}

// standInNamespace is what helm takes for the namespace of a release that has none, or "" for any other build.
func (b *build) standInNamespace() string {
	if b.Namespace == "" && slices.ContainsFunc(b.Sources, func(s gitops.Source) bool { return s.Release != nil && s.Release.Namespace == "" }) {
		return "default"
	}
	return ""
}

// admissionOf is what the objects of one document of a plain file are admitted with.
func (p *plainFile) admissionOf(scope plainScope) admission.Deployment {
	d := admission.Deployment{Objects: &plainObjects{scope, &p.index}}
	if p.use.Kind == deploy.Applied {
		d.NamespaceElsewhere = func(name string) []*deploy.Object {
			return p.namespacesOf(p.site).lookup(name, func() []*discover.Deployment { return nil })
		}
	}
	return d
}

// plainObjects is a plainScope that reads each object once, however many others ask for it.
type plainObjects struct {
	plainScope
	// ofStream is shared by the documents of one file or stream.
	ofStream *admission.GrowingIndex
}

func (s *plainObjects) Find(q admission.Query) []*deploy.Object {
	documents := s.stream.Mentioning(q.Kind)
	own := s.ofStream.FindAmong(q, len(documents), func(i int) []*deploy.Object { return s.objectsIn(documents[i].Parse(), q.Kind) })
	if s.folder == nil || len(s.folder.index.Mentioning(q.Kind)) == 0 {
		return own
	}
	beside := s.folder.objects.Find(q)
	if isOwn := func(o *deploy.Object) bool { return o.Node.Source.File == s.path }; slices.ContainsFunc(beside, isOwn) {
		beside = slices.DeleteFunc(slices.Clone(beside), isOwn)
	}
	return admission.Join(own, beside)
}
