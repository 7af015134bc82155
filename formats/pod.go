package formats

import (
	"strconv"
	"strings"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	"k8s.io/apimachinery/pkg/util/validation"
)

func podFormats() []*Format {
	return []*Format{{
		Name: "trimmed", Noun: "trimmed",
		Explain: "Text with no white space at either end.",
		Wrong:   "deny-write ", Right: "deny-write",
		Check: judge(isTrimmed, always("it has white space around it"), nil),
	}, {
		Name: "dns-subdomain-prefix", Noun: "a DNS subdomain",
		Explain: "A DNS subdomain, which may also end with a hyphen.",
		Wrong:   "App_Settings", Right: "app-settings",
		Check: subdomain.judge(func(name string) []string { return apivalidation.NameIsDNSSubdomain(name, true) }),
	}, {
		Name: "search-domain", Noun: "a search domain",
		Explain: "A DNS subdomain, which may end with a dot.",
		Wrong:   "_tcp.example.com", Right: "example.com.",
		Check: searchDomainCheck(subdomain, noMessages(validation.IsDNS1123Subdomain)),
	}, {
		Name: "relaxed-search-domain", Noun: "a search domain",
		Explain: "A DNS subdomain, which may have underscores and end with a dot, or a dot alone.",
		Wrong:   "Example.com", Right: "_tcp.example.com.",
		Check: exceptRoot(searchDomainCheck(underscoreSubdomain, noMessages(validation.IsDNS1123SubdomainWithUnderscore))),
	}, {
		Name: "field-path", Noun: "a path to a label or annotation",
		Explain: "In metadata.labels['KEY'] and metadata.annotations['KEY'], the key is one that a label or an annotation can have.",
		Wrong:   "metadata.labels['app name']", Right: "metadata.labels['app.kubernetes.io/name']",
		Check: judge(faultless(whyNotFieldPath), whyNotFieldPath, nil),
	}, {
		Name: "deletion-cost", Noun: "a deletion cost",
		Explain: "A 32-bit integer in decimal, with no plus sign or leading zero.",
		Wrong:   "+10", Right: "-10",
		Check: judge(isDeletionCost, always("it must be a 32-bit integer with no plus sign or leading zero"), repairDeletionCost),
	}}
}

func isDeletionCost(text string) bool {
	_, err := strconv.ParseInt(text, 10, 32)
	return err == nil && (text == "0" || text == repairDeletionCost(text))
}

func repairDeletionCost(text string) string {
	return strings.TrimLeft(text, "+0")
}

func isTrimmed(text string) bool {
	return text == strings.TrimSpace(text)
}

// searchDomainCheck judges a name without the dot that makes it absolute.
func searchDomainCheck(spelled dotted, accepts func(string) bool) func(string) *Problem {
	return judge(
		func(name string) bool { return accepts(strings.TrimSuffix(name, ".")) },
		func(name string) string { return spelled.why(strings.TrimSuffix(name, ".")) },
		spelled.repair,
	)
}

func exceptRoot(check func(string) *Problem) func(string) *Problem {
	return func(name string) *Problem {
		if name == "." {
			return nil
		}
		return check(name)
	}
}

// whyNotFieldPath looks only at a path that ends in a key. Which other paths are allowed depends on the place.
func whyNotFieldPath(path string) string {
	field, subscript, _ := strings.Cut(path, "['")
	key, closed := strings.CutSuffix(subscript, "']")
	switch {
	case closed && field == "metadata.labels":
		return within("key", whyNotQualified(key))
	case closed && field == "metadata.annotations":
		return within("key", whyNotAnnotationKey(key))
	}
	return ""
}
