package policy

import (
	"slices"
	"strings"

	"github.com/kubevet/kubevet/schemas"
)

// matchResources is a policy's matchConstraints, or a binding's matchResources.
type matchResources struct {
	NamespaceSelector, ObjectSelector   selector
	ResourceRules, ExcludeResourceRules []resourceRule
	MatchPolicy                         string
}

type resourceRule struct {
	APIGroups, APIVersions, Resources, ResourceNames, Operations []string
	Scope                                                        string
}

// Group holds the policies and webhooks themselves, which no policy may lock.
const Group = "admissionregistration.k8s.io"

// Covers tells at a glance whether the policy may match the creation, or else the update, of something in an API group.
func (p *Policy) Covers(group string, isUpdate bool) bool {
	return group != Group && slices.ContainsFunc(p.constraints.ResourceRules, func(rule resourceRule) bool {
		return lists(rule.APIGroups, group) && lists(rule.Operations, operation(isUpdate))
	})
}

// Names tells whether the policy's rules name a request's resource, whatever its selectors then say.
func (p *Policy) Names(r *Request) bool {
	return p.constraints.matchAny(p.constraints.ResourceRules, r).Applies
}

// Match tells whether the policy, under a binding, looks at a request. Its match conditions come later, with the parameters.
func (p *Policy) Match(b *Binding, r *Request) Match {
	if !p.Covers(r.group(), r.OldObject != nil) || r.Kind.Request {
		return Match{}
	}
	match := Match{Applies: true}
	for _, test := range []func(*matchResources, *Request) Match{(*matchResources).byRules, (*matchResources).byNamespace, (*matchResources).byObject} {
		for _, resources := range []*matchResources{&p.constraints, &b.resources} {
			if match = match.and(test(resources, r)); !match.Applies {
				return match
			}
		}
	}
	return match
}

// NeedsNamespaceLabel tells a policy that passes a request over unless its Namespace, which is not known, has some label.
func (p *Policy) NeedsNamespaceLabel(b *Binding, r *Request) bool {
	if len(p.constraints.NamespaceSelector.requirements)+len(b.resources.NamespaceSelector.requirements) == 0 {
		return false
	}
	labels, _ := r.namespaceLabels()
	if labels.others != Namespace {
		return false
	}
	labels.others = Known
	return !p.constraints.NamespaceSelector.match(labels).and(b.resources.NamespaceSelector.match(labels)).Applies
}

func (m *matchResources) byRules(r *Request) Match {
	match := Match{Applies: true}
	if len(m.ResourceRules) > 0 {
		match = m.matchAny(m.ResourceRules, r)
	}
	return match.and(m.matchAny(m.ExcludeResourceRules, r).not())
}

func (m *matchResources) byNamespace(r *Request) Match {
	if len(m.NamespaceSelector.requirements) > 0 {
		if labels, applies := r.namespaceLabels(); applies {
			return m.NamespaceSelector.match(labels)
		}
	}
	return Match{Applies: true}
}

func (m *matchResources) byObject(r *Request) Match {
	if len(m.ObjectSelector.requirements) == 0 {
		return Match{Applies: true}
	}
	selected := m.ObjectSelector.match(r.labelsIn(r.Object()))
	if r.OldObject != nil {
		selected = selected.or(m.ObjectSelector.match(r.labelsIn(r.OldObject())))
	}
	return selected
}

func (m *matchResources) matchAny(rules []resourceRule, r *Request) Match {
	var match Match
	for i := range rules {
		switch rule := &rules[i]; {
		case !rule.matchesInSomeVersion(r):
		case lists(rule.APIVersions, r.version()):
			return Match{Applies: true}
		case m.MatchPolicy != "Exact" && slices.ContainsFunc(rule.APIVersions, r.MayBeServedAs):
			match = Match{Applies: true, Unknown: Conversion}
		}
	}
	return match
}

func (rule *resourceRule) matchesInSomeVersion(r *Request) bool {
	otherScope := "Cluster"
	if r.Kind.Scope == schemas.Cluster {
		otherScope = "Namespaced"
	}
	return lists(rule.APIGroups, r.group()) && lists(rule.Operations, r.operation()) && rule.Scope != otherScope &&
		(len(rule.ResourceNames) == 0 || slices.Contains(rule.ResourceNames, r.Name)) &&
		slices.ContainsFunc(rule.Resources, func(resource string) bool {
			resource = strings.TrimSuffix(resource, "/*") // Any subresource includes none.
			return resource == "*" || resource == r.resource()
		})
}

func lists(words []string, word string) bool {
	return slices.Contains(words, word) || slices.Contains(words, "*")
}
