package cli

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/kubevet/kubevet"
)

// addTargetFlags defines the flags that choose the Kubernetes versions, schemas and rules.
func addTargetFlags(cmd *cobra.Command, o *kubevet.Options) {
	flags := cmd.Flags()
	flags.StringSliceVarP(&o.KubernetesVersions, "kubernetes-version", "k", nil,
		"the target `VERSION`, or several with commas (default: the newest bundled)")
	flags.Var(gates{&o.FeatureGates}, "feature-gates", "the cluster's gates, where they differ from the defaults")
	flags.StringArrayVarP(&o.Schemas, "schema", "s", nil,
		"`PATH` of CRDs, OpenAPI, JSON Schema, a bundle, or a folder of them; repeatable")
	flags.StringArrayVar(&o.Rules, "rules", nil, "`NAME|PATH` of a shipped pack, or of your own rules; repeatable")
	flags.StringVar(&o.Config, "config", "", "`PATH` of the config, in place of the nearest .kubevet.yaml")
}

// gates is a flag written as the API server's --feature-gates is.
type gates struct {
	enabled *map[string]bool
}

func (gates) String() string { return "" }

func (gates) Type() string { return "NAME=BOOL,..." }

func (g gates) Set(list string) error {
	if *g.enabled == nil {
		*g.enabled = map[string]bool{}
	}
	for pair := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' }) {
		name, value, _ := strings.Cut(pair, "=")
		name = strings.TrimSpace(name)
		enabled, err := strconv.ParseBool(strings.TrimSpace(value))
		if err != nil {
			return fmt.Errorf("write %s=true or %[1]s=false", name)
		}
		(*g.enabled)[name] = enabled
	}
	return nil
}
