package formats

import (
	"math"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"
)

func numberFormats() []*Format {
	return []*Format{{
		Name: "port", Noun: "a port number", Integer: true,
		Explain: "An integer from 1 to 65535.",
		Wrong:   "80800", Right: "8080",
		Check: judge(isPort, always("ports run from 1 to 65535"), nil),
	}, {
		Name: "unix-id", Noun: "a user or group ID", Integer: true,
		Explain: "An integer from 0 to 2147483647.",
		Wrong:   "-1", Right: "1000",
		Check: judge(isUnixID, always("IDs run from 0 to 2147483647"), nil),
	}, {
		Name: "percent", Noun: "a percentage",
		Explain: `A whole number with no sign, followed by "%".`,
		Wrong:   "12.5%", Right: "25%",
		Check: judge(noMessages(validation.IsValidPercent), whyNotPercent, repairPercent),
	}, {
		Name: "int-or-string", Noun: "an int-or-string value", Integer: true,
		Explain: "Any string, or an integer that fits in 32 bits.",
		Wrong:   "2147483648", Right: "2147483647",
		Check: judge(parses(parseInt32), always("an integer here runs from -2147483648 to 2147483647"), nil),
	}, {
		Name: "decimal-integer", Noun: "a plain integer",
		Explain: "A string of digits with no leading zero. A minus sign may come first.",
		Wrong:   "+007", Right: "7",
		Check: judge(noMessages(content.IsDecimalInteger), whyNotDecimal, repairDecimal),
	}, {
		Name: "int64", Noun: "a 64-bit integer",
		Explain: "A string that holds a whole number between -9223372036854775808 and 9223372036854775807.",
		Wrong:   "latest", Right: "12",
		Check: judge(parses(parseInt64), always("write a whole number of at most 18 digits"), nil),
	}}
}

func parseInt32(text string) (int64, error) {
	return strconv.ParseInt(text, 10, 32)
}

func parseInt64(text string) (int64, error) {
	return strconv.ParseInt(text, 10, 64)
}

func isPort(text string) bool {
	n, err := strconv.Atoi(text)
	return err == nil && len(validation.IsValidPortNum(n)) == 0
}

func isUnixID(text string) bool {
	n, err := strconv.ParseInt(text, 10, 64)
	return err == nil && len(validation.IsValidUserID(n)) == 0
}

func whyNotPercent(text string) string {
	number, hasSign := strings.CutSuffix(text, "%")
	switch {
	case isDigits(text):
		return `it does not end with "%"; write a plain number without quotes`
	case !hasSign:
		return `it does not end with "%"`
	case number == "":
		return "it has no number"
	}
	return quote(number) + " is not a whole number without a sign"
}

func repairPercent(text string) string {
	number, hasSign := strings.CutSuffix(text, "%")
	percent, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || !hasSign {
		return ""
	}
	return strconv.FormatFloat(math.Round(percent), 'f', 0, 64) + "%"
}

func whyNotDecimal(text string) string {
	number := strings.TrimPrefix(text, "-")
	if number == "" {
		return "it has no digit"
	}
	if rest := strings.TrimLeft(number, digits); rest != "" {
		return notAllowed([]rune(rest)[0])
	}
	return "it has a leading zero"
}

func repairDecimal(text string) string {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return ""
	}
	return strconv.FormatInt(n, 10)
}
