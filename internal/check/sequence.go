package check

import (
	"fmt"
	"hash/maphash"

	"github.com/kubevet/kubevet/rules"
	"github.com/kubevet/kubevet/schemas"
)

// These bound what a sequence remembers, however long its stream is.
const (
	maxDoubtful   = 100
	maxRemembered = 200_000
)

// sequence passes on a file's results in order, with the findings that depend on its other documents.
type sequence struct {
	file  *File
	yield func(*Result) bool

	hasManifest bool
	// doubtful holds the unparsable documents that count only if a manifest follows them.
	doubtful []*Result
	seed     maphash.Seed
	// lines holds the line of each object's name, by a hash of its identity.
	lines map[uint64]int32
}

func (s *sequence) add(r *Result) bool {
	if r.foreign && !s.hasManifest {
		if len(r.Problems) > 0 && len(s.doubtful) < maxDoubtful {
			s.doubtful = append(s.doubtful, &Result{Document: r.Document, Problems: r.Problems})
		}
		return s.yield(&Result{Skipped: r.Skipped})
	}
	if r.Resources > 0 && !s.hasManifest {
		s.hasManifest = true
		for _, earlier := range s.doubtful {
			if !s.yield(earlier) {
				return false
			}
		}
		s.doubtful = nil
	}
	for i := range r.Objects {
		s.checkIdentity(&r.Objects[i])
	}
	return s.yield(r)
}

func (s *sequence) checkIdentity(o *Object) {
	name := o.Node.Get("metadata", "name")
	if name.Str() == "" || o.Kind == "" {
		return
	}
	if s.lines == nil {
		s.seed, s.lines = maphash.MakeSeed(), map[uint64]int32{}
	}
	identity := maphash.Comparable(s.seed, [4]string{schemas.Group(o.APIVersion), o.Kind, o.Node.Get("metadata", "namespace").Str(), name.Text})
	line, repeated := s.lines[identity]
	switch {
	case !repeated && len(s.lines) < maxRemembered:
		s.lines[identity] = name.Line
	case repeated && !s.file.roleAbove().Patch:
		o.add(rules.Finding{
			Rule: ruleDuplicate, Severity: rules.Warning, Node: name, Path: "metadata.name",
			Message: fmt.Sprintf("%s %q is already defined on line %d", o.Kind, name.Text, line),
			Help:    "kubectl apply keeps only the last, and kubectl create refuses it; rename or remove one",
		})
	}
}
