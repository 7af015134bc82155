package cli

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func readDoc(t *testing.T, name string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestEveryFlagAndCommandIsDocumented(t *testing.T) {
	page, root := readDoc(t, "cli.md"), newRootCommand()
	root.Flags().VisitAll(func(flag *pflag.Flag) {
		if !strings.Contains(page, "`--"+flag.Name) {
			t.Errorf("docs/cli.md lacks --%s", flag.Name)
		}
	})
	for _, command := range root.Commands() {
		if name := command.Name(); name != "help" && !strings.Contains(page, "kubevet "+name) {
			t.Errorf("docs/cli.md lacks kubevet %s", name)
		}
	}
}

func TestEveryKubeconformFlagIsAnswered(t *testing.T) {
	flags := regexp.MustCompile("(?m)^\\| `(-[a-z-]+)").FindAllStringSubmatch(readDoc(t, "kubeconform.md"), -1)
	if len(flags) == 0 {
		t.Fatal("docs/kubeconform.md has no table of flags")
	}
	for _, match := range flags {
		var stderr strings.Builder
		flag := match[1]
		status := Run(t.Context(), []string{flag, "value"}, strings.NewReader(""), io.Discard, &stderr)
		if flag != "-v" && (status != exitCannotRun || !strings.HasPrefix(stderr.String(), "kubevet: "+flag+" is kubeconform's flag: ")) {
			t.Errorf("%s gives %d and %q", flag, status, stderr.String())
		}
	}
}

// BenchmarkRun measures what the command line adds to the check of one small object.
func BenchmarkRun(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		stdin := strings.NewReader("{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}")
		if status := Run(b.Context(), nil, stdin, io.Discard, io.Discard); status != exitPassed {
			b.Fatalf("the status is %d", status)
		}
	}
}
