package rules

import "github.com/kubevet/kubevet/internal/manifest"

func init() {
	register("absent", keyword{phrase: "be left out", early: true, compile: compileAbsent})
}

// compileAbsent is forbidden for the few fields where the server tells an empty list or map from none.
func compileAbsent(c *compiler, arg *manifest.Node) step {
	if !c.boolean(arg) {
		return step{}
	}
	return step{phases: checking, onUnset: checking, act: func(r *run, v *value) {
		if !v.isUnwritten() {
			r.fail(v, func() problem {
				return problem{rule: "schema/forbidden", message: r.label(v) + " is not allowed", onKey: true}
			})
		}
	}}
}
