package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/schemas"
)

// Field is what is known of one field.
type Field struct {
	// Type reads like "a string" or "a list of Container".
	Type string
	// Fields names the fields below it, or below its items.
	Fields []string
	Rules  []FieldRule
}

// FieldRule is one constraint on a field.
type FieldRule struct {
	// Text reads like "must be a valid port-name", with its condition if it has one.
	Text string
	// Rule is the id of the named rule around it, or "".
	Rule     string
	Severity Severity

	Keyword  string
	Argument *manifest.Node
	// Conditional marks one that holds only in some objects, OnItems one on each item, and OnKeys one on each key.
	Conditional, OnItems, OnKeys bool
}

// Describe gives the constraints on a field of a kind. Lists and maps need no step in names.
func (e *Engine) Describe(from *schemas.Bundle, kind schemas.Kind, names []string) (Field, error) {
	root := e.shapeOf(from, kind.Type, shapeKey{schema: from.Type(kind.Type), native: kind.Native, resource: !kind.Native})
	return e.describe(root, e.rulesOfKind(kind), names)
}

// DescribeType is Describe for a built-in type, such as "PodSpec".
func (e *Engine) DescribeType(typeName string, names []string) (Field, error) {
	full, err := e.ResolveType(typeName)
	if err != nil {
		return Field{}, err
	}
	return e.describe(e.namedShape(e.builtin, full, true), attached{}, names)
}

func (e *Engine) describe(s *shape, ofKind attached, names []string) (Field, error) {
	g := &gatherer{engine: e}
	g.fromAll(ofKind, names)
	described := s
	for i := 0; ; i++ {
		g.fromAll(s.rules, names[i:])
		if i == len(names) {
			break
		}
		f := s.fields[names[i]]
		if f == nil {
			return Field{}, fmt.Errorf("%s has no field %q%s", cmp.Or(shortTypeName(s.name), strings.Join(names[:i], "."), "the object"), names[i], didYouMean(names[i], s.fieldNames()))
		}
		if i == len(names)-1 && !s.native {
			g.fromSchema(f.schema, slices.Contains(s.schema.Required, f.name))
		}
		described = e.shapeAt(s, f)
		for s = described; s.element != nil; {
			s = e.shapeAt(s, s.element)
		}
	}
	return Field{Type: e.typePhrase(described), Fields: s.fieldNames(), Rules: g.rules}, nil
}

func (e *Engine) typePhrase(s *shape) string {
	switch {
	case s.element != nil:
		return s.form.String() + ", each entry " + e.typePhrase(e.shapeAt(s, s.element))
	case s.name != "":
		return s.name
	case s.schema.Format != "" && s.form != formQuantity:
		return s.form.String() + " (" + s.schema.Format + ")"
	default:
		return s.form.String()
	}
}

// gatherer reads rule documents for the constraints that reach one field.
type gatherer struct {
	engine *Engine
	rules  []FieldRule
}

// reach is what holds on the way to a constraint.
type reach struct {
	rule      FieldRule
	condition string
	using     []string
}

func (g *gatherer) fromAll(rules attached, names []string) {
	for _, c := range slices.Concat(rules.builtin, rules.policy) {
		g.from(c.source, names, reach{rule: FieldRule{Severity: Error}})
	}
}

func (g *gatherer) from(node *manifest.Node, names []string, at reach) {
	for _, item := range node.Items() {
		g.from(item, names, at)
	}
	var guards constraint
	c := &compiler{compilation: &compilation{set: g.engine.set, document: &document{}}}
	for _, word := range guardWords {
		if arg := node.Get(word); arg != nil {
			c.guard(&guards, word, arg)
		}
	}
	if !guards.inForce(g.engine) {
		return
	}
	at.condition += guards.reason()
	at.rule.Rule = cmp.Or(node.Get("id").Str(), at.rule.Rule)
	at.rule.Severity = cmp.Or(Severity(node.Get("severity").Str()), at.rule.Severity)
	for key, arg := range node.Entries {
		g.fromKeyword(key.Text, arg, names, at)
	}
}

