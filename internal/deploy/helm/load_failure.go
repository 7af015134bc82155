package helm

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

var (
	metadataField = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?:chart\.metadata|Metadata|struct field )\.(\w+)|requires (kubeVersion)`)
	})
	mismatchedSubchart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`type mismatch on ([^\s:]+):`) })
)

// explainChart places a failure that names no template.
func (j *job) explainChart(cause string) diag.Finding {
	if match := mismatchedSubchart().FindStringSubmatch(cause); match != nil {
		if key := j.keyWithoutMap(match[1]); key != nil {
			return failed(ruleValues, j.withoutSecretExcerpt(key), fmt.Sprintf("helm needs a map here, as %q is a subchart", key.Text),
				"put the subchart's values below this key, or remove it")
		}
	}
	finding := failed(ruleChart, j.At, "helm cannot load this chart: "+cause, "")
	match := metadataField().FindStringSubmatch(cause)
	if match == nil {
		return finding
	}
	field := j.chart.metadata.Get(cmp.Or(match[1], match[2]))
	switch finding.At = j.chart.definition.place(field); {
	case match[2] != "" && !j.Deployed:
		return diag.Unchecked(reasonNotRendered, finding.At, "the chart is not checked: "+cause, "aim at a version that it supports with --kubernetes-version")
	case classify.IsPlaceholder(field.Str()) && !j.Deployed:
		return notRendered(finding.At, "this looks like a placeholder, so the chart is not checked", "run kubevet once it is filled in")
	}
	return finding
}

// keyWithoutMap finds where the values give a subchart something other than a map, or returns nil.
func (j *job) keyWithoutMap(subchart string) *manifest.Node {
	for scope, c := range j.chart.members {
		if !slices.ContainsFunc(c.dependencies, func(d dependency) bool { return d.key() == subchart }) {
			continue
		}
		candidates := slices.Clone(c.file(valuesFile).roots())
		for _, layer := range slices.Concat(j.chart.file(valuesFile).roots(), j.layers) {
			candidates = append(candidates, layer.Get(scope...))
		}
		for _, values := range slices.Backward(candidates) {
			if key, value := values.Entry(subchart); isWritten(key) && value.Kind != manifest.Map {
				return key
			}
		}
	}
	return nil
}
