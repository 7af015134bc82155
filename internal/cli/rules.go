package cli

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/internal/report"
	"github.com/kubevet/kubevet/rules"
)

func newRulesCommand() *cobra.Command {
	return newGroup("rules", "List the rules, and test your own", newRulesListCommand(), newRulesTestCommand())
}

func newRulesListCommand() *cobra.Command {
	var options kubevet.Options
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the built-in rules, the config's, and those of --rules",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			set, err := rulesHere(options)
			if err != nil {
				return err
			}
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			fmt.Fprintln(table, "RULE\tSEVERITY\tMEANING")
			for _, rule := range set.Rules() {
				fmt.Fprintf(table, "%s\t%s\t%s\n", report.Visible(rule.ID), rule.Severity, report.Visible(report.FirstSentence(rule.Explain)))
			}
			return table.Flush()
		},
	}
	addRuleFlags(cmd, &options)
	return cmd
}

func newRulesTestCommand() *cobra.Command {
	var options kubevet.Options
	cmd := &cobra.Command{
		Use:               "test [NAME|PATH]...",
		Short:             "Run the examples of these rule files, or else of the config's",
		ValidArgsFunction: completePacks,
		RunE: func(cmd *cobra.Command, args []string) error {
			set, err := rulesToTest(options, args)
			if err != nil {
				return err
			}
			return testRules(cmd.OutOrStdout(), set)
		},
	}
	addRuleFlags(cmd, &options)
	return cmd
}

// rulesHere gives the rules that hold in the working folder.
func rulesHere(options kubevet.Options) (*rules.Set, error) {
	linter, err := kubevet.New(options)
	if err != nil {
		return nil, err
	}
	return linter.Rules(kubevet.Stdin)
}

func rulesToTest(options kubevet.Options, named []string) (*rules.Set, error) {
	if named = append(named, options.Rules...); len(named) > 0 {
		return kubevet.LoadRules(named...)
	}
	return rulesHere(options)
}

func testRules(out io.Writer, set *rules.Set) error {
	var failures []string
	passed := 0
	for _, example := range set.Examples() {
		if !example.Policy {
			continue
		}
		if err := set.RunExample(example); err != nil {
			failures = append(failures, err.Error())
		} else {
			passed++
		}
	}
	for _, rule := range set.Rules() {
		if rule.Source != "" && (rule.Wrong == "" || rule.Right == "") {
			failures = append(failures, rule.Source+": "+rule.ID+" needs a wrong and a right example")
		}
	}
	if passed+len(failures) == 0 {
		return errors.New("there are no rules of your own to test; name a rule file, or list it under rules in .kubevet.yaml")
	}
	for _, failure := range failures {
		fmt.Fprintln(out, "FAIL", report.Visible(failure))
	}
	fmt.Fprintf(out, "%d passed, %d failed\n", passed, len(failures))
	if len(failures) > 0 {
		return errFindings
	}
	return nil
}
