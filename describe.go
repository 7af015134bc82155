package kubevet

import (
	"context"
	"regexp"
	"strings"

	"github.com/kubevet/kubevet/rules"
)

// Describe gives the constraints on a field, under the settings of the working folder. The path begins with a
// built-in kind or type, as Deployment.spec.replicas does, or with an apiVersion and a kind, as
// example.com/v1/Widget.spec does. Indexes and keys in brackets are passed over, so a finding's Path fits.
func (l *Linter) Describe(path string) (rules.Field, error) {
	r, err := newRun(context.Background(), l.cache.Load(), []string{"."})
	if err != nil {
		return rules.Field{}, err
	}
	file, config := r.locate(Stdin)
	s, err := r.cache.settingsOf(config)
	if err != nil {
		return rules.Field{}, err
	}
	var apiVersion string
	path = regexp.MustCompile(`\[[^\]]*\]`).ReplaceAllString(path, "")
	if slash := strings.LastIndexByte(path, '/'); slash >= 0 {
		apiVersion, path = path[:slash], path[slash+1:]
	}
	names := strings.Split(strings.TrimSuffix(path, "."), ".")
	return s.checker.Describe(file, apiVersion, names[0], names[1:])
}
