package gitops

import (
	"slices"

	"github.com/fluxcd/pkg/envsubst/parse"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// expression is what a text asks of some Variables.
type expression struct {
	*Variables
	// uses lists each ${NAME} in order.
	uses []use
	// hasLiteral means that there is text outside the braces.
	hasLiteral bool
}

type use struct {
	name       string
	hasDefault bool
}

// mostSubstituted bounds the text that substitution may write into one document.
const mostSubstituted = manifest.MaxDocumentBytes

// read notes the uses in a parsed text, and returns the most bytes that it can become.
func (e *expression) read(n parse.Node, isInBraces bool) (size int) {
	switch n := n.(type) {
	case *parse.TextNode:
		e.hasLiteral = e.hasLiteral || !isInBraces && n.Value != ""
		return len(n.Value)
	case *parse.ListNode:
		for _, part := range n.Nodes {
			size += e.read(part, isInBraces)
		}
	case *parse.FuncNode:
		e.uses = append(e.uses, use{n.Param, slices.Contains([]string{"=", ":=", ":-", ":?", ":+"}, n.Name)})
		for _, argument := range n.Args {
			size += e.read(argument, true)
		}
		own := len(textOf(e.values[n.Param])) + len(n.Param) + len("${}")
		if n.Name == "//" { // It may replace each character.
			size = min(size, mostSubstituted/own+1) * own
		}
		size += own
	}
	return min(size, mostSubstituted+1)
}

// isUnknown tells a use whose result the project does not show. A default counts only if nothing unseen can set the variable.
func (v *Variables) isUnknown(u use) bool {
	if value := v.values[u.name]; value != nil {
		return !isKnown(value)
	}
	return !u.hasDefault || len(v.unseen) > 0
}

// origin traces a value that is one variable to that variable's value, and any other to the text that it was made from.
func (e *expression) origin(text, result *manifest.Node) fixedOrigin {
	definitions, here := e.definitions(), diag.Related{At: text, Message: "Flux puts the variable here"}
	if result.Kind != manifest.String {
		here.Message += ", and drops the quotes around it, so a string needs quotes inside the variable's value"
	}
	switch {
	case len(e.uses) == 1 && len(definitions) == 1 && !e.hasLiteral:
		return fixedOrigin{At: definitions[0].At, Related: []diag.Related{here}}
	case result.Kind != manifest.String:
		return fixedOrigin{At: text, Related: append(definitions, here)}
	}
	joined := fixedOrigin{At: text, Related: definitions}
	for _, definition := range definitions {
		joined.Parts = append(joined.Parts, manifest.Origin{At: definition.At, Related: []diag.Related{here}})
	}
	return joined
}

// usedValues lists the values of the variables that are used, each once.
func (e *expression) usedValues() []*manifest.Node {
	var values []*manifest.Node
	seen := map[string]bool{}
	for _, u := range e.uses {
		if value := e.values[u.name]; value != nil && !seen[u.name] {
			seen[u.name], values = true, append(values, value)
		}
	}
	return values
}

// definitions lists where the first few variables get their values.
func (e *expression) definitions() []diag.Related {
	const most = 4
	var places []diag.Related
	values := e.usedValues()
	for _, value := range values[:min(len(values), most)] {
		places = append(places, diag.Related{At: value, Message: "a variable gets its value here"})
	}
	return places
}
