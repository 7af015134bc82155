package kustomize

import (
	"encoding/json"
	"iter"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/testtool"
)

// canonical writes objects as JSON with sorted keys, and in an order that does not depend on kustomize's.
func canonical(tb testing.TB, documents func(func(*manifest.Document) bool)) []string {
	tb.Helper()
	var objects []string
	for d := range documents {
		if d.Root != nil {
			text, err := json.Marshal(d.Root.Value())
			check(tb, err)
			objects = append(objects, string(text))
		}
	}
	slices.Sort(objects)
	return objects
}

// compareWith builds random trees both ways. The private copy, its marks and its shortcuts must change nothing.
func compareWith(t *testing.T, trees uint64, build func(folder string) ([]byte, error)) {
	t.Helper()
	var built uint64
	for seed := range trees {
		archive := randomTree(seed)
		r := newRepository(t, archive)
		output := r.build(t, "top")
		text, err := build(r.path("top"))
		if output.Failed != (err != nil) {
			t.Errorf("tree %d: found %v, and kustomize says %v\n%s", seed, output.Findings, err, archive[len(baseFiles):])
		}
		if err != nil || output.Failed {
			continue
		}
		built++
		if got, want := canonical(t, documentsOf(output)), canonical(t, manifest.Read(text)); !slices.Equal(got, want) {
			t.Errorf("tree %d: built\n%s\nand kustomize\n%s\n%s", seed, strings.Join(got, "\n"), strings.Join(want, "\n"), archive[len(baseFiles):])
		}
	}
	if built < trees/2 {
		t.Errorf("only %d of %d trees build", built, trees)
	}
}

func TestBuildsEqualThoseOfTheLibraryOnDisk(t *testing.T) {
	compareWith(t, 200, func(folder string) ([]byte, error) {
		defer needs{silence: true}.acquire()()
		options := krusty.MakeDefaultOptions()
		options.LoadRestrictions = types.LoadRestrictionsNone
		objects, err := krusty.MakeKustomizer(options).Run(filesys.MakeFsOnDisk(), folder)
		if err != nil {
			return nil, err
		}
		return objects.AsYaml()
	})
}

func TestBuildsEqualThoseOfTheProgram(t *testing.T) {
	program := testtool.Need(t, "kustomize")
	compareWith(t, 25, func(folder string) ([]byte, error) {
		return exec.CommandContext(t.Context(), program, "build", "--load-restrictor", "LoadRestrictionsNone", folder).Output()
	})
}

func eachScalar(output *deploy.Output, visit func(*manifest.Node)) {
	var walk func(n *manifest.Node)
	walk = func(n *manifest.Node) {
		if isScalar(n) {
			visit(n)
		}
		for _, child := range n.Children {
			walk(child)
		}
	}
	for _, built := range output.Documents {
		walk(built.Root)
	}
}

func TestAValueTracesToTheLineThatHasIt(t *testing.T) {
	wholeWord := regexp.MustCompile(`^(nginx:)?(word\d+)(:1\.29)?$`)
	for seed := range uint64(100) {
		archive := randomTree(seed)
		r, lines := newRepository(t, archive), map[string][]string{}
		for _, f := range txtar.Parse([]byte(archive)).Files {
			lines[r.path(f.Name)] = strings.Split(string(f.Data), "\n")
		}
		eachScalar(r.build(t, "top"), func(n *manifest.Node) {
			match := wholeWord.FindStringSubmatch(n.Text)
			if match == nil {
				return
			}
			origin := n.Origin()
			places := []string{}
			for _, related := range append(origin.Related, diag.Related{At: origin.At}) {
				at := related.At.Locate()
				places = append(places, lines[at.Source.Path()][at.Span.Line-1])
			}
			if !strings.Contains(strings.Join(places, "\n"), match[2]) {
				t.Errorf("tree %d: %s traces to %q\n%s", seed, n.Text, places, archive[len(baseFiles):])
			}
		})
	}
}

func documentsOf(output *deploy.Output) iter.Seq[*manifest.Document] {
	var documents []*manifest.Document
	for _, built := range output.Documents {
		documents = append(documents, built.Document)
	}
	return slices.Values(documents)
}
