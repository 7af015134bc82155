package formats

import (
	"cmp"
	"errors"
	"regexp/syntax"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

var kindName = spelling{allowed: alphanumeric + "-", notFirst: "-" + digits, notLast: "-", maxLength: 63, filler: '-'}

// extensionFormats are those of the objects that extend the API: definitions, webhooks and policies.
func extensionFormats() []*Format {
	return []*Format{{
		Name: "kind-name", Noun: "the name of a kind",
		Explain: "Up to 63 letters, digits and hyphens. It starts with a letter and does not end with a hyphen.",
		Wrong:   "Cron_Tab", Right: "CronTab",
		Check: judge(isKindName, kindName.why, func(name string) string { return strings.ReplaceAll(kindName.repair(name), "-", "") }),
	}, {
		Name: "api-version", Noun: "an API version",
		Explain: "A version such as v1, or a group, a slash and a version, such as apps/v1.",
		Wrong:   "example.com", Right: "example.com/v1",
		Check: judge(faultless(whyNotAPIVersion), whyNotAPIVersion, strings.ToLower),
	}, {
		Name: "webhook-path", Noun: "a webhook path",
		Explain: `A path that starts with "/", and whose every step is a DNS subdomain.`,
		Wrong:   "/check_pods", Right: "/check-pods",
		Check: judge(faultless(whyNotWebhookPath), whyNotWebhookPath, func(path string) string { return "/" + path }),
	}, {
		Name: "regexp", Noun: "a regular expression that the server can use",
		Explain: "A regular expression in RE2 syntax, which has no look-ahead, look-behind or back-references.",
		Wrong:   "^(?!kube-)", Right: "^[a-z]+$",
		Check: judge(faultless(whyNotRegexp), whyNotRegexp, nil),
	}}
}

func isKindName(name string) bool {
	return len(validation.IsDNS1035Label(strings.ToLower(name))) == 0
}

func whyNotAPIVersion(value string) string {
	group, version, grouped := strings.Cut(value, "/")
	if !grouped {
		group, version = "", value
	}
	if group == "" {
		return within("version", dns1035Label.why(version))
	}
	return cmp.Or(within("group", subdomain.why(group)), within("version", dns1035Label.why(version)))
}

func whyNotWebhookPath(path string) string {
	steps, rooted := strings.CutPrefix(path, "/")
	switch {
	case steps == "":
		return ""
	case !rooted:
		return `it does not start with "/"`
	}
	return whyNotSubdomainSteps(strings.TrimSuffix(steps, "/"))
}

func whyNotSubdomainSteps(path string) string {
	for step := range strings.SplitSeq(path, "/") {
		if step == "" {
			return "it has an empty step"
		}
		if reason := subdomain.why(step); reason != "" {
			return within("step "+quote(step), reason)
		}
	}
	return ""
}

func whyNotRegexp(pattern string) string {
	_, err := syntax.Parse(pattern, syntax.Perl)
	if fault, ok := errors.AsType[*syntax.Error](err); ok {
		for _, look := range []string{"(?=", "(?!", "(?<=", "(?<!"} {
			if strings.HasPrefix(fault.Expr, look) {
				return "RE2 has no look-ahead or look-behind, such as " + quote(look)
			}
		}
		return fault.Code.String() + " at " + quote(fault.Expr)
	}
	return ""
}
