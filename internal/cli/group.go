package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

// newGroup makes a command that only holds others. Alone it is an error, and not a page of help with status 0:
// "kubevet rules" may have been meant to check a folder of that name.
func newGroup(name, short string, subcommands ...*cobra.Command) *cobra.Command {
	group := &cobra.Command{
		Use:   name,
		Short: short,
		RunE: func(*cobra.Command, []string) error {
			var names []string
			for _, subcommand := range subcommands {
				names = append(names, subcommand.Name())
			}
			return fmt.Errorf("%s takes one of %s; to check a folder of that name, write ./%[1]s", name, strings.Join(names, ", "))
		},
	}
	group.AddCommand(subcommands...)
	return group
}
