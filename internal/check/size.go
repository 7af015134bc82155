package check

import (
	"fmt"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/rules"
)

const (
	// maxRequestBytes is fixed in the API server.
	maxRequestBytes = 3 << 20
	// maxStoredBytes is etcd's default, which a cluster may raise.
	maxStoredBytes = 3 << 19
)

func checkSize(o *Object) {
	if mostBytes(o.Node) <= maxStoredBytes {
		return
	}
	encoded, _ := o.Node.MarshalJSON() // A tree holds only what JSON can.
	size := len(encoded) + len("\n")
	f := rules.Finding{Rule: ruleObjectSize, Node: o.at("kind"), Help: "split it, or keep the bulk outside the cluster"}
	switch {
	case size > maxRequestBytes:
		f.Severity, f.Message = rules.Error, fmt.Sprintf("this object is %d bytes as JSON, and the server takes at most 3 MiB", size)
	case size > maxStoredBytes && o.Kind != "Secret" && o.Kind != "ConfigMap": // Those are stored decoded, and have their own limit.
		f.Severity, f.Message = rules.Warning, fmt.Sprintf("this object is %d bytes as JSON, and etcd by default stores at most 1.5 MiB", size)
	default:
		return
	}
	o.add(f)
}

// mostBytes is a cheap upper bound on the size of a value's JSON.
func mostBytes(n *manifest.Node) int {
	const longestEscape, numberAndPunctuation = len(`\u003c`), 24
	size := longestEscape*len(n.Text) + numberAndPunctuation
	for _, child := range n.Children {
		size += mostBytes(child)
	}
	return size
}
