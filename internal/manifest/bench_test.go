package manifest

import (
	"fmt"
	"strings"
	"testing"
)

const deployment = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  labels: {app: web}
spec:
  replicas: 3
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - name: web
          image: "nginx:1.29"
          args: [--port, "8080"]
          ports:
            - containerPort: 8080
          resources:
            limits: {cpu: 500m, memory: 128Mi}
`

func manyKeys(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func BenchmarkRead(b *testing.B) {
	asJSON, _ := ReadAt([]byte(deployment), 1).Root.MarshalJSON()
	for _, input := range [][2]string{
		{"deployment", deployment},
		{"json", string(asJSON)},
		{"1000-documents", strings.Repeat("---\n"+deployment, 1000)},
		{"6000-keys", manyKeys(6000, "k%d: v\n")},
		{"60000-keys", manyKeys(60_000, "k%d: v\n")},
		{"60000-duplicates", manyKeys(60_000, "k: v%d\n")},
	} {
		b.Run(input[0], func(b *testing.B) {
			data := []byte(input[1])
			b.SetBytes(int64(len(data)))
			b.ReportAllocs()
			for b.Loop() {
				for d := range Read(data) {
					if d.Root == nil {
						b.Fatal(d.Problems)
					}
				}
			}
		})
	}
}

func BenchmarkSpansOnOneLine(b *testing.B) {
	for _, keys := range []int{6000, 60_000} {
		b.Run(fmt.Sprint(keys), func(b *testing.B) {
			d := ReadAt([]byte("{"+manyKeys(keys, "é%d: v, ")+"}"), 1)
			for b.Loop() {
				eachNode(d.Root, func(n *Node) { d.Span(n) })
			}
		})
	}
}
