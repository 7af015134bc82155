package classify

import (
	"bytes"
	"regexp"
	"sync"
)

// HasAction says whether a text has a Go template's action anywhere, even in a string or a comment.
func HasAction(text []byte) bool {
	return bytes.Contains(text, []byte("{{"))
}

// IsYtt says whether a text has one of ytt's directives, which are comments to YAML.
func IsYtt(text []byte) bool {
	return bytes.Contains(text, []byte("#@")) && yttDirective().Match(text)
}

var (
	yttDirective = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)(^|\s)#@( \S|(overlay|data|schema|yaml|assert|library)/|(if|for|def|end|else|elif|load)\b)`)
	})
	quotedOrComment = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(^|[\s\[,]|":|[^{]\{)("(\\.|[^"\\])*"|'[^']*')|(^|\s)#.*`)
	})
	action = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(^[\s-]*|[:\[,_]\s*)\{\{|\{\{(-|\s*(if|range|with|else|end)\b)|\{%|\{#|<%|%\{|\$\{\w+\(|^\s*(\$\{.*\}|\$\(.*\)|\$[A-Z_]+|__[A-Z_]+__)\s*$`)
	})
	// alertVariable is Prometheus' to fill in, and so is part of the manifest.
	alertVariable   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\{\s*\$(labels|value|externalLabels)\b`) })
	commentedAction = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)^[ \t-]*(-|[\w./-]+:) +#\{[\w.:-]+\}|^ *# *\{[{%]-? *(else|elif)\b`)
	})
	opensBlock = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|\s)[|>][-+0-9]*\s*$`) })
)

// HasCommentedAction says whether what is a comment to YAML decides a text's content: a value such as #{Name}#, which
// Azure Pipelines or Octopus replaces, or a template's else between two branches.
func HasCommentedAction(text []byte) bool {
	hinted := bytes.Contains(text, []byte("#{")) || bytes.Contains(text, []byte("# {"))
	return hinted && commentedAction().Match(text[:min(len(text), MaxGuessed)])
}

// IsTemplate says whether a text that does not parse has a Go, Jinja, ERB or Terraform action where YAML's own
// syntax belongs, or a variable that stands for whole lines. Those in quotes, comments and block scalars,
// or in the middle of a plain value, are just text.
func IsTemplate(text []byte) bool {
	blockOwner := -1 // The indentation of the line that opened the current block scalar.
	for line := range bytes.Lines(text[:min(len(text), MaxGuessed)]) {
		content := bytes.TrimLeft(line, " ")
		indent := len(line) - len(content)
		if len(bytes.TrimSpace(content)) == 0 || blockOwner >= 0 && indent > blockOwner {
			continue
		}
		code := quotedOrComment().ReplaceAll(line, []byte("$1_"))
		if action().Match(code) && !alertVariable().Match(code) {
			return true
		}
		blockOwner = -1
		if opensBlock().Match(bytes.TrimRight(code, "_\r\n")) {
			blockOwner = len(line) - len(bytes.TrimLeft(line, " -"))
			if !bytes.Contains(code, []byte(":")) {
				blockOwner = indent
			}
		}
	}
	return false
}

// HelmSource returns the template that `helm template` says a document came from, or "".
func HelmSource(text []byte) string {
	for line := range bytes.Lines(text) {
		if source, found := bytes.CutPrefix(line, []byte("# Source: ")); found {
			if source = bytes.TrimSpace(source); bytes.Contains(source, []byte("/templates/")) || bytes.Contains(source, []byte("crds/")) {
				return string(source)
			}
		}
		if line[0] != '#' && !bytes.HasPrefix(line, []byte("---")) && len(bytes.TrimSpace(line)) > 0 {
			break
		}
	}
	return ""
}
