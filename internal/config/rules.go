package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/project"
	"github.com/kubevet/kubevet/internal/prose"
	"github.com/kubevet/kubevet/rules"
)

// RuleSources reads shipped packs, rule files, and folders of rule files. One that is named twice is read once.
func RuleSources(namesOrPaths []string) ([]rules.Source, error) {
	var sources []rules.Source
	seen := map[string]bool{}
	add := func(identity string, source rules.Source) {
		if !seen[identity] {
			seen[identity], sources = true, append(sources, source)
		}
	}
	for _, name := range namesOrPaths {
		if pack, found := rules.Pack(name); found {
			add(name, pack)
			continue
		}
		files := 0
		for path, err := range project.Walk(name) {
			if err != nil {
				return nil, fmt.Errorf("%s is not a shipped pack, and cannot be read as rules: %w", name, err)
			}
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			absolute, err := filepath.Abs(path)
			if err != nil {
				return nil, err
			}
			files++
			add(absolute, rules.Source{Name: path, Data: data})
		}
		if files == 0 {
			return nil, fmt.Errorf("there are no rule files in %s", name)
		}
	}
	return sources, nil
}

// MatchesRule says whether a rule id or a "group/*" names a rule.
func MatchesRule(pattern, rule string) bool {
	return pattern == rule || pattern == GroupPattern(rule)
}

// GroupPattern returns the "group/*" that names a rule.
func GroupPattern(rule string) string {
	group, _, _ := strings.Cut(rule, "/")
	return group + "/*"
}

// CheckRuleName refuses a rule id or a "group/*" that names nothing. Any name passes in the group of the user's own
// rules, since another run may load the file that has it.
func CheckRuleName(set *rules.Set, pattern string) error {
	if strings.HasPrefix(pattern, "policy/") || pattern == "embedded/*" || set.Has(pattern) {
		return nil
	}
	ids := set.IDs()
	if slices.ContainsFunc(ids, func(id string) bool { return MatchesRule(pattern, id) }) {
		return nil
	}
	return UnknownRule(set, pattern)
}

// UnknownRule is the error for a name that no rule has.
func UnknownRule(set *rules.Set, pattern string) error {
	if near := prose.Suggest(pattern, set.IDs()); near != "" {
		return fmt.Errorf("there is no rule %q; %s", pattern, prose.Offer(near))
	}
	return fmt.Errorf("there is no rule %q; `kubevet rules list` shows them all", pattern)
}
