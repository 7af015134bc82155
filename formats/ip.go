package formats

import (
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	netutils "k8s.io/utils/net"
)

func ipFormats() []*Format {
	return []*Format{{
		Name: "ip", Noun: "an IP address",
		Explain: "An IPv4 address without leading zeros, or an IPv6 address that is not a mapped IPv4 one.",
		Wrong:   "10.0.0.01", Right: "10.0.0.1",
		Check: judge(isStrictIP, whyNotIP, repairIP),
	}, {
		Name: "lenient-ip", Noun: "an IP address",
		Explain: "An IPv4 or IPv6 address in any spelling, leading zeros included.",
		Wrong:   "10.0.0.256", Right: "10.0.0.01",
		Check: judge(isLenientIP, whyNotIP, repairIP),
	}, {
		Name: "canonical-ip", Noun: "an IP address in its standard form",
		Explain: "An IP address in its one standard spelling: lower case, no leading zeros, and the longest run of zero groups left out.",
		Wrong:   "2001:DB8:0::1", Right: "2001:db8::1",
		Check: judge(noErrors(validation.IsValidIP), whyNotIP, repairIP),
	}, {
		Name: "ipv4", Noun: "an IPv4 address",
		Explain: "Four numbers from 0 to 255, joined by dots, without leading zeros.",
		Wrong:   "2001:db8::1", Right: "192.0.2.1",
		Check: judgeFamily(netutils.IPv4, isStrictIP),
	}, {
		Name: "lenient-ipv4", Noun: "an IPv4 address",
		Explain: "An IPv4 address in any spelling: it may have leading zeros, or be mapped into IPv6.",
		Wrong:   "2001:db8::1", Right: "::ffff:192.0.2.1",
		Check: judgeFamily(netutils.IPv4, isLenientIP),
	}, {
		Name: "ipv6", Noun: "an IPv6 address",
		Explain: "An IPv6 address that has no zone and is not a mapped IPv4 one.",
		Wrong:   "192.0.2.1", Right: "2001:db8::1",
		Check: judgeFamily(netutils.IPv6, isStrictIP),
	}, {
		Name: "lenient-ipv6", Noun: "an IPv6 address",
		Explain: "An IPv6 address in any spelling, other than a mapped IPv4 one.",
		Wrong:   "192.0.2.1", Right: "2001:00db8::1",
		Check: judgeFamily(netutils.IPv6, isLenientIP),
	}, {
		Name: "endpoint-ip", Noun: "an address that traffic can be sent to",
		Explain: "An IP address that means the same on every node, so not an unspecified, loopback or link-local one.",
		Wrong:   "127.0.0.1", Right: "192.0.2.1",
		Check: judge(faultless(whyNotEndpoint), whyNotEndpoint, nil),
	}}
}

func isStrictIP(text string) bool {
	return len(validation.IsValidIPForLegacyField(nil, text, true, nil)) == 0
}

func isLenientIP(text string) bool {
	return len(validation.IsValidIPForLegacyField(nil, text, false, nil)) == 0
}

func judgeFamily(want netutils.IPFamily, isIP func(string) bool) func(string) *Problem {
	accepts := func(text string) bool { return isIP(text) && netutils.IPFamilyOfString(text) == want }
	why := func(text string) string {
		if got := netutils.IPFamilyOfString(text); got != netutils.IPFamilyUnknown && got != want {
			return "it is an IPv" + string(got) + " address"
		}
		return whyNotIP(text)
	}
	return judge(accepts, why, repairIP)
}

// whyNotIP returns the gravest fault in an address, so it serves the formats of every strictness.
// It returns "" for an address in its standard form.
func whyNotIP(text string) string {
	if !isLenientIP(text) {
		return whyNoAddress(text)
	}
	address, err := netip.ParseAddr(text)
	switch {
	case err != nil:
		return "it has a leading zero, which some programs read as octal"
	case address.Is4In6():
		return "it is an IPv4 address mapped into IPv6"
	case address.String() != text:
		return "IPv6 is written in lower case and in its shortest form"
	}
	return ""
}

func whyNoAddress(text string) string {
	if text == "" {
		return reasonEmpty
	}
	if address, _, isRange := strings.Cut(text, "/"); isRange && isLenientIP(address) {
		return "it has a prefix length, which makes it a range"
	}
	if parses(netip.ParseAddrPort)(text) {
		return "it has a port"
	}
	if parses(netip.ParseAddr)(text) {
		return "it has a zone"
	}
	if strings.Contains(text, ":") {
		return `IPv6 takes eight hexadecimal groups, or fewer around one "::"`
	}
	parts := strings.Split(text, ".")
	for _, part := range parts {
		if !isDigits(part) {
			return quote(part) + " is not a number"
		}
		if _, err := strconv.ParseUint(part, 10, 8); err != nil {
			return quote(part) + " is more than 255"
		}
	}
	return fmt.Sprintf("IPv4 takes 4 numbers, and it has %d", len(parts))
}

func whyNotEndpoint(text string) string {
	switch ip := netutils.ParseIPSloppy(text); {
	case ip == nil:
		return whyNoAddress(text)
	case ip.IsUnspecified():
		return "it is the unspecified address"
	case ip.IsLoopback():
		return "it is a loopback address"
	case ip.IsLinkLocalUnicast(), ip.IsLinkLocalMulticast():
		return "it is a link-local address"
	}
	return ""
}

func repairIP(text string) string {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		text = withPort.Addr().String()
	}
	if i := strings.IndexAny(text, "/%"); i >= 0 {
		text = text[:i]
	}
	if ip := netutils.ParseIPSloppy(strings.Trim(text, "[]")); ip != nil {
		return ip.String()
	}
	return ""
}
