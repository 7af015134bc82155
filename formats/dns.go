package formats

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"
)

var (
	dnsLabel     = spelling{allowed: lowerCase + digits + "-", notFirst: "-", notLast: "-", maxLength: 63, filler: '-'}
	dns1035Label = spelling{allowed: lowerCase + digits + "-", notFirst: "-" + digits, notLast: "-", maxLength: 63, filler: '-'}

	subdomain           = dotted{allowed: lowerCase + digits + "-.", notFirst: "-.", notLast: "-.", maxLength: 253, filler: '-'}
	caselessSubdomain   = dotted{allowed: alphanumeric + "-.", notFirst: "-.", notLast: "-.", maxLength: 253, filler: '-'}
	underscoreSubdomain = dotted{allowed: lowerCase + digits + "-._", notFirst: "-.", notLast: "-._", maxLength: 253, filler: '-'}
)

func dnsFormats() []*Format {
	return []*Format{{
		Name: "dns-label", Noun: "a DNS label",
		Explain: "Up to 63 lower-case letters, digits and hyphens, with no hyphen at either end.",
		Wrong:   "My_App", Right: "my-app",
		Check: dnsLabel.judge(validation.IsDNS1123Label),
	}, {
		Name: "dns-1035-label", Noun: "a DNS label that starts with a letter",
		Explain: "Up to 63 lower-case letters, digits and hyphens. It starts with a letter and does not end with a hyphen.",
		Wrong:   "3scale", Right: "three-scale",
		Check: dns1035Label.judge(validation.IsDNS1035Label),
	}, {
		Name: "dns-subdomain", Noun: "a DNS subdomain",
		Explain: "Up to 253 lower-case letters, digits, hyphens and dots. Each part between dots starts and ends with a letter or digit.",
		Wrong:   "shop_db.example", Right: "shop-db.example",
		Check: subdomain.judge(validation.IsDNS1123Subdomain),
	}, {
		Name: "absolute-dns-subdomain", Noun: "a DNS name",
		Explain: "A DNS subdomain, which one more dot may follow.",
		Wrong:   "db.example.com:5432", Right: "db.example.com.",
		Check: judge(isAbsoluteSubdomain, whyNotAbsoluteSubdomain, subdomain.repair),
	}, {
		Name: "caseless-dns-subdomain", Noun: "a DNS subdomain",
		Explain: "A DNS subdomain that may also have upper-case letters.",
		Wrong:   "Disk_Driver.example.com", Right: "Disk-Driver.example.com",
		Check: caselessSubdomain.judge(content.IsDNS1123SubdomainCaseless), //nolint:staticcheck // The server still applies it.
	}, {
		Name: "underscore-dns-subdomain", Noun: "a DNS name",
		Explain: "A DNS subdomain whose parts may also have underscores: one at the start, and any number inside.",
		Wrong:   "sip_.example.com", Right: "_sip._tcp.example.com",
		Check: underscoreSubdomain.judge(validation.IsDNS1123SubdomainWithUnderscore),
	}, {
		Name: "wildcard-host", Noun: "a host name",
		Explain: `A DNS subdomain, whose whole first part may be "*". It has no scheme, port or path.`,
		Wrong:   "shop.*.example.com", Right: "*.example.com",
		Check: judge(isWildcardHost, whyNotWildcardHost, repairWildcardHost),
	}}
}

// dotted is the spelling of a name whose every part between dots has the same limits on its ends.
type dotted spelling

func (d dotted) judge(check func(string) []string) func(string) *Problem {
	return judge(noMessages(check), d.why, d.repair)
}

func (d dotted) why(name string) string {
	if strings.Contains(name, "://") {
		return "it is a URL, not a bare name"
	}
	if reason := spelling(d).why(name); reason != "" {
		return reason
	}
	for part := range strings.SplitSeq(name, ".") {
		if part == "" {
			return "it has two dots in a row"
		}
		if reason := spelling(d).why(part); reason != "" {
			return within("part "+quote(part), reason)
		}
		if strings.HasPrefix(part, "__") || strings.HasPrefix(part, "_-") {
			return "the part " + quote(part) + " starts with " + quote(part[:2])
		}
	}
	return ""
}

func (d dotted) repair(name string) string {
	var parts []string
	for part := range strings.SplitSeq(bareHost(name), ".") {
		if part = spelling(d).repair(part); part != "" {
			parts = append(parts, part)
		}
	}
	return spelling(d).repair(strings.Join(parts, "."))
}

// bareHost strips what a URL or a "host:port" has around its host.
func bareHost(text string) string {
	if _, rest, isURL := strings.Cut(text, "://"); isURL {
		text, _, _ = strings.Cut(rest, "/")
		text = text[strings.LastIndexByte(text, '@')+1:]
	}
	if host, port, _ := strings.Cut(text, ":"); isDigits(port) && strings.Contains(host, ".") {
		return host
	}
	return text
}

func isAbsoluteSubdomain(name string) bool {
	return len(validation.IsDNS1123Subdomain(strings.TrimSuffix(name, "."))) == 0
}

func whyNotAbsoluteSubdomain(name string) string {
	return subdomain.why(strings.TrimSuffix(name, "."))
}

func isWildcardHost(host string) bool {
	if strings.Contains(host, "*") {
		// apimachinery compiles a pattern on each wildcard check. A letter in the star's place gives the same verdict.
		rest, isWildcard := strings.CutPrefix(host, "*.")
		return isWildcard && len(validation.IsDNS1123Subdomain("x."+rest)) == 0
	}
	return len(validation.IsDNS1123Subdomain(host)) == 0
}

func whyNotWildcardHost(host string) string {
	rest := strings.TrimPrefix(host, "*.")
	if rest == "" || strings.Contains(rest, "*") {
		return `"*" can only be the whole first part, as in "*.example.com"`
	}
	return cmp.Or(tooLong(host, subdomain.maxLength), subdomain.why(rest))
}

func repairWildcardHost(host string) string {
	host = bareHost(host)
	switch strings.LastIndexByte(host, '*') {
	case -1:
		return subdomain.repair(host)
	case 0:
		return "*." + subdomain.repair(host[1:])
	}
	return ""
}
