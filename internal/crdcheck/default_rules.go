package crdcheck

import (
	"cmp"

	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	schemacel "k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel/model"

	"github.com/kubevet/kubevet/internal/celenv"
	"github.com/kubevet/kubevet/internal/manifest"
)

// evaluate runs the rules of one place on that part of a default.
func (w *walker) evaluate(p place, value *manifest.Node) {
	rules := p.node.Get("x-kubernetes-validations").Items()
	if len(rules) == 0 || !written(value) || !p.enterScope(w.release) {
		return
	}
	described := p.schema
	if p.resource {
		described = model.WithTypeAndObjectMeta(described)
	}
	self := schemacel.UnstructuredToVal(value.Value(), described)
	for _, rule := range rules {
		text, optional := rule.Get("rule").Str(), isTrue(rule.Get("optionalOldSelf"))
		if compiled := p.scope.Rule(text, optional); compiled.Problem == nil && !holds(compiled, self, optional) {
			w.add(RuleDefault, value, "", "the default breaks a rule of its schema: %.200q", cmp.Or(rule.Get("message").Str(), text))
			return
		}
	}
}

// holds tries a rule as the server tries a default: on an update that changes nothing, and on a create.
func holds(rule *celenv.Rule, self ref.Val, optionalOldSelf bool) bool {
	program, err := rule.Program()
	if err != nil {
		return false
	}
	olds := []ref.Val{self}
	if optionalOldSelf {
		olds = []ref.Val{types.OptionalOf(self), types.OptionalNone}
	}
	for _, old := range olds {
		if result, _, err := program.Eval(map[string]any{"self": self, "oldSelf": old}); err != nil || result != types.True {
			return false
		}
	}
	return true
}
