package limitrange

import (
	"fmt"
	"maps"
	"slices"

	"github.com/kubevet/kubevet/internal/diag"
)

const rule = "denied/limit-range"

// check gives at most one finding for each resource.
func (r *Ranges) check(u usage) []diag.Finding {
	byResource := map[string]*diag.Finding{}
	each := func(bounds amounts, check func(name string, bound amount) *diag.Finding) {
		for name, bound := range bounds {
			if byResource[name] == nil && !bound.unknown && !u.requests[name].unknown && !u.limits[name].unknown {
				if f := check(name, bound); f != nil {
					byResource[name] = f
				}
			}
		}
	}
	for _, item := range r.items {
		if item.subject == u.subject {
			each(item.min, u.checkMin)
			each(item.max, u.checkMax)
			each(item.ratio, u.checkRatio)
		}
	}
	each(u.limits, u.checkDefaultLimit)
	if len(byResource) == 0 {
		return nil
	}
	var findings []diag.Finding
	for _, name := range slices.Sorted(maps.Keys(byResource)) {
		findings = append(findings, *byResource[name])
	}
	return findings
}

func (u usage) checkMin(name string, least amount) *diag.Finding {
	demand := func() string { return "asks for at least " + least.text() }
	if _, requested := u.requests[name]; !requested {
		return u.lacks(name, "request", least, demand)
	}
	return u.firstThat(name, func(asked amount) bool { return asked.Cmp(least.Quantity) < 0 }, least, demand)
}

func (u usage) checkMax(name string, most amount) *diag.Finding {
	demand := func() string { return "allows at most " + most.text() }
	needed, word := u.limits, "limit"
	if u.limits == nil {
		needed, word = u.requests, "request"
	}
	if _, has := needed[name]; !has {
		return u.lacks(name, word, most, demand)
	}
	return u.firstThat(name, func(asked amount) bool { return asked.Cmp(most.Quantity) > 0 }, most, demand)
}

func (u usage) checkRatio(name string, ratio amount) *diag.Finding {
	demand := func() string {
		return fmt.Sprintf("allows a limit of at most %g times the request", ratio.AsApproximateFloat64())
	}
	request, limit := u.requests[name], u.limits[name]
	switch {
	case u.limits == nil:
		return nil
	case request.IsZero():
		return u.lacks(name, "request", ratio, demand)
	case limit.IsZero():
		return u.lacks(name, "limit", ratio, demand)
	case float64(limit.MilliValue())/float64(request.MilliValue())*1000 <= float64(ratio.MilliValue()):
		return nil
	}
	blamed := limit
	if limit.isDefault {
		blamed = request
	}
	return u.finding(name, blamed, ratio, fmt.Sprintf("a request of %s and a limit of %s for %s", request.text(), limit.text(), name), demand())
}

// checkDefaultLimit finds the container that is valid only until it is given a limit.
func (u usage) checkDefaultLimit(name string, limit amount) *diag.Finding {
	request := u.requests[name]
	if !limit.isDefault || request.Cmp(limit.Quantity) <= 0 {
		return nil
	}
	f := u.finding(name, request, limit, describe(name, "request", request), fmt.Sprintf("gives it a limit of only %s", limit.text()))
	f.Help = "give the container a limit of its own"
	return f
}

// firstThat reports the limit, or else the request, that breaks a bound.
func (u usage) firstThat(name string, breaks func(amount) bool, bound amount, demand func() string) *diag.Finding {
	limit, limited := u.limits[name]
	switch request, requested := u.requests[name]; {
	case limited && breaks(limit):
		return u.finding(name, limit, bound, describe(name, "limit", limit), demand())
	case requested && breaks(request):
		return u.finding(name, request, bound, describe(name, "request", request), demand())
	}
	return nil
}

func (u usage) lacks(name, word string, bound amount, demand func() string) *diag.Finding {
	return u.finding(name, amount{}, bound, fmt.Sprintf("no %s %s", name, word), demand())
}

func describe(name, word string, asked amount) string {
	if asked.isDefault {
		name = "default " + name
	}
	return fmt.Sprintf("a %s %s of %s", name, word, asked.text())
}

func (u usage) finding(name string, asked, bound amount, has, demand string) *diag.Finding {
	f := &diag.Finding{
		Rule: rule, Severity: diag.Error, At: u.at, Path: u.path, Missing: true,
		Message: fmt.Sprintf("%s has %s, and its namespace's LimitRange %s", u.noun, has, demand),
		Related: []diag.Related{{At: bound.node, Message: "the LimitRange sets it here"}},
	}
	if asked.list != "" {
		f.At, f.Path, f.Missing = asked.node, fmt.Sprintf("%s.resources.%s[%s]", u.path, asked.list, name), false
	}
	return f
}
