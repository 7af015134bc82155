package rules

import (
	"github.com/kubevet/kubevet/internal/crdcheck"
	"github.com/kubevet/kubevet/internal/manifest"
)

func init() {
	registerCheck("crd-schema", func(r *run, schema *value) {
		r.failInDefinition(schema, crdcheck.Schema(r.engine.builtin.Version(), schema.node))
	})
	registerCheck("crd-selectable-fields", func(r *run, versions *value) {
		r.failInDefinition(versions, crdcheck.SelectableFields(versions.node))
	})
}

// failInDefinition reports problems that name their place by its node.
func (r *run) failInDefinition(v *value, problems []crdcheck.Problem) {
	if len(problems) == 0 {
		return
	}
	written := map[*manifest.Node]*value{}
	v.indexByNode(written)
	for _, p := range problems {
		at := written[p.Node]
		if at == nil {
			at = v
		}
		r.fail(at, func() problem {
			return problem{rule: p.Rule, message: p.Message, help: p.Help, onKey: at.key == p.Node}
		})
	}
}
