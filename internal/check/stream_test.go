package check

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kubevet/kubevet/rules"
)

func TestPanicCostsOnlyItsDocument(t *testing.T) {
	set, err := rules.Load()
	if err != nil {
		t.Fatal(err)
	}
	checker := &Checker{}
	if err := checker.Aim(set, nil, nil); err != nil {
		t.Fatal(err)
	}
	// With no workspace, the search for a custom resource's CRD panics.
	file := &File{Name: "a.yaml"}
	for _, others := range []int{1, 5000} {
		var text strings.Builder
		text.WriteString("{apiVersion: example.com/v1, kind: Widget}\n")
		for i := range others {
			fmt.Fprintf(&text, "---\n{apiVersion: v1, kind: Namespace, metadata: {name: a%d}}\n", i)
		}
		var failures []error
		checked := 0
		for result := range checker.Stream(file, strings.NewReader(text.String())) {
			if checked += result.Resources; result.Err != nil {
				failures = append(failures, result.Err)
			}
		}
		if checked != others || len(failures) != 1 || !strings.HasPrefix(failures[0].Error(), "a.yaml:1: not checked") {
			t.Errorf("%d of %d checked, with %v", checked, others, failures)
		}
	}
}
