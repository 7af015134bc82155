package lsp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kubevet/kubevet"
)

const quickFix = "quickfix"

// codeActions offers every fix of the findings in a range. The safe ones are marked as preferred.
func (b *buffer) codeActions(in textRange, only []string) []codeAction {
	actions := []codeAction{}
	if len(only) > 0 && !slices.Contains(only, quickFix) {
		return actions
	}
	for _, f := range b.findings {
		if !f.shown.Range.touches(in) {
			continue
		}
		for _, fix := range f.ours.Fixes {
			var edits []textEdit
			for _, edit := range fix.Edits {
				edits = append(edits, textEdit{b.index.rangeOf(edit.Span), edit.Text})
			}
			actions = append(actions, codeAction{
				Title: fix.Title, Kind: quickFix, Diagnostics: []diagnostic{f.shown}, IsPreferred: fix.Safe,
				Edit: workspaceEdit{map[string][]textEdit{b.uri: edits}},
			})
		}
	}
	return actions
}

// hover explains the rule of the finding at a position, in plain text so that a rule file's words stay text.
func (b *buffer) hover(at position, linter *kubevet.Linter) *hover {
	set, err := linter.Rules(fileName(b.uri))
	if err != nil {
		return nil
	}
	for _, f := range b.findings {
		if !f.shown.Range.touches(textRange{at, at}) {
			continue
		}
		if rule, known := set.Explain(f.ours.Rule); known {
			text := fmt.Sprintf("%s\n\n%s\n%s%s", f.ours.Rule, rule.Explain, listing("Wrong", rule.Wrong), listing("Right", rule.Right))
			return &hover{markup{"plaintext", text}, f.shown.Range}
		}
	}
	return nil
}

func listing(title, example string) string {
	if example == "" {
		return ""
	}
	return "\n" + title + ":\n  " + strings.ReplaceAll(strings.TrimSpace(example), "\n", "\n  ") + "\n"
}
