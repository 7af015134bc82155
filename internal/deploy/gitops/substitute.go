package gitops

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fluxcd/pkg/envsubst"
	"github.com/fluxcd/pkg/envsubst/parse"
	"go.yaml.in/yaml/v2"

	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/secret"
)

// substituteSwitch is the label or annotation with which an object opts out.
const substituteSwitch = "kustomize.toolkit.fluxcd.io/substitute"

// Substitute fills the variables into a build's documents.
func (v *Variables) Substitute(output *deploy.Output) *deploy.Output {
	result := &deploy.Output{Failed: output.Failed, Findings: slices.Concat(output.Findings, v.findings)}
	said := map[string]bool{}
	for _, built := range output.Documents {
		metadata := built.Root.Get("metadata")
		isOff := metadata.Get("labels", substituteSwitch).Str() == "disabled" || metadata.Get("annotations", substituteSwitch).Str() == "disabled"
		if built.Root != nil && !isOff {
			s := substitution{Variables: v, rewriting: newRewriting(built.Document), said: said, kind: built.Root.Get("kind").Str()}
			built = s.apply(built)
		}
		result.Documents = append(result.Documents, built)
	}
	return result
}

// substitution is the work on one document.
type substitution struct {
	*Variables
	*rewriting
	kind    string
	written int
	unknown map[*manifest.Node]bool
	found   []diag.Finding
	// secrets are those of the original. They are found when first needed.
	secrets *secret.Set
	// said holds the variables that the build has a finding about already, and "" for those of unseen sources.
	said map[string]bool
}

func (s *substitution) apply(built deploy.Built) deploy.Built {
	root := s.tree(built.Root)
	if root == built.Root && len(s.variablesIn) > 0 {
		root = s.withChildren(root, root.Children) // Variables that could not be filled in may still be secret.
	}
	built = s.finish(built, root)
	built.Findings = slices.Concat(built.Findings, s.found)
	if before, unknown := built.Unknown, s.unknown; unknown != nil {
		built.Unknown = func(n *manifest.Node) bool { return unknown[n] || before != nil && before(n) }
	}
	return built
}

// tree returns a list or a map with its variables filled in, or the same node if it has none.
func (s *substitution) tree(n *manifest.Node) *manifest.Node {
	var children []*manifest.Node
	for i, child := range n.Children {
		changed := child
		if len(child.Children) > 0 {
			changed = s.tree(child)
		} else if strings.Contains(child.Text, "${") || strings.Contains(child.Text, "$$") {
			at := positionIn(n, i)
			changed = s.scalar(child, at, s.kind == deploy.CRDKind && at == asValue && n.Children[i-1].Text == "description")
		}
		if changed != child && children == nil {
			children = slices.Clone(n.Children)
		}
		if changed != child {
			children[i] = changed
		}
	}
	if children == nil {
		return n
	}
	return s.withChildren(n, children)
}

// position is where a scalar stands, which decides how YAML reads what replaces it.
type position int

const (
	asKey position = iota
	asValue
	asItem
)

func positionIn(parent *manifest.Node, index int) position {
	if parent.Kind == manifest.List {
		return asItem
	}
	return position(index % 2)
}

// scalar fills in one key or value. In prose, which only describes a field, it does not matter what a variable becomes.
func (s *substitution) scalar(n *manifest.Node, at position, isProse bool) *manifest.Node {
	e := expression{Variables: s.Variables}
	tree, err := parse.Parse(n.Text)
	if err != nil {
		return s.refuse(n, nil, fmt.Sprintf("Flux cannot read a variable in %s: %v", unreadablePart(n.Text), err),
			"write $${ for a ${ that is not Flux's, or annotate the object with "+substituteSwitch+": disabled")
	}
	if s.written += e.read(tree.Root, false); s.written > mostSubstituted {
		return s.refuse(n, nil, fmt.Sprintf("this object's variables may come to more than %d MiB", mostSubstituted>>20), "")
	}
	unknown := map[string]bool{}
	for _, u := range e.uses {
		if s.isUnknown(u) && !isProse {
			unknown[u.name] = true
			s.explain(u.name, n)
		}
	}
	result, err := evaluate(n.Text, at, func(name string) (string, bool) {
		if unknown[name] {
			return "${" + name + "}", true
		}
		return textOf(s.values[name]), true
	})
	values := e.usedValues()
	if s.variablesIn[cmp.Or(result, n)] = values; err == nil {
		result.Source.Tracer = filledIn{e.origin(n, result), values}
	}
	switch {
	case len(unknown) > 0:
		return s.markUnknown(cmp.Or(result, n))
	case err != nil:
		return s.refuse(n, s.withoutSecretExcerpts(n, e.definitions()), "this is no longer YAML once Flux has filled its variables in",
			"Flux drops the quotes around a value, so put them inside the variable's value")
	}
	return result
}

// unreadablePart names the line to look at in a long text, such as a dashboard. It quotes nothing, which might be secret.
func unreadablePart(text string) string {
	lines := slices.Collect(strings.Lines(text))
	first := slices.IndexFunc(lines, func(line string) bool {
		_, err := parse.Parse(line)
		return err != nil
	})
	if len(lines) == 1 || first < 0 {
		return "this text"
	}
	return fmt.Sprintf("line %d of this text", first+1)
}

// evaluate does to one scalar what Flux does to an object: it writes it as YAML, with only the quotes that it needs,
// substitutes in that text, and reads the result.
func evaluate(text string, at position, lookup func(string) (string, bool)) (*manifest.Node, error) {
	written, err := yaml.Marshal([...]any{asKey: map[string]int{text: 0}, asValue: map[string]string{"v": text}, asItem: []string{text}}[at])
	if err != nil {
		return nil, err
	}
	filled, err := envsubst.Eval(string(written), lookup)
	if err != nil {
		return nil, err
	}
	root := manifest.ReadAt([]byte(filled), 1).Root
	if root == nil || len(root.Children) <= int(at%2) {
		return nil, errors.New("not YAML")
	}
	return root.Children[at%2], nil
}

func (s *substitution) markUnknown(n *manifest.Node) *manifest.Node {
	if s.unknown == nil {
		s.unknown = map[*manifest.Node]bool{}
	}
	s.unknown[n] = true
	return n
}

func (s *substitution) refuse(n *manifest.Node, related []diag.Related, message, help string) *manifest.Node {
	s.found = append(s.found, diag.Finding{Rule: ruleSubstitution, Severity: diag.Error, At: n, Related: related, Message: message, Help: help})
	return s.markUnknown(n)
}

// explain says why a variable is unknown, once in a build.
func (s *substitution) explain(name string, at *manifest.Node) {
	value := s.values[name]
	if value == nil && len(s.unseen) > 0 {
		name = ""
	}
	if s.said[name] {
		return
	}
	switch s.said[name] = true; {
	case value != nil:
		s.found = append(s.found, unknownVariables(value, "this variable's value is encrypted, or comes from one that is unknown"))
	case name == "":
		for _, source := range s.unseen {
			s.found = append(s.found, unknownVariables(source, "this source of variables is a Secret, or is not in the project"))
		}
	default:
		subject := "the variable " + name
		if s.kind == "Secret" {
			subject = "a variable in this value"
		}
		s.found = append(s.found, diag.Finding{
			Rule: ruleUndefinedVariable, Severity: diag.Warning, Unchecked: reasonClusterValues, At: at,
			Message: "nothing defines " + subject + ", so Flux replaces it with nothing, or fails in strict mode",
			Help:    "define it under postBuild, give it a default as in ${NAME:=value}, or write $${NAME} to keep it as it is",
		})
	}
}
