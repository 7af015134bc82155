package kubevet_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/text/encoding/unicode"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/internal/testtool"
)

// TestCharts is TestProjects with helm, on testdata/charts. There "# want related" marks each related place too.
// Each file is also checked alone, and so outside any shared run of helm, which must not change what is found.
func TestCharts(t *testing.T) {
	testtool.Need(t, "helm")
	eachArchive(t, "testdata/charts", func(t *testing.T, archive *txtar.Archive) {
		t.Helper()
		enterProject(t, archive.Files...)
		whole := lintPaths(t, kubevet.Options{}, ".")
		want := wanted(archive)
		if slices.Sort(want); !slices.Equal(placesOf(whole), want) {
			t.Errorf("got:\n%s\nwant:\n%s", strings.Join(placesOf(whole), "\n"), strings.Join(want, "\n"))
		}
		joined := lintPaths(t, kubevet.Options{})
		for _, name := range whole.Files {
			joined.Merge(lintPaths(t, kubevet.Options{}, name))
		}
		if !slices.Equal(placesOf(joined), placesOf(whole)) {
			t.Errorf("file by file:\n%s", strings.Join(placesOf(joined), "\n"))
		}
	})
}

func placesOf(report *kubevet.Report) []string {
	places := outline(report)
	for _, d := range report.Diagnostics {
		for _, related := range d.Related {
			places = append(places, fmt.Sprintf("%s:%d related", related.File, related.Line))
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// enterChart writes a chart at the top of a new repository.
func enterChart(t *testing.T, files ...txtar.File) {
	t.Helper()
	testtool.Need(t, "helm")
	enterProject(t, append(files, file("Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0}"))...)
}

const namedByValue = "apiVersion: v1\nkind: Namespace\nmetadata:\n  name: {{ .Values.name }}\n"

func TestChartsMistakeIsOneFindingThoughItsMessageListsOtherThings(t *testing.T) {
	enterChart(t,
		file("values.yaml", "ports: [{name: http, containerPort: 80}]"),
		file("ci/more.yaml", "ports: [{name: http, containerPort: 80}, {name: admin, containerPort: 81}, {name: stats, containerPort: 82}]"),
		file("templates/service.yaml", "{apiVersion: v1, kind: Service, metadata: {name: {{ .Chart.Name }} },\n"+
			" spec: {selector: {app: web}, ports: [{port: 443, targetPort: secure}]}}"),
		file("templates/pod.yaml", "{apiVersion: v1, kind: Pod, metadata: {name: web, labels: {app: web}},\n"+
			" spec: {containers: [{name: web, image: nginx, ports: {{ toJson .Values.ports }} }]}}"))
	found := lintPaths(t, kubevet.Options{}, ".").Diagnostics
	if len(found) != 1 || found[0].Rule != "reference/port" || len(found[0].Deployments) != 2 {
		t.Errorf("got %+v", found)
	}
}

func TestChartIsCheckedThroughAHelper(t *testing.T) {
	enterChart(t,
		file("templates/_helpers.tpl", "\uFEFF{{ define \"name\" -}}\r\n  Wrong\r\n{{- end }}"),
		file("templates/a.yaml", strings.ReplaceAll(namedByValue, ".Values.name", `include "name" .`)))
	report := lintPaths(t, kubevet.Options{}, "templates/_helpers.tpl")
	if expect(t, report, "templates/_helpers.tpl:2 error format/dns-label"); !t.Failed() && report.Diagnostics[0].Column != 3 {
		t.Errorf("column %d", report.Diagnostics[0].Column)
	}
}

func TestChartWithAPackagedSubchart(t *testing.T) {
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	entries := tar.NewWriter(zipped)
	files := fstest.MapFS{
		"store/Chart.yaml":       {Data: []byte("{apiVersion: v2, name: store, version: 1.0.0}")},
		"store/templates/a.yaml": {Data: []byte(namedByValue + "spec: []\n")},
	}
	if err := errors.Join(entries.AddFS(files), entries.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	enterChart(t, file("charts/store-1.0.0.tgz", packed.String()), file("values.yaml", "store:\n  name: Wrong\n"))
	expect(t, lintPaths(t, kubevet.Options{}, "."), "values.yaml:2 error format/dns-label", "charts/store-1.0.0.tgz:1 error schema/type")
}

func TestChartGivesASubchartGlobalValues(t *testing.T) {
	enterChart(t, file("charts/store/Chart.yaml", "{apiVersion: v2, name: store, version: 1.0.0}"), file("charts/store/values.yaml", "name: a"),
		file("charts/store/templates/a.yaml", namedByValue), file("charts/store/values.schema.json", `{"properties": {"name": {}}, "additionalProperties": false}`))
	expect(t, lintPaths(t, kubevet.Options{}, "."), "charts/store/values.schema.json:1 error schema/unknown-field")
}

func TestChartWithALargeTemplateThatHasNoActions(t *testing.T) {
	testtool.Need(t, "helm")
	for enabled, want := range map[string][]string{"true": {"charts/store/templates/a.yaml:2 error format/dns-label"}, "false": nil} {
		enterProject(t, file("Chart.yaml", "{apiVersion: v2, name: web, version: 1.0.0, dependencies: [{name: store, version: 1.0.0, condition: store.enabled}]}"),
			file("values.yaml", "store:\n  enabled: "+enabled), file("charts/store/Chart.yaml", "{apiVersion: v2, name: store, version: 1.0.0}"),
			file("charts/store/templates/a.yaml", "# "+strings.Repeat("filler ", 5000)+"\n"+badNamespace))
		expect(t, lintPaths(t, kubevet.Options{}, "."), want...)
	}
}

func TestChartsTemplateMayIncludeALargeOne(t *testing.T) {
	enterChart(t, file("templates/a.yaml", strings.ReplaceAll(namedByValue, ".Values.name", `(include "web/templates/b.yaml" . | fromYaml).metadata.name`)),
		file("templates/b.yaml", "# "+strings.Repeat("filler ", 5000)+"\n{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}"))
	expect(t, lintPaths(t, kubevet.Options{Strict: true}, "."))
}

func TestChartsFindingIsInTheBranchThatRan(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec:\n  containers: [{name: a, image: a}]\n" +
		"{{- if .Values.unused }}\n  restartPolicy: never\n  hostPID: true\n{{- else }}\n  %s\n  hostPID: {{ true }}\n{{- end }}\n"
	for _, line := range []string{"restartPolicy: never", `restartPolicy: {{ lower "Never" }}`, `{{ print "restartPolicy" ": nev" "er" }}`, `{{ .Files.Get "line" }}`} {
		enterChart(t, file("templates/a.yaml", fmt.Sprintf(pod, line)), file("line", "restartPolicy: never"))
		expect(t, lintPaths(t, kubevet.Options{}, "."), "templates/a.yaml:10 error schema/enum")
	}
}

func TestChartIsRenderedForEachVersion(t *testing.T) {
	enterChart(t, file("templates/a.yaml", `{{- if .Capabilities.APIVersions.Has "resource.k8s.io/v1" }}
{apiVersion: resource.k8s.io/v1, kind: DeviceClass, metadata: {name: new}, spec: {}}
{{- else }}
{apiVersion: v1, kind: ConfigMap, metadata: {name: Old}}
{{- end }}`))
	report := lintPaths(t, kubevet.Options{KubernetesVersions: []string{"1.33", "1.37"}}, ".")
	if expect(t, report, "templates/a.yaml:4 error format/dns-subdomain"); !t.Failed() && !slices.Equal(report.Diagnostics[0].Versions, []string{"1.33"}) {
		t.Errorf("versions %q", report.Diagnostics[0].Versions)
	}
}

func TestChartSecretsAreHidden(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\ndata:\n  password: {{ .Values.password%s }}\n"
	for name, files := range map[string][]txtar.File{
		"finding":        {file("templates/a.yaml", fmt.Sprintf(secret, ""))},
		"same line":      {file("templates/a.yaml", fmt.Sprintf(secret, " | b64enc")), file("templates/b.yaml", namedByValue)},
		"helm's error":   {file("templates/a.yaml", fmt.Sprintf(secret, " | b64enc")+"{{ range .Values.password }}{{ end }}")},
		"error in tpl":   {file("templates/a.yaml", fmt.Sprintf(secret, " | b64enc")+`{{ tpl (print .Values.password "{{") . }}`)},
		"not YAML":       {file("templates/a.yaml", fmt.Sprintf(secret, " }}: {{ 1"))},
		"schema":         {file("templates/a.yaml", fmt.Sprintf(secret, " | b64enc")), file("values.schema.json", `{"properties": {"password": {"maxLength": 3}}}`)},
		"part of a text": {file("templates/a.yaml", fmt.Sprintf(secret, ` | printf "db://me:%s@db" | b64enc`)), file("templates/b.yaml", namedByValue)},
		"hashed":         {file("templates/a.yaml", fmt.Sprintf(secret, " | sha256sum")), file("values.schema.json", `{"properties": {"password": {"maxLength": 3}}}`)},
		"hashed, nearby": {file("templates/a.yaml", fmt.Sprintf(secret, ` | htpasswd "me" | b64enc`)), file("templates/b.yaml", namedByValue)},
		"broken values":  {file("templates/a.yaml", fmt.Sprintf(secret, " | b64enc")), file("ci/a.yaml", "password: hunter2: a")},
		"fail":           {file("templates/a.yaml", fmt.Sprintf(secret, ` | printf "weak: %s" | fail`)), file("ci/a.yaml", "[]")},
		"schema, failed": {file("templates/a.yaml", fmt.Sprintf(secret, " | nothing")), file("values.schema.json", `{"properties": {"password": {"enum": ["a"]}}}`)},
	} {
		t.Run(name, func(t *testing.T) {
			enterChart(t, append(files, file("values.yaml", "{name: Wrong, password: hunter2!}"))...)
			report := lintPaths(t, kubevet.Options{}, ".")
			encoded, err := json.Marshal(report)
			if shown := fmt.Sprintf("%s %+v", encoded, *report); err != nil || report.Summary.Errors == 0 || strings.Contains(shown, "hunter2") {
				t.Errorf("%v: %s", err, shown)
			}
		})
	}
}

func TestAChartsOldSecretIsHidden(t *testing.T) {
	const binding = "apiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\nmetadata: {name: a}\nroleRef: {kind: Role, name: {{ .Values.password }}}\n"
	enterChart(t, file("values.yaml", "password: hunter1"), file("templates/a.yaml", binding),
		file("templates/b.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  password: {{ .Values.password }}\n"))
	for _, args := range [][]string{{"init", "-q"}, {"add", "."}, {"-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-qm", "a"}} {
		if _, err := project.Git(t.Context(), ".", args...); err != nil {
			t.Skip(err)
		}
	}
	if err := os.WriteFile("values.yaml", []byte("password: hunter2"), 0o600); err != nil {
		t.Fatal(err)
	}
	report := lintPaths(t, kubevet.Options{Against: "HEAD"}, ".")
	if shown := fmt.Sprintf("%+v", *report); report.Summary.Errors == 0 || strings.Contains(shown, "hunter") {
		t.Error(shown)
	}
}

func TestChartReachesNothingOutside(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("helm asked for %s", r.URL) }))
	defer server.Close()
	outside := filepath.Join(t.TempDir(), "outside.txt")
	if err := os.WriteFile(outside, []byte("Outside"), 0o600); err != nil {
		t.Fatal(err)
	}
	enterChart(t,
		file("values.schema.json", fmt.Sprintf(`{"$ref": "%s/schema.json"}`, server.URL)),
		file("requirements.yaml", fmt.Sprintf(`dependencies: [{name: cache, version: 1.0.0, repository: %q}]`, server.URL)),
		file("templates/a.yaml", strings.ReplaceAll(namedByValue, ".Values.name", `print "a" (.Files.Get "link.txt") (len (lookup "v1" "Pod" "" ""))`)))
	if err := os.WriteFile(`a\values.schema.json`, fmt.Appendf(nil, `{"$ref": "%s/other.json"}`, server.URL), 0o600); err != nil {
		t.Skip(err)
	}
	if err := os.Symlink(outside, "link.txt"); err != nil {
		t.Skip(err)
	}
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	t.Setenv("HELM_KUBEAPISERVER", server.URL)
	before, _ := fs.Glob(os.DirFS("."), "*")
	report := lintPaths(t, kubevet.Options{}, ".")
	expect(t, report, "values.schema.json:1 unchecked helm-values", "requirements.yaml:1 unchecked helm-dependency",
		"link.txt:1 warning unchecked/unreadable", "link.txt:1 unchecked unreadable")
	after, _ := fs.Glob(os.DirFS("."), "*")
	if left, _ := os.ReadDir(scratch); len(left) > 0 || !slices.Equal(before, after) || report.Summary.Resources != 1 {
		t.Errorf("left %v and %v, and checked %d objects", left, after, report.Summary.Resources)
	}
}

func TestChartPastTheOutputLimit(t *testing.T) {
	enterChart(t, file("templates/a.yaml", `{{ range until 70 }}# {{ repeat 1000000 "a" }}{{ "\n" }}{{ end }}`))
	expect(t, lintPaths(t, kubevet.Options{}, "."), "Chart.yaml:1 warning unchecked/helm-template", "Chart.yaml:1 unchecked helm-template")
}

func TestChartValuesDoNotDependOnHowTheyAreSaved(t *testing.T) {
	const values = "---\n# A note.\nname: Wrong\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(values)
	for name, saved := range map[string]string{"BOM": "\uFEFF" + values, "CRLF": strings.ReplaceAll(values, "\n", "\r\n"), "UTF-16": wide} {
		t.Run(name, func(t *testing.T) {
			enterChart(t, file("templates/a.yaml", namedByValue), file("values.yaml", saved), file("values-prod.yaml", saved))
			want := []string{"values.yaml:3 error format/dns-label", "values-prod.yaml:3 error format/dns-label"}
			if saved == wide {
				want = append(want, "values.yaml:1 warning helm/values", "values-prod.yaml:1 warning helm/values")
			}
			expect(t, lintPaths(t, kubevet.Options{}, "."), want...)
		})
	}
}

// watchHelm puts a script before helm on PATH. The function that it returns gives what some shell commands have
// printed at each run since it was last called.
func watchHelm(t *testing.T, commands string) func() string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("it needs a shell")
	}
	folder := t.TempDir()
	log := filepath.Join(folder, "log")
	script := fmt.Sprintf("#!/bin/sh\n{ %s; } >>'%s'\nexec '%s' \"$@\"\n", commands, log, testtool.Need(t, "helm"))
	if err := os.WriteFile(filepath.Join(folder, "helm"), []byte(script), 0o700); err != nil { //nolint:gosec // It has to be run.
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+string(filepath.ListSeparator)+os.Getenv("PATH"))
	return func() string {
		printed, _ := os.ReadFile(log)
		_ = os.Remove(log)
		return string(printed)
	}
}

