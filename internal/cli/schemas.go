package cli

import (
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/report"
	"github.com/kubevet/kubevet/schemas"
)

func newSchemasCommand() *cobra.Command {
	return newGroup("schemas", "Import, describe and export schemas",
		newSchemasImportCommand(), newSchemasInfoCommand(), newSchemasExportCommand())
}

func newSchemasInfoCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "info [BUNDLE]...",
		Short: "Print the version, counts and digest of each built-in bundle, or of bundle files",
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) > 0 {
				return describeBundles(cmd.OutOrStdout(), files, readBundle)
			}
			return describeBundles(cmd.OutOrStdout(), schemas.Versions(), schemas.Builtin)
		},
	}
}

func describeBundles(w io.Writer, names []string, load func(name string) (*schemas.Bundle, error)) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "BUNDLE\tKUBERNETES\tKINDS\tTYPES\tDIGEST")
	for _, name := range names {
		bundle, err := load(name)
		if err != nil {
			return err
		}
		digest, err := bundle.Digest()
		if err != nil {
			return err
		}
		version := bundle.Version()
		if name == version {
			name = "built-in"
		} else if version == "" {
			version = "-"
		}
		fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%s\n", report.Visible(name), version, len(bundle.Kinds()), len(bundle.TypeNames()), digest)
	}
	return table.Flush()
}

func readBundle(path string) (*schemas.Bundle, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	bundle, err := schemas.Decode(manifest.Text(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return bundle, nil
}
