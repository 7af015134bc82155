package formats

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
)

func TestRefusals(t *testing.T) {
	long := strings.Repeat("a", 64)
	tests := []struct{ format, value, reason, suggestion string }{
		{"dns-label", "", "it is empty", ""},
		{"dns-label", "My_App", `"M" is upper case`, "my-app"},
		{"dns-label", "web\n", "it has white space around it", "web"},
		{"dns-label", "web.v2", `"." is not allowed`, "web-v2"},
		{"dns-label", "web–v2", `"–" (U+2013) is not ASCII`, "web-v2"},
		{"dns-label", "web-", `it ends with "-"`, "web"},
		{"dns-label", long, "it has 64 characters, and the limit is 63", long[1:]},
		{"dns-1035-label", "1-web", `it starts with "1"`, "web"},
		{"dns-subdomain", "a..b", "it has two dots in a row", "a.b"},
		{"dns-subdomain", "a-.b", `in the part "a-", it ends with "-"`, "a.b"},
		{"dns-subdomain", "https://db.example.com:5432/shop", "it is a URL, not a bare name", "db.example.com"},
		{"underscore-dns-subdomain", "__a.b", `the part "__a" starts with "__"`, ""},
		{"wildcard-host", "*example.com", `"*" can only be the whole first part, as in "*.example.com"`, "*.example.com"},
		{"wildcard-host", "example.com:443", `":" is not allowed`, "example.com"},
		{"fully-qualified-name", "a.b", "it needs at least 3 parts joined by dots, and has 2", ""},
		{"domain-prefixed-path", "Example.com/a", `in the domain, "E" is upper case`, "example.com/a"},
		{"signer-name", "example.com/a/b", `in the name after the slash, "/" is not allowed`, "example.com/a-b"},
		{"qualified-name", "example.com/a/b", "it has more than one slash", "example.com/a-b"},
		{"qualified-name", "/app", "the prefix is empty", "app"},
		{"label-value", "my app", "it has a space", "my-app"},
		{"port-name", "8080", "it has no letter; write a port number without quotes", ""},
		{"port-name", "a--b", "it has two hyphens in a row", "a-b"},
		{"env-name", "A:B", `":" is not allowed`, "A_B"},
		{"config-key", "..data", "it starts with two dots", "data"},
		{"config-key", "./app.ini", `"/" is not allowed`, "app.ini"},
		{"path-segment", "a/b", `"/" is not allowed`, "a-b"},
		{"relative-path", "/etc/app", `it starts with "/"`, "etc/app"},
		{"relative-path", "../app", `it has a ".." step`, ""},
		{"absolute-path", "./data", `it does not start with "/"`, "/data"},
		{"url", "example.com", `it does not start with a scheme, such as "https://"`, "https://example.com"},
		{"webhook-url", "https://me:pw@example.com/a", "it has a user before the host", "https://example.com/a"},
		{"ip", "10.0.0.010", "it has a leading zero, which some programs read as octal", "10.0.0.10"},
		{"ip", "::ffff:10.0.0.1", "it is an IPv4 address mapped into IPv6", "10.0.0.1"},
		{"ip", "10.0.0.1/32", "it has a prefix length, which makes it a range", "10.0.0.1"},
		{"ip", "[2001:db8::1]:53", "it has a port", "2001:db8::1"},
		{"ip", "10.0.0.256", `"256" is more than 255`, ""},
		{"ip", "10.0.1", "IPv4 takes 4 numbers, and it has 3", ""},
		{"ipv6", "10.0.0.1", "it is an IPv4 address", ""},
		{"endpoint-ip", "169.254.1.1", "it is a link-local address", ""},
		{"cidr", "10.1.2.3", "it has no prefix length", "10.1.2.3/32"},
		{"cidr", "10.1.2.3/16", "the address is not the first of its range", "10.1.0.0/16"},
		{"cidr", "10.0.0.0/33", `the prefix length "33" is not a number from 0 to 32`, ""},
		{"cidr", "::ffff:10.0.0.0/104", "it is an IPv4 address mapped into IPv6", "10.0.0.0/8"},
		{"port", "0", "ports run from 1 to 65535", ""},
		{"percent", "12.5%", `"12.5" is not a whole number without a sign`, "13%"},
		{"quantity", "512MB", `"MB" is not a suffix`, "512Mi"},
		{"quantity", "1K", `"K" is not a suffix`, "1Ki"},
		{"quantity", "2 Gi", "it has a space before the suffix", "2Gi"},
		{"quantity", "0,5", `"0,5" is not a number`, ""},
		{"quantity", "1e-999999999", errQuantitySize.Error(), ""},
		{"quantity", "1.5E+2147483647", errQuantitySize.Error(), ""},
		{"base64", "hunter 2", "character 7 is outside the base64 alphabet", ""},
		{"base64", "aGk", "it is cut short or wrongly padded", ""},
		{"duration", "2d", `"d" is not one of the units h, m, s, ms, us and ns`, "48h"},
		{"duration", "30", `"30" has no unit, such as s, m or h`, "30s"},
		{"time", "2025-03-01", "it does not have the form 2025-03-01T09:30:00Z", "2025-03-01T00:00:00Z"},
		{"time", "2025-02-30T00:00:00Z", "its day is out of range", ""},
		{"micro-time", "2025-03-01T09:30:00.5Z", "its seconds do not have exactly six decimals", "2025-03-01T09:30:00.500000Z"},
		{"cron", "TZ=0", "it names a time zone, which belongs in the timeZone field", ""},
		{"cron", "0 0 3 * * *", "it needs 5 fields (minute, hour, day of the month, month, day of the week), and has 6", "0 3 * * *"},
		{"cron", "0 24 * * *", `the hour is "24", and takes 0 to 23, in rising ranges and with steps of 1 or more`, ""},
		{"time-zone", "europe/berlin", "upper and lower case matter", "Europe/Berlin"},
		{"time-zone", "Tokyo", "the IANA database has no zone of that name", "Asia/Tokyo"},
		{"time-zone", "GMT+2", "the IANA database has no zone of that name", ""},
		{"time-zone", "Local", "it would mean whichever zone the cluster runs in", ""},
	}
	for _, test := range tests {
		want := Problem{Reason: test.reason, Suggestion: test.suggestion}
		if got := Lookup(test.format).Check(test.value); got == nil || *got != want {
			t.Errorf("%s %q: got %+v, want %+v", test.format, test.value, got, want)
		}
	}
}

