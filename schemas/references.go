package schemas

import (
	"fmt"
	"maps"
	"slices"
)

// Walk visits a schema and then all that are written inside it. It does not follow references.
func (s *Schema) Walk(visit func(*Schema)) {
	visit(s)
	if s == nil {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(s.Properties)) {
		s.Properties[name].Walk(visit)
	}
	for _, child := range slices.Concat(s.AllOf, s.AnyOf, s.OneOf) {
		child.Walk(visit)
	}
	for _, child := range []*Schema{s.AdditionalProperties, s.Items, s.Not} {
		if child != nil {
			child.Walk(visit)
		}
	}
}

// CheckTypes makes sure that a walk of any value against these types meets no hole and comes to an end.
func CheckTypes(types map[string]*Schema) error {
	finished := map[string]bool{}
	for _, name := range slices.Sorted(maps.Keys(types)) {
		var err error
		types[name].Walk(func(s *Schema) {
			switch {
			case s == nil:
				err = fmt.Errorf("type %q has null in place of a schema", name)
			case s.Ref != "" && types[s.Ref] == nil:
				err = fmt.Errorf("type %q refers to %q, which is not defined", name, s.Ref)
			}
		})
		if err != nil {
			return err
		}
		if loops(&Schema{Ref: name}, types, finished) {
			return fmt.Errorf("type %q is defined in a circle, with no field or item between", name)
		}
	}
	return nil
}

// loops tells whether references lead back to a type while still describing the same value.
func loops(s *Schema, types map[string]*Schema, finished map[string]bool) bool {
	if s == nil {
		return false
	}
	if done, entered := finished[s.Ref]; s.Ref != "" && !done {
		finished[s.Ref] = false
		if entered || loops(types[s.Ref], types, finished) {
			return true
		}
		finished[s.Ref] = true
	}
	return slices.ContainsFunc(slices.Concat(s.AllOf, s.AnyOf, s.OneOf, []*Schema{s.Not}), func(child *Schema) bool {
		return loops(child, types, finished)
	})
}
