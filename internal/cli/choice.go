package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubevet/kubevet/internal/report"
)

// usageWidth leaves room for a flag's name and default in 80 columns.
const usageWidth = 40

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	kind    string
	allowed []string
}

// addChoice defines such a flag. The first of the words is its default.
func addChoice(cmd *cobra.Command, value *string, name, shorthand, kind, usage string, allowed ...string) {
	*value = allowed[0]
	cmd.Flags().VarP(choice{value, kind, allowed}, name, shorthand, usage+":\n"+strings.Join(report.Fill(strings.Join(allowed, ", "), usageWidth, 0), "\n"))
	completeFlag(cmd, name, completeWords(func() []string { return allowed }))
}

func addColorFlag(cmd *cobra.Command, when *string) {
	addChoice(cmd, when, "color", "", "WHEN", "use colour", "auto", "always", "never")
}

func (c choice) String() string { return *c.value }

func (c choice) Type() string { return c.kind }

func (c choice) Set(word string) error {
	if !slices.Contains(c.allowed, word) {
		return fmt.Errorf("use one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = word
	return nil
}