func (g *gatherer) fromKeyword(word string, arg *manifest.Node, names []string, at reach) {
	switch {
	case word == "rules":
		g.from(arg, names, at)
	case word == "use":
		for _, name := range oneOrMany(arg) {
			if inner := at; !slices.Contains(at.using, name.Text) {
				inner.using = append(slices.Clone(at.using), name.Text)
				g.from(g.engine.set.definition(name.Text).body(), names, inner)
			}
		}
	case word == "fields":
		for key, inner := range arg.Entries {
			g.fromField(key.Text, inner, names, at)
		}
	case word == "keys" && len(names) == 0:
		at.rule.OnKeys = true
		g.from(arg, nil, at)
	case word == "nameFormat" && slices.Equal(names, []string{"metadata", "name"}):
		g.add("format", arg, "must", at)
	case len(names) == 0 && keywords[word].compile != nil:
		g.add(word, arg, "must", at)
	case len(names) == 1 && (strings.HasSuffix(word, "OneOf") || word == "unique") && mentions(arg, names[0]):
		at.rule.Conditional = true
		g.add(word, arg, map[bool]string{true: "its list must", false: "its parent must"}[word == "unique"], at)
	}
}

func mentions(arg *manifest.Node, name string) bool {
	return arg.Str() == name || slices.ContainsFunc(arg.Children, func(child *manifest.Node) bool { return mentions(child, name) })
}

func (g *gatherer) fromField(text string, inner *manifest.Node, names []string, at reach) {
	p, err := parsePath(text)
	if err != nil || p.origin == fromAncestor {
		return
	}
	for _, step := range p.steps {
		switch step.kind {
		case stepField:
			if len(names) == 0 || !slices.Contains(step.names, names[0]) {
				return
			}
			names, at.rule.OnItems = names[1:], false
		case stepKey:
			at.rule.OnKeys = true
		case stepEach:
			at.rule.OnItems = true
		default:
			at.condition += " at " + p.readable()
			at.rule.OnItems = true
		}
	}
	g.from(inner, names, at)
}

func (g *gatherer) add(word string, arg *manifest.Node, lead string, at reach) {
	rule := at.rule
	switch {
	case rule.OnKeys:
		lead = "each key " + lead
	case rule.OnItems && lead == "must":
		lead = "each entry " + lead
	}
	if rule.Severity != Error {
		lead = strings.Replace(lead, "must", "should", 1)
	}
	for _, phrase := range phraseOf(word, arg) {
		rule.Text = lead + " " + phrase + at.condition
		if strings.HasPrefix(word, "default") || word == "dropped" {
			rule.Text = thirdPerson(phrase) + at.condition
		}
		rule.Keyword, rule.Argument, rule.Conditional = word, arg, rule.Conditional || at.condition != ""
		if !slices.ContainsFunc(g.rules, func(seen FieldRule) bool { return seen.Text == rule.Text }) {
			g.rules = append(g.rules, rule)
		}
	}
}

// fromSchema words a custom schema's keywords.
func (g *gatherer) fromSchema(schema *schemas.Schema, required bool) {
	at := reach{rule: FieldRule{Severity: Error}}
	if required {
		g.add("required", falseNode, "must", at)
	}
	inOurWords := map[string]string{
		"default": "default", "enum": "enum", "format": "format", "multipleOf": "multipleOf",
		"minimum":   map[bool]string{false: "min", true: "above"}[schema.ExclusiveMinimum],
		"maximum":   map[bool]string{false: "max", true: "below"}[schema.ExclusiveMaximum],
		"minLength": "minLength", "maxLength": "maxLength", "minItems": "minItems", "maxItems": "maxItems",
		"minProperties": "minItems", "maxProperties": "maxItems", "x-kubernetes-list-map-keys": "unique",
	}
	own := *schema
	own.Properties, own.Items, own.AdditionalProperties = nil, nil, nil
	node, _ := manifest.FromValue(own) // A schema always has a JSON form.
	for key, arg := range node.Entries {
		if word := inOurWords[key.Text]; word != "" {
			g.add(word, arg, "must", at)
		}
	}
	if schema.Pattern != "" {
		g.rules = append(g.rules, FieldRule{Text: "must match " + schema.Pattern, Severity: Error})
	}
	for _, validation := range schema.Validations {
		g.rules = append(g.rules, FieldRule{Text: "must pass " + oneLine(validation.Rule), Severity: Error})
	}
}
