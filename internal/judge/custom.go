package judge

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/catalog"
	"github.com/kubevet/kubevet/internal/deploy"
	"github.com/kubevet/kubevet/internal/deploy/classify"
	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/engine"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/prose"
	"github.com/kubevet/kubevet/schemas"
)

// notBuiltin tries each explanation of a kind in turn, and leaves the search of the project for last.
func (j *check) notBuiltin(t Target, o *deploy.Object, options engine.Options) []diag.Finding {
	if given := j.Schemas.Lookup(o.APIVersion, o.Kind); given != nil {
		findings, err := t.against(given, o, nil, bareKind(o), options)
		j.err = errors.Join(j.err, err)
		return findings
	}
	for _, field := range []string{"apiVersion", "kind"} {
		if value := o.Node.Get(field); classify.IsPlaceholder(value.Str()) {
			f := diag.Placeholder(value, field, field)
			f.Severity, f.Message = j.uncertain(), field+" looks like a placeholder, so this object is not checked"
			return []diag.Finding{f}
		}
	}
	if f, found := t.notServed(o); found {
		return []diag.Finding{f}
	}
	group := schemas.Group(o.APIVersion)
	misspelt := sync.OnceValues(func() (diag.Finding, bool) { return t.misspeltType(o) })
	isSlip := func() bool { _, isSlip := misspelt(); return isSlip }
	if isCustomGroup(group) || !isSlip() && strings.Contains(group, ".") {
		if match := j.crds.Lookup(o.APIVersion, o.Kind); match != nil {
			return j.custom(t, o, match, options)
		}
		if p := j.bundledProject(o.APIVersion, o.Kind); p != nil {
			return j.bundled(t, o, p, options)
		}
		if f, found := j.misspeltKind(o); found {
			return []diag.Finding{f}
		}
	}
	switch slip, isSlip := misspelt(); {
	case isSlip:
		return []diag.Finding{slip}
	case schemas.IsKubernetesAPI(o.APIVersion), group == "" && strings.Contains(o.APIVersion, "."):
		return []diag.Finding{unknownType(o)}
	case (o.Node.Get("metadata") == nil || !strings.Contains(group, ".")) && !o.Verbatim: // Most likely some tool's config file.
		return []diag.Finding{j.noSchema(o)}
	}
	return append([]diag.Finding{j.noSchema(o)}, t.withoutSchema(o, options)...)
}

// unknownType reports a kind that one of Kubernetes' groups lacks, or a group that was given with no version.
func unknownType(o *deploy.Object) diag.Finding {
	if schemas.IsKubernetesAPI(o.APIVersion) {
		return unknownKind(o)
	}
	return diag.Finding{
		Rule: ruleUnknownAPI, Severity: diag.Error, At: o.At("apiVersion"), Path: "apiVersion",
		Message: fmt.Sprintf("%q is not an apiVersion: it needs a group and a version, as in example.com/v1", o.APIVersion),
	}
}

// custom checks an object against the CRDs found for it. The user did not name them, so a broken one is a finding.
func (j *check) custom(t Target, o *deploy.Object, match *catalog.Match, options engine.Options) []diag.Finding {
	findings, err := t.against(match, o, nil, bareKind(o), options)
	broken, isBroken := errors.AsType[*manifest.Error](err)
	if !isBroken {
		j.err = errors.Join(j.err, err)
		return findings
	}
	help := fmt.Sprintf("objects of kind %s are not checked until their CRD is fixed", o.Kind)
	return append(t.withoutSchema(o, options),
		diag.Finding{Rule: ruleBrokenSchema, Severity: diag.Error, At: broken, Message: broken.Message, Help: help},
		diag.Finding{Rule: ruleBrokenSchema, At: o.At("kind"), Unchecked: reasonBrokenSchema, Help: help})
}

func (t Target) withoutSchema(o *deploy.Object, options engine.Options) []diag.Finding {
	return t.Engine.Check(o.Node, nil, bareKind(o), options)
}

// bareKind is what is known of an object's kind before its schema is.
func bareKind(o *deploy.Object) schemas.Kind {
	return schemas.Kind{APIVersion: o.APIVersion, Kind: o.Kind, Scope: schemas.UnknownScope}
}

func (j *check) noSchema(o *deploy.Object) diag.Finding {
	f := diag.Finding{
		Rule: ruleNoSchema, Severity: j.uncertain(), At: o.At("kind"), Path: "kind", Unchecked: ReasonNoSchema,
		Message: fmt.Sprintf("there is no schema for %s %s, so little more than its metadata is checked", o.APIVersion, o.Kind),
		Help:    "add its CRD to the project or pass it with --schema; `kubectl get crds -o yaml` prints a cluster's",
	}
	group := schemas.Group(o.APIVersion)
	bundled, releases := j.bundledGroup(group)
	if releases != nil {
		f.Message += "; it is not among the bundled kinds of " + prose.List(releases, "or")
	}
	if near := prose.Suggest(o.Kind, slices.Concat(j.Schemas.Kinds(group), j.crds.Kinds(group), bundled)); near != "" && near != o.Kind {
		f.Help = fmt.Sprintf("%s If not, %s", prose.Offer(near), f.Help)
	}
	return f
}