func TestChartGetsNoPluginsAndNoKubeconfig(t *testing.T) {
	enterChart(t, file("templates/a.yaml", namedByValue), file("values.yaml", "name: web"))
	own := t.TempDir()
	for _, name := range []string{"HELM_PLUGINS", "HELM_DATA_HOME", "HELM_REPOSITORY_CONFIG", "HELM_REGISTRY_CONFIG", "KUBECONFIG"} {
		t.Setenv(name, own)
	}
	printed := watchHelm(t, `echo "$@"; env; pwd`)
	expect(t, lintPaths(t, kubevet.Options{}, "."))
	seen := printed()
	for _, unwanted := range []string{own + "\n", "--post-renderer", "--dependency-update", "--enable-dns", "--validate", "--dry-run", "\nPWD=" + os.Getenv("PWD")} {
		if strings.Contains(seen, unwanted) {
			t.Errorf("helm got %q", unwanted)
		}
	}
	for _, name := range []string{"KUBECONFIG", "HELM_DATA_HOME", "HELM_CONFIG_HOME", "HELM_CACHE_HOME"} {
		if !strings.Contains(seen, "\n"+name+"=") {
			t.Errorf("without %s, helm looks in the user's home", name)
		}
	}
}

// manyCharts gives charts that each have some files of values.
func manyCharts(charts, valuesFiles int) []txtar.File {
	var files []txtar.File
	for i := range charts {
		folder := fmt.Sprintf("app%d/", i)
		files = append(files, file(folder+"Chart.yaml", fmt.Sprintf("{apiVersion: v2, name: app%d, version: 1.0.0}", i)),
			file(folder+"values.yaml", "name: web"), file(folder+"templates/a.yaml", deployment("{{ .Values.name }}")))
		for k := range valuesFiles {
			files = append(files, file(fmt.Sprintf("%svalues-%d.yaml", folder, k), fmt.Sprint("name: web", k)))
		}
	}
	return files
}

