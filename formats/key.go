package formats

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

const reasonNoDomain = `it does not start with a domain and a slash, such as "example.com/"`

// labelText spells a label's value, and its key after the prefix.
var labelText = spelling{allowed: alphanumeric + "-_.", notFirst: "-_.", notLast: "-_.", maxLength: 63, filler: '-'}

func keyFormats() []*Format {
	return []*Format{{
		Name: "qualified-name", Noun: "a qualified name",
		Explain: `Up to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end. A DNS subdomain and a slash may come first.`,
		Wrong:   "example.com/team/owner", Right: "example.com/team-owner",
		Check: judge(noMessages(content.IsLabelKey), whyNotQualified, repairQualified),
	}, {
		Name: "annotation-key", Noun: "an annotation key",
		Explain: "A qualified name whose prefix may also have upper-case letters.",
		Wrong:   "example.com/build number", Right: "Example.com/build-number",
		Check: judge(isAnnotationKey, whyNotAnnotationKey, repairQualified),
	}, {
		Name: "domain-prefixed-key", Noun: "a name with a domain",
		Explain: "A qualified name that does have its DNS subdomain and slash.",
		Wrong:   "ready", Right: "example.com/ready",
		Check: judge(noMessages(content.IsPrefixedLabelKey), whyNotPrefixedKey, repairQualified),
	}, {
		Name: "label-value", Noun: "a label value",
		Explain: `Empty, or up to 63 letters, digits, "-", "_" and ".", with a letter or digit at each end.`,
		Wrong:   "1.4.0+build", Right: "1.4.0-build",
		Check: labelText.judge(content.IsLabelValue),
	}}
}

func whyNotQualified(key string) string {
	prefix, name, hasPrefix := strings.Cut(key, "/")
	switch {
	case !hasPrefix:
		return labelText.why(key)
	case strings.Contains(name, "/"):
		return "it has more than one slash"
	}
	return cmp.Or(within("prefix", subdomain.why(prefix)), within("name after the slash", labelText.why(name)))
}

func repairQualified(key string) string {
	prefix, name, hasPrefix := strings.Cut(strings.Trim(key, "/"), "/")
	if !hasPrefix {
		return labelText.repair(key)
	}
	return subdomain.repair(prefix) + "/" + labelText.repair(name)
}

func isAnnotationKey(key string) bool {
	return len(content.IsLabelKey(strings.ToLower(key))) == 0
}

func whyNotAnnotationKey(key string) string {
	return whyNotQualified(strings.ToLower(key))
}

func whyNotPrefixedKey(key string) string {
	return cmp.Or(whyNotQualified(key), reasonNoDomain)
}
