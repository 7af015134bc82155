package kubevet_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/kubevet/kubevet"
)

func deployment(name string) string {
	return fmt.Sprintf(`---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: %s
  labels:
    app: web
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: app
          image: example.com/web:1.2.3
          ports:
            - name: http
              containerPort: 8080
          env:
            - name: MODE
              value: production
          resources:
            limits:
              memory: 512Mi
          readinessProbe:
            httpGet:
              port: http
`, name)
}

func deployments(count int, prefix string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(deployment(fmt.Sprint(prefix, i)))
	}
	return text.String()
}

// eachSize runs a benchmark at a usual size and at ten times that, which shows whether its cost is linear.
func eachSize(b *testing.B, usual int, run func(b *testing.B, size int)) {
	b.Helper()
	for _, size := range []int{usual, 10 * usual} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.ReportAllocs()
			run(b, size)
		})
	}
}

func BenchmarkFiles(b *testing.B) {
	eachSize(b, 200, func(b *testing.B, size int) {
		b.Helper()
		var files []txtar.File
		for i := range size {
			files = append(files, file(fmt.Sprintf("app%d/%d.yaml", i/10, i), deployment("web")))
		}
		enterProject(b, files...)
		for b.Loop() {
			lintPaths(b, kubevet.Options{}, ".")
		}
	})
}

func benchmarkStream(b *testing.B, options kubevet.Options, namePrefix string) {
	b.Helper()
	eachSize(b, 500, func(b *testing.B, size int) {
		b.Helper()
		enterProject(b)
		text := deployments(size, namePrefix)
		b.SetBytes(int64(len(text)))
		for b.Loop() {
			lintText(b, options, text)
		}
	})
}

func BenchmarkStream(b *testing.B) { benchmarkStream(b, kubevet.Options{}, "web") }

func BenchmarkManyFindings(b *testing.B) { benchmarkStream(b, kubevet.Options{}, "Web") }

func BenchmarkThreeVersions(b *testing.B) {
	benchmarkStream(b, kubevet.Options{KubernetesVersions: []string{"1.30", "1.33", "1.37"}}, "web")
}

func BenchmarkUserRules(b *testing.B) {
	benchmarkStream(b, kubevet.Options{Rules: []string{"yunikorn"}}, "web")
}

func BenchmarkPodSpecValue(b *testing.B) {
	eachSize(b, 2, func(b *testing.B, size int) {
		b.Helper()
		var containers []string
		for i := range size {
			containers = append(containers, fmt.Sprintf(`{"name": "app%d", "image": "nginx", "ports": [{"containerPort": %d}],
				"env": [{"name": "MODE", "value": "production"}], "resources": {"limits": {"memory": "512Mi"}}}`, i, 8000+i))
		}
		spec := json.RawMessage(`{"containers": [` + strings.Join(containers, ",") + `]}`)
		linter := newLinter(b, kubevet.Options{})
		for b.Loop() {
			if found, err := linter.LintValue("PodSpec", spec); len(found) > 0 || err != nil {
				b.Fatal(found, err)
			}
		}
	})
}

// celCRD defines a kind with many fields, each a list of ranges with two CEL rules that no other kind has.
func celCRD(kind string, fields int) string {
	var text strings.Builder
	fmt.Fprintf(&text, `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: %[2]ss.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: %[1]s, plural: %[2]ss}
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
`, kind, strings.ToLower(kind))
	for i := range fields {
		fmt.Fprintf(&text, "          field%d:\n            description: %s\n", i, strings.Repeat("some words ", 16))
		if i%50 != 0 {
			text.WriteString("            type: string\n")
			continue
		}
		fmt.Fprintf(&text, `            type: array
            maxItems: 16
            x-kubernetes-validations: [{rule: "self.all(a, self.exists_one(b, a.low == b.low)) || '%s%d' == ''"}]
            items:
              type: object
              properties: {low: {type: integer}, high: {type: integer}}
              x-kubernetes-validations: [{rule: self.low <= self.high}]
`, kind, i)
	}
	return text.String()
}

func BenchmarkLargeCRDs(b *testing.B) {
	eachSize(b, 10, func(b *testing.B, size int) {
		b.Helper()
		for round := 0; b.Loop(); round++ {
			b.StopTimer()
			var files []txtar.File
			for i := range size { // A text or a rule that an earlier round has read would cost next to nothing.
				files = append(files, file(fmt.Sprintf("crds/%d.yaml", i), celCRD(fmt.Sprintf("Kind%dOf%dIn%d", i, size, round), 300)))
			}
			enterProject(b, files...)
			b.StartTimer()
			lintPaths(b, kubevet.Options{}, ".")
		}
	})
}

func BenchmarkCustomResourcesWithCEL(b *testing.B) {
	eachSize(b, 200, func(b *testing.B, size int) {
		b.Helper()
		enterProject(b, file("crd.yaml", celCRD("Widget", 300)))
		var text strings.Builder
		for i := range size {
			fmt.Fprintf(&text, "---\napiVersion: example.com/v1\nkind: Widget\nmetadata: {name: w%d}\n", i)
			for field := 0; field < 300; field += 50 {
				fmt.Fprintf(&text, "field%d: [{low: 1, high: 2}, {low: 3, high: 4}, {low: 5, high: 6}]\n", field)
			}
		}
		for b.Loop() {
			if found := lintText(b, kubevet.Options{}, text.String()); len(found.Diagnostics) > 0 {
				b.Fatal(found.Diagnostics[0])
			}
		}
	})
}
