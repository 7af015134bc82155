package report

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"

	"github.com/kubevet/kubevet"
)

// fingerprints gives each finding of a report a name that outlives edits elsewhere in its file. It counts
// findings that are otherwise alike, since a dashboard would merge them.
type fingerprints map[[sha256.Size]byte]int

// next leaves out the position, and the message, which may quote one.
func (seen fingerprints) next(path string, d kubevet.Diagnostic) string {
	var r kubevet.Resource
	if d.Resource != nil {
		r = *d.Resource
	}
	identity := fmt.Appendf(nil, "%q", []string{path, d.Rule, r.Kind, r.Namespace, r.Name, d.Path})
	kind := sha256.Sum256(identity)
	seen[kind]++
	sum := sha256.Sum256(fmt.Append(identity, seen[kind]))
	return hex.EncodeToString(sum[:16])
}
