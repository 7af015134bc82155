package schemas

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Change is how one kind differs between two bundles.
type Change struct {
	APIVersion, Kind string
	// Added and Removed are about the whole kind. If neither is set, it has changed.
	Added, Removed bool
	// Fields are the paths that differ, each after a sign: + for a new one, - for one that is gone, ~ for other rules.
	Fields []string
}

// Diff lists the kinds that differ, in order.
func Diff(before, after *Bundle) []Change {
	var changes []Change
	for _, kind := range Merge(before, after).Kinds() {
		old, wasThere := before.Kind(kind.APIVersion, kind.Kind)
		current, isThere := after.Kind(kind.APIVersion, kind.Kind)
		change := Change{APIVersion: kind.APIVersion, Kind: kind.Kind, Added: !wasThere, Removed: !isThere}
		if wasThere && isThere {
			d := differ{before: before, after: after, compared: map[string]bool{}}
			d.compare("", before.Type(old.Type), after.Type(current.Type))
			if change.Fields = d.fields; d.fields == nil && sameJSON(old, current) {
				continue
			}
		}
		changes = append(changes, change)
	}
	return changes
}

type differ struct {
	before, after *Bundle
	// compared holds the named types met so far. Each is reported at the first place that has it.
	compared map[string]bool
	fields   []string
}

func (d *differ) compare(path string, old, current *Schema) {
	switch {
	case old == nil && current == nil:
		return
	case old == nil:
		d.fields = append(d.fields, "+ "+path)
		return
	case current == nil:
		d.fields = append(d.fields, "- "+path)
		return
	case !sameJSON(old.alone(), current.alone()):
		d.fields = append(d.fields, "~ "+cmp.Or(path, "the object"))
	case old.Ref != "" && !d.compared[old.Ref]:
		d.compared[old.Ref] = true
		d.compare(path, d.before.Type(old.Ref), d.after.Type(current.Ref))
	}
	names := slices.AppendSeq(slices.Collect(maps.Keys(old.Properties)), maps.Keys(current.Properties))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		d.compare(strings.TrimPrefix(path+"."+name, "."), old.Properties[name], current.Properties[name])
	}
	d.compare(path+"[]", old.Items, current.Items)
	d.compare(path+"[]", old.AdditionalProperties, current.AdditionalProperties)
}

// alone returns a schema without those of its fields and items.
func (s *Schema) alone() Schema {
	alone := *s
	alone.Properties, alone.Items, alone.AdditionalProperties = nil, nil, nil
	return alone
}

// sameJSON compares by encoding, which takes the layout out of raw values.
func sameJSON[T any](a, b T) bool {
	first, firstErr := json.Marshal(a)
	second, secondErr := json.Marshal(b)
	return firstErr == nil && secondErr == nil && bytes.Equal(first, second)
}
