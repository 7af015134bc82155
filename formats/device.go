package formats

import (
	"cmp"
	"strings"

	"github.com/blang/semver/v4"
)

func deviceFormats() []*Format {
	return []*Format{{
		Name: "device-pool-name", Noun: "a pool name",
		Explain: "Up to 253 characters: one DNS subdomain, or several with slashes between them.",
		Wrong:   "Rack_1/node-1", Right: "rack-1/node-1",
		Check: judge(faultless(whyNotPoolName), whyNotPoolName, strings.ToLower),
	}, {
		Name: "device-attribute", Noun: "the name of a device attribute or capacity",
		Explain: "An identifier of up to 32 letters, digits and underscores. A domain of up to 63 characters and a slash may come before it.",
		Wrong:   "numa-node", Right: "example.com/numa_node",
		Check: judge(faultless(whyNotDeviceAttribute), whyNotDeviceAttribute, repairDeviceAttribute),
	}, {
		Name: "qualified-device-attribute", Noun: "a device attribute with its domain",
		Explain: "A domain of up to 63 characters, a slash, and an identifier of up to 32 letters, digits and underscores.",
		Wrong:   "numaNode", Right: "example.com/numaNode",
		Check: judge(faultless(whyNotQualifiedAttribute), whyNotQualifiedAttribute, repairDeviceAttribute),
	}, {
		Name: "semver", Noun: "a semantic version",
		Explain: `Three numbers with dots between them and no "v" before them. A pre-release after "-" and a build after "+" may follow.`,
		Wrong:   "v1.2", Right: "1.2.0",
		Check: judge(parses(semver.Parse), always("it does not have the form MAJOR.MINOR.PATCH"), repairSemver),
	}}
}

func whyNotPoolName(name string) string {
	return cmp.Or(tooLong(name, subdomain.maxLength), whyNotSubdomainSteps(name))
}

func whyNotDeviceAttribute(name string) string {
	const longestDomain, longestName = 63, 32
	switch parts := strings.Split(name, "/"); len(parts) {
	case 1:
		return cmp.Or(cIdentifier.why(name), tooLong(name, longestName))
	case 2:
		return cmp.Or(
			within("domain", cmp.Or(caselessSubdomain.why(parts[0]), tooLong(parts[0], longestDomain))),
			within("name", whyNotDeviceAttribute(parts[1])))
	default:
		// The server does not look at a name with several slashes.
		return ""
	}
}

func whyNotQualifiedAttribute(name string) string {
	if !strings.Contains(name, "/") {
		return `it has no domain, such as "example.com/", before it`
	}
	return whyNotDeviceAttribute(name)
}

func repairDeviceAttribute(name string) string {
	start := strings.LastIndexByte(name, '/') + 1
	return name[:start] + cIdentifier.repair(name[start:])
}

func repairSemver(text string) string {
	version, err := semver.ParseTolerant(text)
	if err != nil {
		return ""
	}
	return version.String()
}
