package main

import (
	"fmt"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/rules"
)

const referenceIntroduction = `# Rules

<!-- Generated from the rule files by: go test ./cmd/kubevet -run RuleReference -update -->

Every built-in rule and those of the shipped packs. ` + "`kubevet explain RULE`" + ` prints the same text. An example shows only the fields at issue.

A rule that is broken inside a custom resource, or in what a controller would make from an object, is reported as ` + "`embedded/NAME`" + `, with the name after its slash.
`

func TestRuleReferenceIsCurrent(t *testing.T) {
	set, err := kubevet.LoadRules(rules.Packs()...)
	check(t, err)
	page, want := filepath.Join(repositoryRoot, "docs", "rules.md"), ruleReference(set.Rules())
	if *update {
		writeFile(t, "", page, want)
	}
	if readFile(t, page) != want {
		t.Error("docs/rules.md is out of date; run go test ./cmd/kubevet -run RuleReference -update")
	}
}

func ruleReference(all []rules.Info) string {
	var contents []string
	var body strings.Builder
	markup := strings.NewReplacer("*", `\*`, "<", `\<`, "[", `\[`, "_", `\_`, "$", `\$`, `\`, `\\`)
	for i, rule := range all {
		if group := path.Dir(rule.ID); i == 0 || group != path.Dir(all[i-1].ID) {
			contents = append(contents, fmt.Sprintf("[%s](#%[1]s)", group))
			fmt.Fprintf(&body, "\n## %s\n", group)
		}
		fmt.Fprintf(&body, "\n### %s\n\n**%s**", rule.ID, rule.Severity)
		if rule.Source != "" {
			fmt.Fprintf(&body, ", with `--rules %s`", rule.Source)
		}
		// Odd parts are code spans, where a backslash would show.
		parts := strings.Split(strings.Join(strings.Fields(rule.Explain), " "), "`")
		for j := 0; j < len(parts); j += 2 {
			parts[j] = markup.Replace(parts[j])
		}
		fmt.Fprintf(&body, ". %s\n", strings.Join(parts, "`"))
		if examples := referenceExample("Wrong", rule.Subject, rule.Wrong) + referenceExample("Right", "", rule.Right); examples != "" {
			fmt.Fprintf(&body, "\n```yaml\n%s```\n", examples)
		}
	}
	return referenceIntroduction + "\n" + strings.Join(contents, " · ") + "\n" + body.String()
}

func referenceExample(side, subject, text string) string {
	if text == "" {
		return ""
	}
	if subject != "" {
		side += ", in " + subject
	}
	return "# " + side + "\n" + strings.TrimRight(text, "\n") + "\n"
}