func TestAcceptsAtTheEdges(t *testing.T) {
	tests := map[string][]string{
		"dns-label":        {"0", strings.Repeat("a", 63)},
		"dns-subdomain":    {strings.Repeat("a", 253)},
		"domain-name":      {"example.com."},
		"label-value":      {""},
		"path-segment":     {"system:node", "...", "a b"},
		"relative-path":    {"..a/b..", "."},
		"relaxed-env-name": {"1 a:b"},
		"port":             {"1", "65535"},
		"quantity":         {"0.5", " 1Gi ", "1e3", "1E", "-1", "1e9999"},
		"base64":           {"", "aGk=\n", "aG\r\nk="},
		"cron":             {"@every 90m", "*/5 ? * jan MON-fri"},
		"time-zone":        {"UTC", "Etc/GMT+2", "America/Argentina/Buenos_Aires"},
	}
	for format, values := range tests {
		for _, value := range values {
			if problem := Lookup(format).Check(value); problem != nil {
				t.Errorf("%s %q: %s", format, value, problem.Reason)
			}
		}
	}
}

func TestWildcardsAgreeWithAPIMachinery(t *testing.T) {
	for _, host := range []string{"*", "*.", "*.a", "*.*.a", "a.*", "**.a", "*.-a", "*.A", "*." + strings.Repeat("a", 251), "*." + strings.Repeat("a", 252)} {
		if got, want := isWildcardHost(host), len(validation.IsWildcardDNS1123Subdomain(host)) == 0; got != want {
			t.Errorf("%q: got %t, want %t", host, got, want)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, name := range []string{"dns-label", "dns-subdomain", "qualified-name", "label-value", "quantity"} {
		format := Lookup(name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				format.Check(format.Right)
			}
		})
	}
}
