package check

import (
	"slices"

	"github.com/kubevet/kubevet/internal/classify"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/rules"
)

func (j *job) placeholder(at *manifest.Node, path, message string) rules.Finding {
	return rules.Finding{
		Rule: "unchecked/" + reasonPlaceholder, Severity: j.doubt(), Node: at, Path: path, Unchecked: reasonPlaceholder,
		Message: message, Help: "lint the file after its placeholders are filled in",
	}
}

// allowForBrackets excuses the type errors on placeholders that YAML reads as lists or maps.
func (j *job) allowForBrackets(o *Object) {
	if !slices.ContainsFunc(o.Findings, isTypeError) {
		return
	}
	bracketed := map[*manifest.Node]bool{}
	var search func(*manifest.Node)
	search = func(n *manifest.Node) {
		for i, child := range n.Children {
			if !classify.IsBracketedPlaceholder(child) {
				search(child)
			} else if bracketed[child] = true; n.Kind == manifest.Map {
				bracketed[n.Children[i-1]] = true // A finding on a list or a map points at its key.
			}
		}
	}
	search(o.Node)
	for i, f := range o.Findings {
		if isTypeError(f) && bracketed[f.Node] {
			o.Findings[i].Finding = j.placeholder(f.Node, f.Path, "the value looks like a placeholder, so it is not checked")
		}
	}
}

func isTypeError(f Finding) bool { return f.Rule == "schema/type" }
