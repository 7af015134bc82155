package formats

import (
	"cmp"
	"fmt"
	"net/netip"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	netutils "k8s.io/utils/net"
)

func cidrFormats() []*Format {
	return []*Format{{
		Name: "cidr", Noun: "a CIDR range",
		Explain: "An IP address, a slash and a prefix length. The address is the first of its range, has no leading zeros, and is not a mapped IPv4 one.",
		Wrong:   "10.1.2.3/16", Right: "10.1.0.0/16",
		Check: judge(isCIDR(true), whyNotCIDR, repairCIDR),
	}, {
		Name: "lenient-cidr", Noun: "a CIDR range",
		Explain: "An IP address in any spelling, a slash and a prefix length. The address may be any one in the range.",
		Wrong:   "10.1.2.3", Right: "10.1.2.3/16",
		Check: judge(isCIDR(false), whyNotCIDR, repairCIDR),
	}, {
		Name: "canonical-cidr", Noun: "a CIDR range in its standard form",
		Explain: "The first address of a range in its one standard spelling, a slash and a prefix length.",
		Wrong:   "2001:DB8::/64", Right: "2001:db8::/64",
		Check: judge(noErrors(validation.IsValidCIDR), whyNotCIDR, repairCIDR),
	}, {
		Name: "interface-address", Noun: "an address with a prefix length",
		Explain: "Any IP address in its standard spelling, a slash, and the prefix length of its network.",
		Wrong:   "10.1.2.03/16", Right: "10.1.2.3/16",
		Check: judge(noErrors(validation.IsValidInterfaceAddress), whyNotCIDR, repairInterfaceAddress),
	}}
}

func isCIDR(strict bool) func(string) bool {
	return func(text string) bool { return len(validation.IsValidCIDRForLegacyField(nil, text, strict, nil)) == 0 }
}

// whyNotCIDR returns the gravest fault in a range, so it serves the formats of every strictness.
func whyNotCIDR(text string) string {
	address, length, hasLength := strings.Cut(text, "/")
	if !isLenientIP(address) {
		return within("address", whyNoAddress(address))
	}
	if !hasLength {
		return "it has no prefix length"
	}
	if !isCIDR(false)(text) {
		return fmt.Sprintf("the prefix length %s is not a number from 0 to %d", quote(length), addressBits(address))
	}
	if len(length) > 1 && length[0] == '0' {
		return "the prefix length has a leading zero"
	}
	return cmp.Or(whyNotIP(address), "the address is not the first of its range")
}

func addressBits(address string) int {
	if strings.Contains(address, ":") {
		return 128
	}
	return 32
}

func repairCIDR(text string) string {
	prefix, err := netip.ParsePrefix(repairInterfaceAddress(text))
	if err != nil {
		return ""
	}
	return prefix.Masked().String()
}

func repairInterfaceAddress(text string) string {
	if !strings.Contains(text, "/") {
		text += "/" + strconv.Itoa(addressBits(text))
	}
	ip, network, err := netutils.ParseCIDRSloppy(text)
	if err != nil {
		return ""
	}
	// Counting the host's bits also suits a mapped IPv4 address, whose spelling loses 96 bits.
	ones, bits := network.Mask.Size()
	return fmt.Sprintf("%s/%d", ip, addressBits(ip.String())-(bits-ones))
}
