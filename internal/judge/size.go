package judge

import (
	"fmt"
	"strconv"
	"strings"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

const (
	// maxRequestBytes is fixed in the API server.
	maxRequestBytes = 3 << 20
	// maxStoredBytes is etcd's default, which a cluster may raise.
	maxStoredBytes = 3 << 19

	ruleApplySize = "kubelet/apply-annotation"
	// lastApplied is where client-side apply keeps a copy of the whole object.
	lastApplied = "kubectl.kubernetes.io/last-applied-configuration"
)

func checkSize(o *deploy.Object) []diag.Finding {
	annotations := o.Node.Get("metadata", "annotations")
	room := apivalidation.TotalAnnotationSizeLimitB - len(lastApplied)
	for key, value := range annotations.Entries {
		room -= len(key.Text) + len(value.Text)
	}
	size := jsonSize(o.Node) + len("\n")
	if size <= room {
		return nil
	}
	f := diag.Finding{Rule: ruleObjectSize, At: o.At("kind"), Help: "split it, or keep the bulk outside the cluster"}
	switch {
	case size > maxRequestBytes:
		f.Severity, f.Message = diag.Error, fmt.Sprintf("this object is %d bytes as JSON, and the server takes at most 3 MiB", size)
	case size > maxStoredBytes && o.Kind != "Secret" && o.Kind != "ConfigMap": // Those are stored decoded, and have their own limit.
		f.Severity, f.Message = diag.Warning, fmt.Sprintf("this object is %d bytes as JSON, and etcd by default stores at most 1.5 MiB", size)
	case size > room && room > 0 && !avoidsClientSideApply(annotations):
		f.Rule, f.Severity, f.Help = ruleApplySize, diag.Warning, "apply it with kubectl apply --server-side, or in Argo CD with ServerSideApply=true"
		f.Message = fmt.Sprintf("this object is %d bytes as JSON, too large for the annotation in which kubectl apply keeps a copy", size)
	default:
		return nil
	}
	return []diag.Finding{f}
}

// avoidsClientSideApply also tells an object that has been applied, whose copy would be replaced and not added to.
func avoidsClientSideApply(annotations *manifest.Node) bool {
	options := annotations.Get("argocd.argoproj.io/sync-options").Str()
	return strings.Contains(options, "ServerSideApply=true") || strings.Contains(options, "Replace=true") || annotations.Get(lastApplied) != nil
}

// jsonSize measures a value's JSON. It encodes only the scalars that are not written as they stand.
func jsonSize(n *manifest.Node) int {
	switch {
	case n.Kind >= manifest.List:
		size := len("[]") + max(len(n.Children)-1, 0) // A comma or a colon stands between each two.
		for _, child := range n.Children {
			size += jsonSize(child)
		}
		return size
	case n.Kind == manifest.String && !needsEscapes(n.Text):
		return len(n.Text) + len(`""`)
	case n.Kind == manifest.Int:
		return len(strconv.FormatInt(n.Int(), 10))
	case n.Kind == manifest.Bool:
		return len(strconv.FormatBool(n.Bool()))
	}
	encoded, _ := n.MarshalJSON() // A tree holds only what JSON can.
	return len(encoded)
}

func needsEscapes(text string) bool {
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' || b == '<' || b == '>' || b == '&' {
			return true
		}
	}
	return false
}
