package formats

import (
	"context"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/api/operation"
	"k8s.io/apimachinery/pkg/api/validate"
)

var uuid = spelling{allowed: digits + "abcdef-"}

func encodingFormats() []*Format {
	return []*Format{{
		Name: "base64", Noun: "base64", Discreet: true,
		Explain: `Standard base64, padded with "=" to a multiple of four characters. Line breaks are ignored, and spaces are not.`,
		Wrong:   "plain text", Right: "cGxhaW4gdGV4dA==",
		Check: checkBase64,
	}, {
		Name: "uuid", Noun: "a UUID",
		Explain: "Lower-case hexadecimal digits in groups of 8, 4, 4, 4 and 12, joined by hyphens.",
		Wrong:   "6BA7B810-9DAD-11D1-80B4-00C04FD430C8", Right: "6ba7b810-9dad-11d1-80b4-00c04fd430c8",
		Check: judge(isUUID, whyNotUUID, strings.ToLower),
	}}
}

// checkBase64 quotes nothing and suggests nothing, since the value is often a secret.
func checkBase64(value string) *Problem {
	if parses(base64.StdEncoding.DecodeString)(value) {
		return nil
	}
	if rest := strings.TrimLeft(value, alphanumeric+"+/=\r\n"); rest != "" {
		position := utf8.RuneCountInString(value[:len(value)-len(rest)]) + 1
		return &Problem{Reason: fmt.Sprintf("character %d is outside the base64 alphabet", position)}
	}
	return &Problem{Reason: "it is cut short or wrongly padded"}
}

func isUUID(text string) bool {
	return len(validate.UUID(context.Background(), operation.Operation{}, nil, &text, nil)) == 0
}

func whyNotUUID(text string) string {
	if reason := uuid.why(strings.ToLower(text)); reason != "" {
		return reason
	}
	if text != strings.ToLower(text) {
		return "it has upper-case letters"
	}
	return "its groups do not have 8, 4, 4, 4 and 12 digits"
}
