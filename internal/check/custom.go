package check

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/classify"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/prose"
	"github.com/kubevet/kubevet/rules"
	"github.com/kubevet/kubevet/schemas"
)

// notBuiltin tries each explanation of a kind in turn, and leaves the search of the project for last.
func (j *job) notBuiltin(t Target, o *Object, options rules.Options) []Finding {
	if given := j.Schemas.Lookup(o.APIVersion, o.Kind); given != nil {
		findings, err := given.Check(t.Engine, o.Node, nil, o.bareKind(), options)
		j.Err = errors.Join(j.Err, err)
		return wrap(findings)
	}
	for _, field := range []string{"apiVersion", "kind"} {
		if value := o.Node.Get(field); classify.IsPlaceholder(value.Str()) {
			return wrap([]rules.Finding{j.placeholder(value, field, field+" looks like a placeholder, so this object is not checked")})
		}
	}
	if f, found := t.notServed(o); found {
		return wrap([]rules.Finding{f})
	}
	group := schemas.Group(o.APIVersion)
	slip, isSlip := t.misspeltType(o)
	if isCustomGroup(group) || !isSlip && strings.Contains(group, ".") {
		if match := catalog.Join(j.piece.crds.definitions(o.APIVersion, o.Kind), j.file.catalog().Lookup(o.APIVersion, o.Kind)); match != nil {
			return j.custom(t, o, match, options)
		}
	}
	switch {
	case isSlip:
		return wrap([]rules.Finding{slip})
	case isKubernetesAPI(o.APIVersion), group == "" && strings.Contains(o.APIVersion, "."):
		return wrap([]rules.Finding{unknownType(o)})
	case (o.Node.Get("metadata") == nil || !strings.Contains(group, ".")) && !j.verbatim: // Most likely some tool's config file.
		return wrap([]rules.Finding{j.noSchema(o)})
	}
	return append(wrap([]rules.Finding{j.noSchema(o)}), t.withoutSchema(o, options)...)
}

// unknownType reports a kind that one of Kubernetes' groups lacks, or a group that was given with no version.
func unknownType(o *Object) rules.Finding {
	if isKubernetesAPI(o.APIVersion) {
		return unknownKind(o)
	}
	return rules.Finding{
		Rule: ruleUnknownAPI, Severity: rules.Error, Node: o.at("apiVersion"), Path: "apiVersion",
		Message: fmt.Sprintf("%q is not an apiVersion: it needs a group and a version, as in example.com/v1", o.APIVersion),
	}
}

// custom checks an object against the CRDs found for it. The user did not name them, so a broken one is a finding.
func (j *job) custom(t Target, o *Object, match *catalog.Match, options rules.Options) []Finding {
	findings, err := match.Check(t.Engine, o.Node, nil, o.bareKind(), options)
	broken, isBroken := errors.AsType[*manifest.Error](err)
	if !isBroken {
		j.Err = errors.Join(j.Err, err)
		return wrap(findings)
	}
	return append(t.withoutSchema(o, options), Finding{Schema: broken, Finding: rules.Finding{
		Rule: ruleBrokenSchema, Severity: rules.Error, Node: o.at("kind"), Unchecked: reasonBrokenSchema,
		Message: broken.Message, Help: fmt.Sprintf("objects of kind %s are not checked until their CRD is mended", o.Kind),
	}})
}

func (t Target) withoutSchema(o *Object, options rules.Options) []Finding {
	return wrap(t.Engine.Check(o.Node, nil, o.bareKind(), options))
}

// bareKind is what is known of an object's kind before its schema is.
func (o *Object) bareKind() schemas.Kind {
	return schemas.Kind{APIVersion: o.APIVersion, Kind: o.Kind, Scope: schemas.UnknownScope}
}

func (j *job) noSchema(o *Object) rules.Finding {
	f := rules.Finding{
		Rule: ruleNoSchema, Severity: j.doubt(), Node: o.at("kind"), Path: "kind", Unchecked: ReasonNoSchema,
		Message: fmt.Sprintf("there is no schema for %s %s, so little more than its metadata is checked", o.APIVersion, o.Kind),
		Help:    "add its CRD to the project or pass it with --schema; `kubectl get crds -o yaml` prints a cluster's",
	}
	group := schemas.Group(o.APIVersion)
	if near := prose.Suggest(o.Kind, slices.Concat(j.file.Workspace.kindsIn(j.Schemas, group), j.file.Workspace.kindsIn(j.file.catalog(), group))); near != "" && near != o.Kind {
		f.Help = fmt.Sprintf("%s If not, %s", prose.Offer(near), f.Help)
	}
	return f
}
