package generate

import (
	"cmp"
	"context"
	_ "embed" // for the history
	"maps"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/version"
	"sigs.k8s.io/yaml"

	"github.com/kubevet/kubevet/internal/conformance/release"
	"github.com/kubevet/kubevet/schemas"
)

//go:embed history.yaml
var history []byte

// Lifecycles dates each kind. What the releases' bundles show outranks what their Go source planned.
func Lifecycles(ctx context.Context, releases []release.Release, bundles []*schemas.Bundle) (map[string]schemas.Lifecycle, error) {
	var kinds map[string]schemas.Lifecycle
	if err := yaml.UnmarshalStrict(history, &kinds); err != nil {
		return nil, err
	}
	planned := map[string]schemas.Lifecycle{}
	for _, r := range releases {
		plans, err := readPlans(ctx, r)
		if err != nil {
			return nil, err
		}
		maps.Copy(planned, plans)
	}
	groups := map[string]bool{"extensions": true}
	for i, bundle := range bundles {
		for _, kind := range bundle.Kinds() {
			key := kind.APIVersion + "/" + kind.Kind
			groups[schemas.Group(kind.APIVersion)] = true
			life, seen := kinds[key]
			if !seen {
				life = planned[key]
			}
			if !seen && i > 0 {
				life.Introduced = bundle.Version()
			}
			if life.Removed = planned[key].Removed; i+1 < len(bundles) {
				life.Removed = bundles[i+1].Version()
			}
			kinds[key] = life
		}
	}
	for key, life := range planned {
		_, seen := kinds[key]
		if !seen && life.Removed != "" && groups[schemas.Group(path.Dir(key))] && !strings.HasSuffix(key, "List") {
			kinds[key] = life
		}
	}
	newest := bundles[len(bundles)-1].Kinds()
	for key, life := range kinds {
		if life.Removed != "" && schemas.CompareVersions(life.Deprecated, life.Removed) >= 0 {
			life.Deprecated = ""
		}
		life.ReplacementAPIVersion, life.ReplacementKind = replacement(key, life, newest)
		kinds[key] = life
	}
	return kinds, nil
}

// replacement picks the most stable of the kinds that could stand in for a deprecated or removed one.
func replacement(key string, life schemas.Lifecycle, available []schemas.Kind) (apiVersion, kind string) {
	group := schemas.Group(cmp.Or(life.ReplacementAPIVersion, path.Dir(key)))
	// The source names IngressClassList as the replacement of IngressClass.
	kind = strings.TrimSuffix(cmp.Or(life.ReplacementKind, path.Base(key)), "List")
	candidates := slices.DeleteFunc(slices.Clone(available), func(k schemas.Kind) bool {
		return k.Kind != kind || schemas.Group(k.APIVersion) != group
	})
	if len(candidates) == 0 || life.Deprecated == "" && life.Removed == "" {
		return "", ""
	}
	best := slices.MaxFunc(candidates, func(a, b schemas.Kind) int {
		return version.CompareKubeAwareVersionStrings(path.Base(a.APIVersion), path.Base(b.APIVersion))
	})
	if best.APIVersion == path.Dir(key) {
		return "", ""
	}
	return best.APIVersion, kind
}
