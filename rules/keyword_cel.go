package rules

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/ext"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/library"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/prose"
)

func init() {
	register("cel", keyword{phrase: "pass the expression %s", compile: compileCEL})
}

// celBudgetForObject is the server's limit on the cost of all the CEL run on one object.
const celBudgetForObject = celconfig.RuntimeCELCostBudget

var ruleEnvironment = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(
		cel.Variable("self", cel.DynType), cel.Variable("object", cel.DynType),
		cel.OptionalTypes(), cel.CrossTypeNumericComparisons(true), cel.DefaultUTCTimeZone(true),
		ext.Strings(), ext.Sets(), ext.TwoVarComprehensions(),
		library.Lists(), library.Regex(), library.URLs(), library.Quantity(), library.IP(), library.CIDR(),
	)
})

func celProgram(expression string) (cel.Program, error) {
	env, err := ruleEnvironment()
	if err != nil {
		return nil, err
	}
	ast, issues := env.Compile(expression)
	if issues.Err() != nil {
		first := issues.Errors()[0]
		return nil, fmt.Errorf("the expression does not compile at its column %d: %s", first.Location.Column()+1, first.Message)
	}
	if result := ast.OutputType(); result != cel.BoolType && result != cel.DynType {
		return nil, fmt.Errorf("the expression gives %s, not true or false", result)
	}
	return env.Program(ast, cel.CostLimit(celconfig.PerCallLimit))
}

func compileCEL(c *compiler, arg *manifest.Node) step {
	expression := c.text(arg)
	program := sync.OnceValues(func() (cel.Program, error) { return celProgram(expression) })
	if c.verifying {
		if _, err := program(); err != nil {
			c.errorf(arg, "%v", err)
		}
	}
	return c.onWholeValues(func(r *run, v *value) {
		compiled, err := program()
		if err != nil {
			panic(err) // Verified when the rule file was loaded, or tested.
		}
		r.evaluate(compiled, v, expression)
	})
}

// onWholeValues makes a step for code that cannot tell what is unknown, and so runs only where nothing is.
func (c *compiler) onWholeValues(act action) step {
	partial := c.naming != nil && c.naming.partial
	return checks(func(r *run, v *value) {
		if r.partial && !partial && !v.isScalar() || v.holds(opaque) {
			r.giveUp()
			return
		}
		act(r, v)
	})
}

// holds tells whether v, or any value below it, is in one of the states.
func (v *value) holds(s state) bool {
	for _, c := range v.children {
		if c.holds(s) {
			return true
		}
	}
	return v.is(s) || v.keyValue != nil && v.keyValue.is(s)
}

var errOverBudget = errors.New("the object's rules are past the CEL cost limit")

// runCEL evaluates a program, and charges it to the object's budget.
func (r *run) runCEL(program cel.Program, variables map[string]any) (ref.Val, error) {
	result, details, err := program.Eval(variables)
	if details != nil && details.ActualCost() != nil {
		r.celBudget -= int64(min(*details.ActualCost(), celBudgetForObject)) // Bounded just here.
	}
	if r.celBudget < 0 {
		return nil, errOverBudget
	}
	return result, err
}

func (r *run) evaluate(program cel.Program, v *value, expression string) {
	if r.celBudget < 0 {
		r.giveUp()
		return
	}
	switch result, err := r.runCEL(program, map[string]any{"self": v.plain(), "object": r.plainRoot}); {
	case err == nil && result == types.True:
	case err == nil:
		r.fail(v, func() problem {
			return problem{rule: "schema/cel", message: r.label(v) + " must pass " + prose.OneLine(expression)}
		})
	case r.frame.policy && !r.probing:
		r.failEvaluation(v, err)
	default:
		// A built-in expression fails to run only on a value that another rule refuses.
		r.giveUp()
	}
}

// failEvaluation says that one of the user's rules could not be judged, which must not pass in silence.
func (r *run) failEvaluation(v *value, err error) {
	if rule := r.frame.rule; rule != nil {
		defer func() { r.frame.rule = rule }()
		r.frame.rule = &naming{id: rule.id, severity: rule.severity}
	}
	r.fail(v, func() problem {
		p := problem{rule: "schema/cel", message: "the rule's expression could not run on " + r.label(v)}
		if !r.holdsSecret(v) {
			p.detail = err.Error()
		}
		if strings.HasPrefix(err.Error(), "no such key") {
			p.help = "where a field may be unset, test it with has() first"
		}
		return p
	})
}

// plain gives v as the server would store it: with defaults, and without unset fields.
func (v *value) plain() any {
	switch {
	case v.node.Kind == manifest.List && v.shape.form != formString:
		items := make([]any, len(v.children))
		for i, item := range v.children {
			items[i] = item.plain()
		}
		return items
	case v.node.Kind == manifest.Map:
		fields := make(map[string]any, len(v.children))
		for _, c := range v.children {
			if c.isChecked() {
				fields[c.name] = c.plain()
			}
		}
		return fields
	case v.shape.form == formQuantity:
		return v.text()
	default:
		return v.node.Value()
	}
}

func (r *run) plainRoot() any {
	if r.rootPlain == nil || r.phase != checking {
		r.rootPlain = r.root.plain()
	}
	return r.rootPlain
}
