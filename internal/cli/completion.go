package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/rules"
)

// completeFlag offers a flag's values to the shell.
func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // The flag was not defined first.
	}
}

// completeWords works its words out only when the shell asks, and offers no file beside them.
func completeWords(words func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return startingWith(typed, words()), cobra.ShellCompDirectiveNoFileComp
	}
}

// completePacks leaves the shell to offer files when no pack fits.
func completePacks(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return startingWith(typed, rules.Packs()), cobra.ShellCompDirectiveDefault
}

func ruleIDs() []string {
	set, err := rulesHere(kubevet.Options{})
	if err != nil {
		return nil
	}
	return set.IDs()
}

func startingWith(prefix string, words []string) []string {
	var matches []string
	for _, word := range words {
		if strings.HasPrefix(word, prefix) {
			matches = append(matches, word)
		}
	}
	return matches
}
