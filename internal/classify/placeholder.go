package classify

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

var placeholderPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`[$%#]\{[^{}\n]+\}`,        // envsubst, Flux, Terraform, OpenShift, Puppet, Octopus
		`\$\([A-Za-z_][^()\n]*\)`,  // kustomize vars, Tekton, Azure Pipelines
		`\$[A-Z_][A-Z0-9_]+`,       // envsubst without braces
		`<[A-Za-z][^<>\n]*>`,       // to fill in by hand, and Argo CD's Vault plugin
		`\{\{.+\}\}`,               // a template's action inside a string
		`@[A-Za-z][A-Za-z0-9_.]+@`, // Maven, autoconf
		`\{[A-Z][A-Z0-9_]+\}|__[A-Z][A-Z0-9_]*__|%[A-Z][A-Z0-9_]{2,}%|\$\$\w+\$\$`,     // sed
		`YOUR_[A-Z]|\b(REPLACE|CHANGE|PATCH)[_-]?(ME\b|THIS|WITH)|PLACEHOLDER|^\.\.\.`, // words that ask to be replaced
	}, "|"))
})

// IsPlaceholder says whether a text has a part that something replaces before the manifest is applied.
func IsPlaceholder(text string) bool {
	return placeholderPattern().MatchString(text[:min(len(text), MaxGuessed)])
}

// IsBracketedPlaceholder says whether a list or a map is really a placeholder such as [YOUR_TOKEN] or {NAME}.
func IsBracketedPlaceholder(n *manifest.Node) bool {
	switch {
	case n.Style != manifest.Flow:
		return false
	case n.Kind == manifest.List:
		return len(n.Children) == 1 && n.Children[0].Style == manifest.Plain && strings.HasPrefix(n.Children[0].Text, "YOUR_")
	}
	return len(n.Children) == 2 && n.Children[1].Kind == manifest.Null && IsPlaceholder("{"+n.Children[0].Text+"}")
}

// ParsesOnceFilledIn says whether it is only placeholders, such as ${NAME} inside brackets, that keep a text from parsing.
func ParsesOnceFilledIn(text []byte) bool {
	if len(text) > MaxGuessed {
		return false
	}
	filled := placeholderPattern().ReplaceAllLiteral(text, []byte("x"))
	return !bytes.Equal(filled, text) && manifest.ReadAt(filled, 1).Root != nil
}
