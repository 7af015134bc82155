package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/kubevet/kubevet"
	"github.com/kubevet/kubevet/internal/report"
)

const (
	lintCommandName = "lint"
	stdinPath       = "-"
)

// lintCommand holds the flags of a run that checks files.
type lintCommand struct {
	options       kubevet.Options
	output        string
	color         string
	failOn        string
	stdinFilename string
	writeBaseline string
}

// newLintCommand makes both the root command and "kubevet lint".
func newLintCommand(name string) *cobra.Command {
	var c lintCommand
	cmd := &cobra.Command{
		Use:     name + " [flags] [PATH|-]...",
		Short:   "Check manifests; the same as no command, but any word after it is a path",
		Version: version(),
		Args:    cobra.ArbitraryArgs,
		RunE:    c.run,
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	addTargetFlags(cmd, &c.options)
	flags.StringVar(&c.options.As, "as", "", "the input is a bare `TYPE`, such as PodSpec or Container")
	flags.BoolVar(&c.options.Strict, "strict", false, "make an error of everything that cannot be checked")
	flags.StringSliceVar(&c.options.Disable, "disable", nil, "turn off a `RULE`, or a group with group/*; repeatable")
	flags.StringVar(&c.options.Baseline, "baseline", "", "hide the findings recorded in `FILE`")
	flags.StringVar(&c.writeBaseline, "write-baseline", "", "record today's findings in `FILE`")
	flags.StringVar(&c.stdinFilename, "stdin-filename", "", "check standard input as the file at `PATH`")
	addChoice(cmd, &c.output, "output", "o", "FORMAT", "how to report", report.Names()...)
	addChoice(cmd, &c.failOn, "fail-on", "", "SEVERITY", "what fails the run", string(kubevet.Error), string(kubevet.Warning))
	addColorFlag(cmd, &c.color)
	cmd.MarkFlagsMutuallyExclusive("baseline", "write-baseline")
	cmd.InitDefaultHelpFlag()
	cmd.InitDefaultVersionFlag()
	return cmd
}

func (c *lintCommand) run(cmd *cobra.Command, args []string) error {
	paths, fromStdin, err := c.inputs(args, cmd.InOrStdin())
	if err != nil {
		return err
	}
	c.options.NoBaseline = c.writeBaseline != ""
	linter, err := kubevet.New(c.options)
	if err != nil {
		return err
	}
	found, lintErr := c.lint(cmd.Context(), linter, paths, fromStdin, cmd.InOrStdin())
	if found == nil || cmd.Context().Err() != nil {
		return lintErr
	}
	if c.writeBaseline != "" {
		if lintErr != nil {
			return lintErr // A baseline of part of the files would be taken for the whole.
		}
		return c.record(cmd.OutOrStdout(), found)
	}
	format, err := report.Lookup(c.output)
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	options := report.Options{Color: useColor(c.color, out), Width: widthOf(out), FailOn: kubevet.Severity(c.failOn)}
	if err := errors.Join(lintErr, format.Write(out, found, options)); err != nil {
		return err
	}
	if slices.ContainsFunc(found.Diagnostics, options.Fails) {
		return errFindings
	}
	return nil
}

// inputs parts the arguments into paths and standard input.
func (c *lintCommand) inputs(args []string, stdin io.Reader) (paths []string, fromStdin bool, err error) {
	if len(args) == 0 {
		if c.stdinFilename != "" || isPiped(stdin) {
			return nil, true, nil
		}
		return []string{"."}, false, nil
	}
	paths = slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == stdinPath })
	fromStdin = len(paths) < len(args)
	if c.stdinFilename != "" && !fromStdin {
		return nil, false, errors.New("--stdin-filename names standard input, which is not among the paths; add - or leave the paths out")
	}
	return paths, fromStdin, nil
}

// lint may return both a report and an error, when only some of the input could be checked.
func (c *lintCommand) lint(ctx context.Context, linter *kubevet.Linter, paths []string, fromStdin bool, stdin io.Reader) (*kubevet.Report, error) {
	if !fromStdin {
		return linter.LintPaths(ctx, paths...)
	}
	name := c.stdinFilename
	if name == "" {
		name = stdinPath
	}
	return linter.LintReader(ctx, name, stdin)
}

func (c *lintCommand) record(out io.Writer, found *kubevet.Report) error {
	if err := kubevet.WriteBaseline(c.writeBaseline, found); err != nil {
		return err
	}
	fmt.Fprintf(out, "Recorded %s in %s\n", report.Count(len(found.Diagnostics), "finding"), report.Visible(c.writeBaseline))
	return nil
}
