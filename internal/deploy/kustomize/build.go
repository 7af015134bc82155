package kustomize

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// standIn is what a replacement copies when its source could not be built. It fits a number as well as a string.
const standIn = "1987654321"

// build runs kustomize, and each time that it fails, runs it again without the step at fault.
func (t *tree) build() []deploy.Built {
	if t.isWithinLimits() {
		t.checkWork()
		t.dropChangesToUnseenObjects()
		t.hideWhatIsOutOfReach()
	}
	for faults := 0; t.isWithinLimits(); faults++ {
		t.built = variant{isQuick: true}
		built, err := t.runQuickly()
		if err != nil { // The error may be that of another build, which was cancelled.
			t.built = variant{}
			built, err = t.run(t.top, t.built)
		}
		switch {
		case err == nil:
			return t.output(built)
		case faults == maxFaults:
			t.refuse(fmt.Sprintf("has more than %d entries that cannot be built", maxFaults))
		default:
			if f := t.locate(err); t.isWithinLimits() {
				t.goOnWithout(f)
			}
		}
	}
	return nil
}

func (t *tree) goOnWithout(f failure) {
	s := f.step
	if s == nil || s.isDropped {
		t.report(f.finding())
		t.isAbandoned = true
		return
	}
	lacks := s.layer.owner().lacksBelow()
	isExcused := lacks&someObjects != 0 && f.cause.isAbsence || lacks&someEdits != 0 && !f.cause.isIntrinsic
	if s.isDropped = true; isExcused {
		t.reportUnseen(s)
		s.useStandIn()
		if !f.cause.isAbsence {
			s.layer.skip(someObjects)
		}
	} else if s.addsObjects() {
		s.layer.skip(someObjects, f.finding())
	} else {
		s.layer.skip(someEdits, f.finding())
	}
}

// useStandIn keeps a replacement, so that the values which it would overwrite are known to be unknown.
func (s *step) useStandIn() {
	if s.isReplacement() && s.file.roots[0].Get("sourceValue") == nil {
		replacement := with(with(s.written, "source", nil), "sourceValue", Text(standIn))
		s.file.roots, s.file.content = []*manifest.Node{replacement}, emit(nil, replacement)
		s.isDropped, s.layer.hasStandIn = false, true
	}
}

func (s *step) isReplacement() bool {
	return s.file != nil && len(s.file.roots) == 1 && anyCase(s.written, "targets") != nil && s.written.Get("kind") == nil
}

// reportUnseen lists a step that needs something which could not be built. After an error that goes without saying.
func (t *tree) reportUnseen(s *step) {
	if s.isUnseen = true; diag.HasError(t.findings) {
		return
	}
	at := s.written
	if len(s.texts) == 1 && s.texts[0].form == mergePatch {
		at = s.texts[0].root
	}
	help := "run kustomize build, and pipe the result to kubevet"
	if i := slices.IndexFunc(t.findings, func(f diag.Finding) bool { return f.Unchecked != "" }); i >= 0 {
		help = t.findings[i].Help // What brings in the missing part also gets this checked.
	}
	t.report(diag.Unchecked(reasonUnavailable, at, "this needs something that could not be built, so it is not applied", help))
}

// dropChangesToUnseenObjects spares a tree with a remote base the search for each step that would fail without it.
func (t *tree) dropChangesToUnseenObjects() {
	for _, change := range t.texts {
		s := change.step
		if !change.needsObject() || change.kind() == "" || change.name() == nil || s.layer.owner().lacksBelow()&someObjects == 0 {
			continue
		}
		mayBeTarget := func(x *text) bool {
			return x.makesObject() && !x.needsObject() && x.kind() == change.kind() && strings.Contains(change.name().Text, x.name().Str())
		}
		if !slices.ContainsFunc(t.texts[:change.index], mayBeTarget) {
			s.isDropped = true
			t.reportUnseen(s)
		}
	}
}

// needsObject tells a text that kustomize refuses unless an object of its kind and name exists.
func (x *text) needsObject() bool {
	if x.form == generator {
		return slices.Contains([]string{"merge", "replace"}, x.root.Get("behavior").Str())
	}
	return x.form == mergePatch && len(x.step.texts) == 1 && x.step.written.Get("target") == nil
}
