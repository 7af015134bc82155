package classify

import (
	"regexp"
	"strings"
	"sync"
)

var placeholderPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(strings.Join([]string{
		`\$\{[^{}]+\}`,             // envsubst, Flux, Terraform, OpenShift
		`\$\([A-Za-z_][^()]*\)`,    // kustomize vars, Tekton, Azure Pipelines
		`\$[A-Z_][A-Z0-9_]+`,       // envsubst without braces
		`<[A-Za-z][^<>\n]*>`,       // to fill in by hand, and Argo CD's Vault plugin
		`\{\{.+\}\}`,               // a template's action inside a string
		`%\{[^{}]+\}|#\{[^{}]+\}`,  // Puppet, Octopus
		`__[A-Z][A-Z0-9_]*__`,      // sed
		`%[A-Z][A-Z0-9_]{2,}%`,     // sed, cmd
		`@[A-Za-z][A-Za-z0-9_.]+@`, // Maven, autoconf
	}, "|"))
})

// IsPlaceholder says whether a text has a part that something replaces before the manifest is applied.
func IsPlaceholder(text string) bool {
	return strings.ContainsAny(text, "$<{_%@") && placeholderPattern().MatchString(text)
}
