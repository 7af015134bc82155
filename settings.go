package kubevet

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/kubevet/kubevet/internal/baseline"
	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/check"
	"github.com/kubevet/kubevet/internal/config"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/memo"
	"github.com/kubevet/kubevet/rules"
)

// cache is all that a Linter has read from disk. Its maps are keyed by a config's path, or "" for no config.
type cache struct {
	options   Options
	workspace check.Workspace
	configs   memo.Map[string, loaded[*config.Config]]
	settings  memo.Map[string, loaded[*settings]]
}

type loaded[T any] struct {
	value T
	err   error
}

// settings is what the options and one config add up to.
type settings struct {
	options  *Options
	config   *config.Config
	rules    *rules.Set
	checker  *check.Checker
	baseline *baseline.Baseline
}

func (c *cache) configAt(path string) (*config.Config, error) {
	result := c.configs.Get(path, func(string) (result loaded[*config.Config]) {
		if path == "" {
			return loaded[*config.Config]{value: &config.Config{}}
		}
		var data []byte
		if data, result.err = os.ReadFile(path); result.err == nil {
			result.value, result.err = config.Parse(path, data)
		}
		return result
	})
	return result.value, result.err
}

// ignores asks the file's config, and those of the projects around its own, which may ignore a whole submodule.
func (c *cache) ignores(file *check.File, configPath string) bool {
	if file.Path == "" {
		return false
	}
	for root := file.Root; ; {
		if found, err := c.configAt(configPath); err == nil && found.Ignores(file.Path) {
			return true
		}
		if root == "" || root == filepath.Dir(root) || c.options.Config != "" {
			return false
		}
		outer := c.workspace.Project(filepath.Dir(root))
		root, configPath = outer.Root, outer.Config
	}
}

func (c *cache) settingsOf(configPath string) (*settings, error) {
	result := c.settings.Get(configPath, func(string) (result loaded[*settings]) {
		result.value, result.err = c.loadSettings(configPath)
		return result
	})
	return result.value, result.err
}

func (c *cache) loadSettings(configPath string) (*settings, error) {
	options := &c.options
	found, err := c.configAt(configPath)
	if err != nil {
		return nil, err
	}
	s := &settings{options: options, config: found, checker: &check.Checker{As: options.As, Strict: options.Strict || found.Strict}}
	if s.rules, err = LoadRules(slices.Concat(found.Rules, options.Rules)...); err != nil {
		return nil, err
	}
	if err := s.checkRuleNames(configPath); err != nil {
		return nil, err
	}
	if s.checker.Schemas, err = catalog.Open(slices.Concat(options.Schemas, found.Schemas)); err != nil {
		return nil, err
	}
	if path := cmp.Or(options.Baseline, found.Baseline); path != "" && !options.NoBaseline {
		if s.baseline, err = baseline.Load(path); err != nil {
			return nil, err
		}
	}
	versions, gates := options.KubernetesVersions, map[string]bool{}
	if len(versions) == 0 {
		versions = found.KubernetesVersions
	}
	maps.Copy(gates, found.FeatureGates)
	maps.Copy(gates, options.FeatureGates)
	return s, s.checker.Aim(s.rules, versions, gates)
}

func (s *settings) checkRuleNames(configPath string) error {
	var errs []error
	for _, pattern := range s.options.Disable {
		if err := config.CheckRuleName(s.rules, pattern); err != nil {
			errs = append(errs, fmt.Errorf("--disable: %w", err))
		}
	}
	for _, name := range s.config.RuleNames {
		if err := config.CheckRuleName(s.rules, name.Pattern); err != nil {
			errs = append(errs, manifest.Errorf(configPath, name.Node, "%v", err))
		}
	}
	return errors.Join(errs...)
}

// grade returns the severity that the user wants for a finding, which may be config.Off.
func (s *settings) grade(d *Diagnostic, file string) rules.Severity {
	if slices.ContainsFunc(s.options.Disable, func(pattern string) bool { return config.MatchesRule(pattern, d.Rule) }) {
		return config.Off
	}
	var object Resource
	if d.Resource != nil {
		object = *d.Resource
	}
	return cmp.Or(s.config.Grade(d.Rule, file, object.APIVersion, object.Kind), d.Severity)
}

// LoadRules returns the built-in rules with those of some shipped packs, rule files, and folders of rule files.
func LoadRules(namesOrPaths ...string) (*rules.Set, error) {
	sources, err := config.RuleSources(namesOrPaths)
	if err != nil {
		return nil, err
	}
	return rules.Load(sources...)
}
