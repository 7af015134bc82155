package formats

import (
	"cmp"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

var httpPath = spelling{allowed: alphanumeric + "/-._~%!$&'()*+,;=:", filler: '-'}

func domainFormats() []*Format {
	return []*Format{{
		Name: "fully-qualified-name", Noun: "a fully qualified name",
		Explain: "A DNS subdomain of three or more parts.",
		Wrong:   "policy.example", Right: "policy.example.com",
		Check: judge(noErrors(validation.IsFullyQualifiedName), whyNotFullyQualified, subdomain.repair),
	}, {
		Name: "domain-name", Noun: "a fully qualified domain name",
		Explain: "Two or more DNS labels joined by dots, in up to 253 characters. One more dot may follow.",
		Wrong:   "database", Right: "database.example.com",
		Check: judge(noErrors(validation.IsFullyQualifiedDomainName), whyNotDomainName, subdomain.repair),
	}, {
		Name: "domain-prefixed-path", Noun: "a domain and a path",
		Explain: "A DNS subdomain, a slash, and a path of the characters that a URL's path may have.",
		Wrong:   "ingress-nginx", Right: "k8s.io/ingress-nginx",
		Check: judge(noErrors(validation.IsDomainPrefixedPath), whyNotDomainPath, repairDomainPath),
	}}
}

func whyNotFullyQualified(name string) string {
	return cmp.Or(subdomain.why(name), tooFewParts(name, 3))
}

func whyNotDomainName(name string) string {
	name = strings.TrimSuffix(name, ".")
	if reason := cmp.Or(subdomain.why(name), tooFewParts(name, 2)); reason != "" {
		return reason
	}
	for part := range strings.SplitSeq(name, ".") {
		if reason := dnsLabel.why(part); reason != "" {
			return within("part "+quote(part), reason)
		}
	}
	return ""
}

func tooFewParts(name string, least int) string {
	if parts := strings.Count(name, ".") + 1; parts < least {
		return fmt.Sprintf("it needs at least %d parts joined by dots, and has %d", least, parts)
	}
	return ""
}

func whyNotDomainPath(value string) string {
	domain, path, hasSlash := strings.Cut(value, "/")
	if !hasSlash {
		return reasonNoDomain
	}
	return cmp.Or(within("domain", subdomain.why(domain)), within("path", httpPath.why(path)))
}

func repairDomainPath(value string) string {
	if _, rest, isURL := strings.Cut(value, "://"); isURL {
		value = rest
	}
	domain, path, _ := strings.Cut(value, "/")
	return subdomain.repair(domain) + "/" + httpPath.repair(path)
}
