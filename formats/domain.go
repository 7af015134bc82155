package formats

import (
	"cmp"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

const maxSignerLength = 571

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
	}, {
		Name: "signer-name", Noun: "a signer name",
		Explain: "A domain of two or more DNS labels, one slash, and a name of lower-case letters, digits, hyphens and dots, in up to 571 characters.",
		Wrong:   "kube-apiserver-client", Right: "kubernetes.io/kube-apiserver-client",
		Check: judge(faultless(whyNotSigner), whyNotSigner, repairSigner),
	}}
}

func whyNotFullyQualified(name string) string {
	return cmp.Or(subdomain.why(name), tooFewParts(name, 3))
}

func whyNotDomainName(name string) string {
	return whyNotDomain(strings.TrimSuffix(name, "."))
}

func whyNotDomain(name string) string {
	return cmp.Or(subdomain.why(name), tooFewParts(name, 2), whyNotParts(name, dnsLabel.why))
}

func whyNotParts(name string, why func(string) string) string {
	for part := range strings.SplitSeq(name, ".") {
		if reason := why(part); reason != "" {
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

func whyNotSigner(signer string) string {
	domain, name, hasSlash := strings.Cut(signer, "/")
	if !hasSlash {
		return reasonNoDomain
	}
	// Each part of the name has a subdomain's limit on its length, and the name as a whole has none.
	anyLength := subdomain
	anyLength.maxLength = 0
	return cmp.Or(
		within("domain", whyNotDomain(domain)),
		within("name after the slash", cmp.Or(anyLength.why(name), whyNotParts(name, subdomain.why))),
		tooLong(signer, maxSignerLength),
	)
}

func repairSigner(signer string) string {
	domain, name, _ := strings.Cut(signer, "/")
	return subdomain.repair(domain) + "/" + subdomain.repair(name)
}
