// Package release names the Kubernetes releases that kubevet is measured against, and fetches their source.
package release

import (
	_ "embed" // for the list of releases
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/schemas"
)

// File is where the list of releases lives, from the repository's root.
const File = "internal/conformance/release/releases.json"

//go:embed releases.json
var pinned []byte

// Release is a full version, such as "1.37.2".
type Release string

// Minor is the version without its patch number.
func (r Release) Minor() string {
	minor, _ := schemas.MinorVersion(string(r))
	return minor
}

// Library is the version of k8s.io/api and its like that belongs to the release.
func (r Release) Library() string { return "v0" + strings.TrimPrefix(string(r), "1") }

// Pinned lists one release for each bundled version, oldest first.
func Pinned() ([]Release, error) {
	var releases []Release
	err := json.Unmarshal(pinned, &releases)
	return releases, err
}

// Select reads "all", "newest", or versions with commas between. One with no patch number must be pinned.
func Select(list string) ([]Release, error) {
	all, err := Pinned()
	switch {
	case err != nil || list == "all":
		return all, err
	case list == "newest":
		return all[len(all)-1:], nil
	}
	var selected []Release
	for version := range strings.SplitSeq(list, ",") {
		r := Release(strings.TrimPrefix(version, "v"))
		if i := slices.IndexFunc(all, func(p Release) bool { return p.Minor() == string(r) }); i >= 0 {
			r = all[i]
		}
		if r.Minor() == "" || r.Minor() == string(r) {
			return nil, fmt.Errorf("%q is not among the pinned releases %v; name a full release, such as 1.38.0", version, all)
		}
		selected = append(selected, r)
	}
	return selected, nil
}

// Pin returns the pinned list with these releases in place of any of the same minor version.
func Pin(releases []Release) ([]Release, error) {
	all, err := Pinned()
	all = slices.Concat(releases, all)
	slices.SortStableFunc(all, func(a, b Release) int { return schemas.CompareVersions(a.Minor(), b.Minor()) })
	return slices.CompactFunc(all, func(a, b Release) bool { return a.Minor() == b.Minor() }), err
}
