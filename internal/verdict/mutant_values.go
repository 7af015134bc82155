package verdict

import (
	"maps"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/schemas"
)

// value draws a new value for a field. Most have the right type and lie on or near some limit.
func (m *mutator) value(s *schemas.Schema, old any, depth int) any {
	s = m.resolve(s)
	switch {
	case depth == 0 && m.oneIn(40):
		return pick(m.random, []any{nil, "text", 1, 1.5, true, []any{}, []any{nil}, map[string]any{"unknown": 1}})
	case len(s.Enum) > 0 && !m.oneIn(4):
		return pick(m.random, s.Enum)
	case s.Format == schemas.FormatQuantity:
		return pick(m.random, []any{0, 1, -1, 0.5, "0", "100m", "-1Mi", "2Mi", "1.1Gi", "64Gi", "1e3", "1MB", ""})
	case s.IntOrString && m.oneIn(2):
		return pick(m.random, []string{"", "0", "0%", "50%", "100%", "101%", "-1%", "80", "http", "HTTP"})
	case s.IntOrString || s.Type == "integer" || s.Type == "number":
		return pick(m.random, []int64{-1, -1, 0, 0, 1, 2, 10, 100, 101, 512, 600, 3601, 65535, 65536, 100001, 1<<31 - 1, 1 << 31})
	case s.Type == "boolean":
		return m.oneIn(2)
	case s.Type == "string":
		return m.text(s, old)
	case s.Items != nil:
		return m.list(s, old, depth)
	case s.AdditionalProperties != nil:
		entries := map[string]any{}
		if old, ok := old.(map[string]any); ok {
			entries = maps.Clone(old)
		}
		entries[m.anyText()] = m.value(s.AdditionalProperties, nil, depth+1)
		return entries
	}
	return m.object(s, depth)
}

func (m *mutator) text(s *schemas.Schema, old any) string {
	if s.Format != "" && !m.oneIn(4) {
		return pick(m.random, []string{"2030-01-02T03:04:05Z", "2030-01-02T03:04:05.000000Z", "YQ==", ""})
	}
	if old, ok := old.(string); ok && m.oneIn(3) {
		return pick(m.random, []string{strings.ToUpper(old), " " + old, old + " ", old + "-", old + ".", old + "/", old + "/x", old + "0", "*." + old})
	}
	return m.anyText()
}

func (m *mutator) anyText() string {
	switch m.random.IntN(6) {
	case 0:
		return pick(m.random, m.texts)
	case 1:
		return strings.Repeat("a", pick(m.random, []int{16, 33, 53, 63, 64, 129, 253, 254, 257, 1025}))
	}
	return pick(m.random, []string{
		"", "", "", "a", "other", "1a", "a.b", "Upper", "a_b", "a b", "Not valid!", "a:b", "-a", "é", "*", ".", "..", "%", "1",
		"/a", "a/b", "a/../b", "example.com/a", "kubernetes.io/a", "a/b/c", "cpu", "memory", "true", "None",
		"192.0.2.1", "192.0.2.01", "127.0.0.1", "2001:db8::1", "192.0.2.0/24", "https://example.com",
	})
}

func (m *mutator) list(s *schemas.Schema, old any, depth int) []any {
	items, _ := old.([]any)
	switch {
	case len(items) > 0 && m.oneIn(4):
		return []any{}
	case len(items) > 0 && m.oneIn(2):
		return append(slices.Clone(items), items[0])
	}
	return append(slices.Clone(items), m.value(s.Items, nil, depth+1))
}

// object fills the fields that OpenAPI calls required, plainly, and sometimes one more.
func (m *mutator) object(s *schemas.Schema, depth int) map[string]any {
	fields := map[string]any{}
	if len(s.Properties) == 0 || depth > 4 || m.oneIn(5) {
		return fields
	}
	for _, name := range s.Required {
		switch field := s.Properties[name]; {
		case field.Type == "string" && field.Format == "" && field.Enum == nil:
			fields[name] = "a"
		case field.Type == "integer":
			fields[name] = 1
		default:
			fields[name] = m.value(field, nil, depth+1)
		}
	}
	if !m.oneIn(3) {
		name := pick(m.random, slices.Sorted(maps.Keys(s.Properties)))
		fields[name] = m.value(s.Properties[name], nil, depth+1)
	}
	return fields
}
