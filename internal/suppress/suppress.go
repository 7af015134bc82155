// Package suppress reads the comments that turn a rule off for a line, a document or a file.
package suppress

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/config"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/rules"
)

// The rules about the comments themselves.
const (
	RuleMalformed = "suppression/malformed"
	RuleUnused    = "suppression/unused"
)

// Scope is how far a comment reaches, spelt as in the comment.
type Scope string

// The scopes.
const (
	Line     Scope = "ignore"
	Document Scope = "ignore-document"
	File     Scope = "ignore-file"
)

// Suppression is one rule that a comment names.
type Suppression struct {
	Scope Scope
	// Rule is an id or a "group/*", and Span is where it is written.
	Rule string
	Span manifest.Span
	// Used is set once the suppression has hidden a finding.
	Used bool
	// line is the one that a comment of Line scope is about.
	line int
}

// Unused describes a suppression that hid nothing.
func (s *Suppression) Unused(known *rules.Set) manifest.Problem {
	problem := manifest.Problem{
		Rule: RuleUnused, Span: s.Span,
		Message: fmt.Sprintf("there is no finding of %s here to suppress", s.Rule), Help: "remove it from the comment",
	}
	if err := config.CheckRuleName(known, s.Rule); err != nil {
		problem.Message, problem.Help = err.Error(), ""
	}
	return problem
}

const marker = "kubevet:"

var (
	comment = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?m)(?:^|[ \t])(#[ \t]*` + marker + `[ \t]*((?:ignore|disable)[\w-]*))([^\r\n]*)`)
	})
	nextRule = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[ \t,]+([\w-]+/[\w*./-]*[\w*])`) })
)

// Read finds a document's suppressions, and the comments that try to be one and fail.
func Read(d *manifest.Document) (suppressions []*Suppression, malformed []manifest.Problem) {
	if !bytes.Contains(d.Text, []byte(marker)) {
		return nil, nil
	}
	inString := make([]bool, len(d.Text))
	if d.Root != nil {
		markStrings(d, d.Root, inString)
	}
	line := 0
	for _, match := range comment().FindAllSubmatchIndex(d.Text, -1) {
		start, rest, end := match[2], match[6], match[7]
		if inString[start] {
			continue
		}
		line = contentLine(d, max(line, d.SpanOf(start, start).Line))
		scope, before := Scope(d.Text[match[4]:match[5]]), len(suppressions)
		for scope == Line || scope == Document || scope == File {
			rule := nextRule().FindSubmatchIndex(d.Text[rest:end])
			if rule == nil {
				break
			}
			from, to := rest+rule[2], rest+rule[3]
			suppressions = append(suppressions, &Suppression{Scope: scope, Rule: string(d.Text[from:to]), Span: d.SpanOf(from, to), line: line})
			rest = to
		}
		if len(suppressions) == before {
			malformed = append(malformed, manifest.Problem{
				Rule: RuleMalformed, Span: d.SpanOf(start, match[3]),
				Message: "this comment suppresses nothing",
				Help:    "write kubevet:ignore, kubevet:ignore-document or kubevet:ignore-file, then the ids of the rules, such as format/quantity",
			})
		}
	}
	return suppressions, malformed
}

// markStrings flags the text of the strings that hold what looks like a comment.
func markStrings(d *manifest.Document, n *manifest.Node, inString []bool) {
	for _, child := range n.Children {
		markStrings(d, child, inString)
	}
	if !strings.Contains(n.Text, marker) {
		return
	}
	start, end := d.Range(n)
	if n.Style == manifest.BlockScalar {
		_, start = d.LineRange(d.SpanOf(start, start).Line) // Its first line may end in a real comment.
	}
	for i := start; i < end; i++ {
		inString[i] = true
	}
}

// contentLine is the first line, from one on, that is neither blank nor only a comment.
func contentLine(d *manifest.Document, line int) int {
	for ; ; line++ {
		from, to := d.LineRange(line)
		if content := bytes.TrimSpace(d.Text[from:to]); len(content) > 0 && content[0] != '#' || to == len(d.Text) {
			return line
		}
	}
}
