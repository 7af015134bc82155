package schemas

import (
	_ "embed" // for the lifecycle data
	"strings"
	"sync"
)

//go:embed lifecycle.json
var lifecycleText string

// Lifecycle is the history of one kind in one of Kubernetes' own API versions. A release that is not known is "".
type Lifecycle struct {
	Introduced string `json:"introduced,omitempty"`
	// Deprecated and Removed are only planned where they are later than the newest bundled version.
	Deprecated string `json:"deprecated,omitempty"`
	Removed    string `json:"removed,omitempty"`
	// The replacement is the most stable one in the newest bundled version. An older target may lack it.
	ReplacementAPIVersion string `json:"replacementAPIVersion,omitempty"`
	ReplacementKind       string `json:"replacementKind,omitempty"`
}

type history struct {
	groups table[bool]
	kinds  table[Lifecycle]
}

var embeddedHistory = sync.OnceValue(func() *history {
	h := &history{}
	h.groups.text, _ = cutSection(lifecycleText, "groups")
	h.kinds.text = lastSection(lifecycleText, "kinds")
	return h
})

// LifecycleOf knows each kind of each bundled version, and those that were removed before the oldest.
func LifecycleOf(apiVersion, kind string) (Lifecycle, bool) {
	return embeddedHistory().kinds.get(kindKey(apiVersion, kind))
}

// IsKubernetesGroup tells whether kube-apiserver itself serves an API group, or once did. The core group is "".
func IsKubernetesGroup(group string) bool {
	_, ok := embeddedHistory().groups.get(group)
	return ok
}

// EncodeLifecycles returns the canonical text of the embedded data. Its keys are such as "apps/v1/Deployment".
func EncodeLifecycles(kinds map[string]Lifecycle) ([]byte, error) {
	groups := map[string]bool{}
	for key := range kinds {
		groups[Group(key[:strings.LastIndexByte(key, '/')])] = true
	}
	return canonical(struct {
		Groups map[string]bool      `json:"groups"`
		Kinds  map[string]Lifecycle `json:"kinds"`
	}{groups, kinds})
}
