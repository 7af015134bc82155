package schemas

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
)

// In a canonical file, these begin a section and one of its entries. A JSON string holds no raw line break,
// so neither can match anywhere else.
const (
	sectionStart = "\n  \""
	entryStart   = "\n    \""
)

// table is a sorted map whose values are decoded from canonical JSON when first asked for.
// A table built in memory has no text, and all of its values.
type table[T any] struct {
	text   string
	mu     sync.RWMutex
	values map[string]T
}

func (t *table[T]) get(key string) (T, bool) {
	t.mu.RLock()
	value, ok := t.values[key]
	t.mu.RUnlock()
	if ok {
		return value, true
	}
	encoded, ok := search(t.text, key)
	if !ok {
		return value, false
	}
	return t.decode(strings.Clone(key), encoded), true
}

// decode keeps the first result, so that every caller gets the same pointer.
func (t *table[T]) decode(key, encoded string) T {
	t.mu.Lock()
	defer t.mu.Unlock()
	value, ok := t.values[key]
	if ok {
		return value
	}
	if err := json.Unmarshal([]byte(encoded), &value); err != nil {
		panic(fmt.Sprintf("embedded entry %s is not canonical: %v", key, err))
	}
	if t.values == nil {
		t.values = map[string]T{}
	}
	t.values[key] = value
	return value
}

func (t *table[T]) keys() []string {
	if t.text == "" {
		return slices.Sorted(maps.Keys(t.values))
	}
	entries := strings.Split(t.text, entryStart)[1:]
	for i, entry := range entries {
		entries[i], _, _ = strings.Cut(entry, `"`)
	}
	return entries
}

func (t *table[T]) all() map[string]T {
	values := map[string]T{}
	for _, key := range t.keys() {
		values[key], _ = t.get(key)
	}
	return values
}

// search bisects a section's text for a key, and so touches few of its pages.
func search(text, key string) (encoded string, ok bool) {
	for low, high := 0, len(text); low < high; {
		middle := (low + high) / 2
		_, entry, found := strings.Cut(text[middle:], entryStart)
		name, rest, _ := strings.Cut(entry, `": `)
		switch {
		case !found || name > key:
			high = middle
		case name < key:
			low = len(text) - len(rest)
		default:
			encoded, _, _ = strings.Cut(rest, entryStart)
			return strings.TrimSuffix(encoded, ","), true
		}
	}
	return "", false
}

// cutSection returns the entries of a canonical file's section, and the text after it.
func cutSection(text, name string) (entries, rest string) {
	entries, rest, _ = strings.Cut(lastSection(text, name), "\n  },")
	return entries, rest
}

// lastSection returns the entries of the section that ends a canonical file, without reading them.
func lastSection(text, name string) string {
	_, entries, _ := strings.Cut(text, sectionStart+name+`": {`)
	return strings.TrimSuffix(entries, "\n  }\n}\n")
}
