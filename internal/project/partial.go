package project

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

// Use is what a tool other than kustomize does with a file that looks like a manifest.
type Use int

// The uses. Of several, the greatest holds.
const (
	Unknown Use = iota
	// Assertion is a pattern that a test matches objects against. It is never sent to a cluster.
	Assertion
	// Values are a Helm chart's, which may have keys such as kind and metadata.
	Values
	// Patch is merged into an object that may exist already.
	Patch
)

var (
	assertion    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d+-errors[.-]|(^|[-_.])asserts?[-_.]`) })
	kuttlStep    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\d+-`) })
	kubeadmPatch = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(etcd|kube-apiserver|kube-controller-manager|kube-scheduler|corednsdeployment)`)
	})
)

// Use knows the files of Chainsaw's and KUTTL's tests, kubeadm's patches and a chart's values.
func (t *Tree) Use(file string) Use {
	folder, name := filepath.Dir(file), filepath.Base(file)
	switch {
	case (strings.Contains(name, "assert") || strings.Contains(name, "errors")) && assertion().MatchString(name):
		return Assertion
	case isChartValues(folder, name):
		return Values
	case filepath.Base(folder) == "patches" && kubeadmPatch().MatchString(name):
		return Patch
	}
	use := Unknown
	for pattern, named := range t.chainsawTests.Get(folder, readChainsawTest) {
		if matched, _ := filepath.Match(pattern, name); matched {
			use = max(use, named)
		}
	}
	if use == Unknown && kuttlStep().MatchString(name) && t.kuttlTests.Get(folder, isKuttlTest) {
		return Patch // A step updates the object if an earlier one has made it.
	}
	return use
}

func isChartValues(folder, name string) bool {
	if !strings.Contains(name, "values") {
		return false
	}
	return Exists(filepath.Join(folder, chartFile)) || filepath.Base(folder) == "ci" && Exists(filepath.Join(filepath.Dir(folder), chartFile))
}

func isKuttlTest(folder string) bool {
	entries, _ := os.ReadDir(folder)
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return kuttlStep().MatchString(entry.Name()) && assertion().MatchString(entry.Name())
	})
}

// readChainsawTest maps the file patterns that a folder's test names to their uses.
func readChainsawTest(folder string) map[string]Use {
	data, err := ReadFile(filepath.Join(folder, "chainsaw-test.yaml"))
	if err != nil {
		data, err = ReadFile(filepath.Join(folder, "chainsaw-test.yml"))
	}
	if err != nil {
		return nil
	}
	// Chainsaw's apply patches the object if an earlier step has made it.
	operations := map[string]Use{"assert": Assertion, "error": Assertion, "delete": Assertion, "apply": Patch, "patch": Patch}
	uses := map[string]Use{}
	var search func(*manifest.Node)
	search = func(n *manifest.Node) {
		for key, operation := range n.Entries {
			if file := operation.Get("file").Str(); file != "" {
				file = filepath.Clean(file)
				uses[file] = max(uses[file], operations[key.Text])
			}
		}
		for _, child := range n.Children {
			search(child)
		}
	}
	for document := range manifest.Read(data) {
		if document.Root != nil {
			search(document.Root)
		}
	}
	return uses
}
