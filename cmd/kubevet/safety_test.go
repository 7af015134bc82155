package main

import (
	"encoding/base64"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"unicode"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/kubevet/kubevet/internal/report"
)

// everyOutput lints a folder in each format, and returns all that was written, a step's summary included.
func everyOutput(t *testing.T, folder string, args ...string) map[string]string {
	t.Helper()
	outputs, summary := map[string]string{}, filepath.Join(t.TempDir(), "summary")
	for _, format := range report.Names() {
		cmd := command(t, folder, "kubevet", append([]string{"--output", format}, args...)...)
		cmd.Env = append(cmd.Env, "GITHUB_STEP_SUMMARY="+summary, "COLUMNS=1000")
		got := run(t, cmd)
		if got.status == 0 {
			t.Errorf("%s: the run passed:\n%s", format, got.stdout)
		}
		outputs[format] = got.stdout + got.stderr
	}
	outputs["summary"] = readFile(t, summary)
	return outputs
}

func TestNoFormatPrintsASecret(t *testing.T) {
	archive, err := txtar.ParseFile(filepath.Join(repositoryRoot, "testdata", "secrets.txtar"))
	check(t, err)
	files := map[string]string{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	for format, output := range everyOutput(t, newProject(t, files), "--strict", ".") {
		for line := range strings.Lines(strings.ToLower(output)) {
			for _, secret := range []string{"hunter", strings.ToLower(base64.StdEncoding.EncodeToString([]byte("hunter"))), "867530900"} {
				if strings.Contains(line, secret) {
					t.Errorf("%s prints a Secret's value: %s", format, line)
				}
			}
		}
		if format == "text" {
			for name := range files {
				mustContain(t, output, name+":")
			}
		}
	}
}

func TestTextFromFilesStaysText(t *testing.T) {
	const quoted = `"\e[2J\u202e\n::error::a\r##[error]b <script>c</script> [d](e)"`
	files := map[string]string{
		"escaped.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + quoted + "\n  namespace: " + quoted + "\n" + quoted + ": 1\n",
		"kind.yaml":    "apiVersion: example.com/v1\nkind: " + quoted + "\nmetadata: {name: a}\n",
		"raw.yaml":     "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: A} # \u202e ##[error]b <script>\n---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: \x1b[2J}\n",
		"chart.yaml":   "---\n# Source: a/templates/\u202e##[error]<script>.yaml\n" + badManifest,
	}
	args := []string{".", "missing\x1b[2J\n::error::a.yaml"}
	if runtime.GOOS != "windows" {
		for _, name := range []string{"\x1b]0;a\a", "a\n::error::a", "::error::a", "##[error]a", "\u202ea", "<script>", "a\xff", "\n```\n"} {
			files[name+".yaml"], files[name+".yml"] = badManifest, uncheckedManifest
		}
	}
	folder := newProject(t, files)
	for format, output := range everyOutput(t, folder, args[0]) {
		staysText(t, format, output)
		mustContain(t, output, "escaped.yaml", "raw.yaml")
	}
	staysText(t, "an error", run(t, command(t, folder, "kubevet", args[1])).stderr)
}

func staysText(t *testing.T, format, output string) {
	t.Helper()
	isMarkup, fences := format == "junit", 0
	for line := range strings.SplitSeq(output, "\n") {
		if strings.HasPrefix(line, "```") {
			fences++
		}
		isOwn := format == report.GitHub && !strings.HasPrefix(line, "::error::")
		switch {
		case strings.ContainsFunc(line, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }),
			strings.Contains(line, "##["),
			strings.HasPrefix(strings.TrimSpace(line), "::") && !isOwn,
			strings.Contains(line, "<script>") && (isMarkup || format == "summary" && fences != 1):
			t.Errorf("%s has the line %q", format, line)
		}
	}
}

func TestNothingIsFetched(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	defer server.Close()
	folder := newProject(t, map[string]string{
		"widget.yaml":                       uncheckedManifest,
		"kustomization.yaml":                "resources: [widget.yaml, " + server.URL + "/base.yaml]\n",
		"hidden/example.com/widget_v1.json": `{"$schema": "http://json-schema.org/draft-07/schema#", "properties": {"metadata": {"$ref": "` + server.URL + `/meta.json"}}}`,
		".gitignore":                        "hidden/\n",
	})
	for args, want := range map[string]int{".": 0, "--schema hidden .": 2, "--schema " + server.URL + "/crd.yaml .": 2, server.URL + "/a.yaml": 2} {
		if got := run(t, command(t, folder, "kubevet", strings.Fields(args)...)); got.status != want {
			t.Errorf("kubevet %s exited with %d:\n%s%s", args, got.status, got.stdout, got.stderr)
		}
	}
	if n := requests.Load(); n > 0 {
		t.Errorf("%d requests were made", n)
	}
}

func TestAClosedPipeKeepsTheVerdict(t *testing.T) {
	folder := newProject(t, map[string]string{"good.yaml": goodManifest, "bad.yaml": badManifest})
	for file, want := range map[string]int{"good.yaml": 0, "bad.yaml": 1} {
		reader, writer, err := os.Pipe()
		check(t, err)
		check(t, reader.Close())
		cmd := command(t, folder, "kubevet", file)
		cmd.Stdout = writer
		if got := run(t, cmd); got.status != want || got.stderr != "" {
			t.Errorf("%s: status %d, %q", file, got.status, got.stderr)
		}
		check(t, writer.Close())
	}
}
