package check

import (
	"errors"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/classify"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/rules"
	"github.com/kubevet/kubevet/schemas"
)

// object checks one object against every target.
func (j *job) object(o Object) {
	if j.neverDeployed(&o) {
		j.Skipped++
		return
	}
	options := j.options()
	if o.Findings = j.judge(&o, options); len(o.Findings) > 0 && !j.allowForUse(&o, options) {
		j.Skipped++
		return
	}
	if options.Placeholder != nil {
		j.allowForBrackets(&o)
	}
	checkSize(&o)
	j.Resources++
	j.Objects = append(j.Objects, o)
}

// neverDeployed knows other programs' files. A kind that the user gave a schema for is checked all the same.
func (j *job) neverDeployed(o *Object) bool {
	if o.APIVersion == "" || o.Kind == "" {
		return false
	}
	return classify.IsLocalConfig(o.Node) || classify.IsToolKind(o.APIVersion, o.Kind) && j.Schemas.Lookup(o.APIVersion, o.Kind) == nil
}

// isForeign knows a document that has an apiVersion and a kind by coincidence, such as Talos' config or a web API's answer.
func (j *job) isForeign(root *manifest.Node, h classify.Header) bool {
	if !h.HasAPIVersion || !h.HasKind {
		return classify.IsInstallConfig(root)
	}
	switch first := h.APIVersion[0]; {
	case '0' <= first && first <= '9' && !strings.Contains(h.APIVersion, "/"):
	case h.HasMetadata, isKubernetesAPI(h.APIVersion) && root.Get("name") == nil:
		return false
	case strings.Contains(h.APIVersion, "."): // A CRD's group has a dot, and may be that of a kind with a schema.
		return false
	}
	if len(j.newest().apiVersionsOf(h.Kind)) > 0 {
		return false
	}
	o := &Object{Node: root, APIVersion: h.APIVersion, Kind: h.Kind}
	_, misspelt := j.newest().misspeltType(o)
	_, unserved := j.newest().notServed(o)
	return !misspelt && !unserved && !classify.IsPlaceholder(h.APIVersion+" "+h.Kind) && j.Schemas.Lookup(h.APIVersion, h.Kind) == nil
}

// judge goes on past an apiVersion or kind whose only fault is its letter case, so that one run reports everything.
func (j *job) judge(o *Object, options rules.Options) []Finding {
	findings := j.judgeAsWritten(o, options)
	if len(findings) == 1 && findings[0].Fix != nil && findings[0].Fix.Safe &&
		slices.Contains([]string{ruleMissingField, ruleUnknownKind, ruleUnknownAPI}, findings[0].Rule) {
		if meant := o.mended(findings[0].Fix); meant != nil {
			return append(findings, j.judgeAsWritten(meant, options)...)
		}
	}
	return findings
}

// mended returns a copy of an object with a fix to one of its own keys or values, or nil if the fix is elsewhere.
func (o *Object) mended(fix *rules.Fix) *Object {
	at := slices.Index(o.Node.Children, fix.Node)
	if at < 0 {
		return nil
	}
	root, fixed := *o.Node, *fix.Node
	root.Children = slices.Clone(root.Children)
	fixed.Text, root.Children[at] = fix.Text, &fixed
	header := classify.HeaderOf(&root)
	return &Object{Node: &root, APIVersion: header.APIVersion, Kind: header.Kind}
}

func (j *job) judgeAsWritten(o *Object, options rules.Options) []Finding {
	return j.eachTarget(func(t Target) []Finding {
		if o.APIVersion == "" || o.Kind == "" {
			return wrap(t.missingType(o))
		}
		if kind, builtin := t.Bundle.Kind(o.APIVersion, o.Kind); builtin {
			return j.builtin(t, o, kind, options)
		}
		return j.notBuiltin(t, o, options)
	})
}

func (j *job) builtin(t Target, o *Object, kind schemas.Kind, options rules.Options) []Finding {
	if override := j.Schemas.Override(o.APIVersion, o.Kind); override != nil {
		kind.Off = false // The user's cluster has it.
		findings, err := override.Check(t.Engine, o.Node, t.Bundle, kind, options)
		j.Err = errors.Join(j.Err, err)
		return wrap(append(j.caveats(t, o, kind), findings...))
	}
	return wrap(append(j.caveats(t, o, kind), t.Engine.Check(o.Node, t.Bundle, kind, options)...))
}
