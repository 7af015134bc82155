package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

// foreignFlag answers a flag of kubeconform's, or one of ours with a single dash, which pflag would misread:
// -strict as -s trict.
func foreignFlag(flags *pflag.FlagSet, arg string) error {
	typed, _, _ := strings.Cut(arg, "=")
	name := strings.TrimLeft(typed, "-")
	isOurs := flags.Lookup(name) != nil
	if isOurs && strings.HasPrefix(typed, "--") {
		return nil
	}
	if advice := kubeconformAdvice(name); advice != "" {
		return fmt.Errorf("%s is kubeconform's flag: %s", typed, advice)
	}
	if isOurs {
		return fmt.Errorf("%s needs two dashes: --%s", typed, name)
	}
	return nil
}

func kubeconformAdvice(flag string) string {
	switch flag {
	case "strict":
		return "unknown fields and duplicate keys are always errors here, so leave it out; " +
			"--strict, with two dashes, also fails what could not be checked"
	case "kubernetes-version":
		return "use --kubernetes-version or -k, with a version such as 1.37"
	case "output":
		return "use --output or -o"
	case "schema-location":
		return "use --schema with a local file or folder; built-in kinds and the project's own CRDs need no flag"
	case "ignore-missing-schemas":
		return "leave it out; a kind with no schema is listed as not checked, and fails only under --strict"
	case "summary":
		return "leave it out; the pretty and json formats always end with a summary"
	case "verbose":
		return "--output junit lists the files that passed too"
	case "skip":
		return "turn rules off by kind under overrides in .kubevet.yaml"
	case "reject":
		return "write a rule that forbids the kind, and load it with --rules"
	case "ignore-filename-pattern":
		return "list the paths under ignore in .kubevet.yaml; .gitignore is respected too"
	case "exit-on-error":
		return "leave it out; one run reports everything, and --fail-on sets what fails it"
	case "n":
		return "leave it out; all cores are used, and GOMAXPROCS limits them"
	case "cache", "insecure-skip-tls-verify":
		return "leave it out; kubevet downloads nothing"
	case "debug":
		return "kubevet explain Kind.field shows what a field is checked against"
	}
	return ""
}