func TestChartKeystrokeRendersOnlyWhatItFeeds(t *testing.T) {
	enterProject(t, manyCharts(3, 3)...)
	printed, linter := watchHelm(t, `echo run; tar tzf "$2"`), newLinter(t, kubevet.Options{})
	for text, want := range map[string][]string{"name: fine": nil, "name: better": nil, "\nname: Wrong": {"app1/values-2.yaml:2 error format/dns-subdomain"}} {
		report, err := linter.LintBuffer(t.Context(), "app1/values-2.yaml", map[string][]byte{"app1/values-2.yaml": []byte(text)})
		if err != nil {
			t.Fatal(err)
		}
		expect(t, report, want...)
		// A finding takes one more run, to find its line.
		if seen := printed(); strings.Count(seen, "run\n") != 1+len(want) || strings.Count(seen, "templates/a.yaml") != 1+len(want) {
			t.Errorf("for %q, helm got:\n%s", text, seen)
		}
	}
}

func benchmarkCharts(b *testing.B, charts, valuesFiles int) {
	b.Helper()
	testtool.Need(b, "helm")
	enterProject(b, manyCharts(charts, valuesFiles)...)
	for b.Loop() {
		lintPaths(b, kubevet.Options{}, ".")
	}
}

func BenchmarkCharts(b *testing.B) {
	eachSize(b, 50, func(b *testing.B, size int) { b.Helper(); benchmarkCharts(b, size, 0) })
}

func BenchmarkValuesFiles(b *testing.B) {
	eachSize(b, 20, func(b *testing.B, size int) { b.Helper(); benchmarkCharts(b, 1, size) })
}
