package classify

import (
	"bytes"
	"iter"
	"regexp"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

// IsYtt says whether a text has one of ytt's directives, which are comments to YAML.
func IsYtt(text []byte) bool {
	return bytes.Contains(text, []byte("#@")) && matchesOutsideStrings(yttDirective(), text)
}

var (
	yttDirective = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)(^|\s)#@( \S|(overlay|data|schema|yaml|assert|library)/|(if|for|def|end|else|elif|load)\b)`)
	})
	quoted = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(^|[\s\[,]|":|[^{]\{)("(\\.|[^"\\])*"|'[^']*')`)
	})
	comment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^|\s)#.*`) })
	// statement is an action that repeats lines, leaves them out or writes them, and so may cure any text.
	statement = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`\{\{-?\s*(if|range|with|else|end|include|template|define|toYaml|tpl)\b|\{\{-|\{\{.*\|\s*n?indent\b|\{%.*%\}|\{#.*#\}|<%[^=].*%>|%\{~?\s*(if|for|else|endif|endfor)\b|\$\{\w+\(`)
	})
	// expression is an action that writes a value.
	expression = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\$?\{\{.+?\}\}+|<%=.+?%>`) })
	// filledLine is a line that held nothing but actions or placeholders.
	filledLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[ \t]*(` + filler + `[ \t]*)+\r?$`) })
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
	return hinted && matchesOutsideStrings(commentedAction(), text)
}

// filler stands in for what an action or a placeholder would be replaced by.
const filler = "filledin"

// IsTemplate says whether it is Go, Jinja, ERB or Terraform actions, or placeholders, that keep a text from parsing.
// It is if a statement stands where YAML's own syntax belongs, or if the text parses once they are filled in.
func IsTemplate(text []byte) bool {
	head, tail := cutGuessed(text)
	for line := range outsideStrings(head) {
		if code := comment().ReplaceAll(line, nil); statement().Match(code) && !alertVariable().Match(code) {
			return true
		}
	}
	filled := expression().ReplaceAllFunc(head, func(action []byte) []byte {
		if alertVariable().Match(action) {
			return []byte("{{}") // It stays what it is, and is kept from the next step.
		}
		return []byte(filler)
	})
	filled = anyMark().ReplaceAllLiteral(filled, []byte(filler))
	parses := func(text []byte) bool { return manifest.ReadAt(text, 1).Root != nil }
	if !bytes.Contains(filled, []byte(filler)) || parses(text) {
		return false
	}
	// An action may write a value, whole lines, or all that follows a key's colon.
	filled = bytes.ReplaceAll(filledLine().ReplaceAll(filled, nil), []byte(":"+filler+"\n"), []byte(": "+filler+"\n"))
	return parses(append(filled, tail...))
}

// cutGuessed parts the whole lines in which marks are looked for from the rest of a text.
func cutGuessed(text []byte) (head, tail []byte) {
	if len(text) <= MaxGuessed {
		return text, nil
	}
	end := bytes.LastIndexByte(text[:MaxGuessed], '\n') + 1
	return text[:end], text[end:]
}

func matchesOutsideStrings(pattern *regexp.Regexp, text []byte) bool {
	head, _ := cutGuessed(text)
	for line := range outsideStrings(head) {
		if pattern.Match(line) {
			return true
		}
	}
	return false
}

// outsideStrings yields the lines of a text that may not parse, without block scalars and what is in quotes.
func outsideStrings(text []byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		blockOwner := -1 // The indentation of the line that opened the current block scalar.
		for line := range bytes.Lines(text) {
			content := bytes.TrimLeft(line, " ")
			indent := len(line) - len(content)
			if len(bytes.TrimSpace(content)) == 0 || blockOwner >= 0 && indent > blockOwner {
				continue
			}
			unquoted := quoted().ReplaceAll(line, []byte("${1}_"))
			if !yield(unquoted) {
				return
			}
			blockOwner = -1
			if code := comment().ReplaceAll(unquoted, nil); opensBlock().Match(code) {
				blockOwner = len(line) - len(bytes.TrimLeft(line, " -"))
				if !bytes.Contains(code, []byte(":")) {
					blockOwner = indent
				}
			}
		}
	}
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
