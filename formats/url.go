package formats

import (
	"errors"
	"net/url"
	"strings"
)

func urlFormats() []*Format {
	return []*Format{{
		Name: "url", Noun: "a URL",
		Explain: "An absolute URL, with a scheme and a host.",
		Wrong:   "example.com/docs", Right: "https://example.com/docs",
		Check: judge(faultless(whyNotURL), whyNotURL, withScheme),
	}, {
		Name: "webhook-url", Noun: "a webhook URL",
		Explain: "An https URL with a host, and with no user, query or fragment.",
		Wrong:   "http://hooks.example.com/check", Right: "https://hooks.example.com/check",
		Check: judge(faultless(whyNotWebhookURL), whyNotWebhookURL, repairWebhookURL),
	}}
}

// parseURL returns an absolute URL, or why the text is not one. The reason repeats no password.
func parseURL(text string) (parsed *url.URL, reason string) {
	parsed, err := url.Parse(text)
	if escape, ok := errors.AsType[url.EscapeError](err); ok && !strings.Contains(text, "@") {
		return nil, quote(string(escape)) + " is not a percent escape"
	}
	if character, ok := errors.AsType[url.InvalidHostError](err); ok {
		return nil, quote(string(character)) + " is not allowed in the host"
	}
	switch {
	case !strings.Contains(text, "://"), err == nil && parsed.Scheme == "":
		return nil, `it does not start with a scheme, such as "https://"`
	case err != nil:
		return nil, "it does not have the form scheme://host:port/path"
	case parsed.Host == "":
		return nil, "it has no host"
	}
	return parsed, ""
}

func whyNotURL(text string) string {
	_, reason := parseURL(text)
	return reason
}

func withScheme(text string) string {
	if strings.Contains(text, "://") {
		return text
	}
	return "https://" + text
}

func whyNotWebhookURL(text string) string {
	parsed, reason := parseURL(text)
	switch {
	case parsed == nil:
		return reason
	case parsed.Scheme != "https":
		return "its scheme is " + quote(parsed.Scheme) + `, not "https"`
	case parsed.User != nil:
		return "it has a user before the host"
	case parsed.RawQuery != "":
		return "it has a query"
	case parsed.Fragment != "":
		return "it has a fragment"
	}
	return ""
}

func repairWebhookURL(text string) string {
	parsed, _ := parseURL(withScheme(text))
	if parsed == nil {
		return ""
	}
	return (&url.URL{Scheme: "https", Host: parsed.Host, Path: parsed.Path}).String()
}
