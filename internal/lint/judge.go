package lint

import (
	"errors"
	"slices"

	"github.com/kubevet/kubevet/internal/cluster/reference"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
)

// finding is a diag.Finding with the object that it is about, if there is one.
type finding struct {
	diag.Finding
	object *deploy.Object
}

// verdict is the findings on the objects of one document.
type verdict struct {
	findings []finding
	// links has what each object provides to others and refers to, in the order of the objects.
	links []*reference.Summary
	// isRefused means that an object is refused, or cannot be checked, whatever it is applied with.
	isRefused bool
	// err means that something could not be checked for a reason that is not the document's own fault.
	err error
}

// judgeContent is the step from objects to findings, for plain and built documents alike.
func (s *site) judgeContent(content deploy.Content, around surroundings) verdict {
	var v verdict
	for _, o := range content.Objects {
		v.add(o, around.pairing.Pair(o))
		findings, summary, err := s.judgeObject(o, around)
		v.links = append(v.links, summary)
		v.err = errors.Join(v.err, err)
		v.isRefused = v.isRefused || slices.ContainsFunc(findings, refusesAlone)
		v.add(o, findings)
		v.findings = append(v.findings, s.admit(o, around, findings)...)
	}
	return v
}

// refusesAlone counts any finding on an update, as what deploys the file may recreate the object.
func refusesAlone(f diag.Finding) bool {
	if isAboutUpdate(f.Rule) {
		return f.Severity != ""
	}
	return f.Severity == diag.Error || f.Unchecked != ""
}

func (v *verdict) add(o *deploy.Object, findings []diag.Finding) {
	for _, f := range findings {
		v.findings = append(v.findings, finding{f, o})
	}
}

// all puts the findings on a document's text before those on its objects.
func (v *verdict) all(onText []diag.Finding) []finding {
	var text verdict
	text.add(nil, onText)
	return append(text.findings, v.findings...)
}
