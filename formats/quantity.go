package formats

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/resource"
)

// maxQuantityDigits bounds a quantity's length and its exponent. Arithmetic on "1e999999999" would take hours.
const maxQuantityDigits = 9999

var errQuantitySize = errors.New("it spans more than 9999 digits, which is past kubevet's limit")

func quantityFormats() []*Format {
	return []*Format{{
		Name: "quantity", Noun: "a quantity",
		Explain: "A number with an optional suffix: n, u, m, k, M, G, T, P or E for powers of 1000, " +
			"Ki, Mi, Gi, Ti, Pi or Ei for powers of 1024, or an exponent such as e6.",
		Wrong: "512MB", Right: "512Mi",
		Check: judge(parses(ParseQuantity), whyNotQuantity, repairQuantity),
	}}
}

// ParseQuantity reads a quantity as the server reads one from JSON. It refuses one so long,
// large or small that comparing it would be slow.
func ParseQuantity(text string) (resource.Quantity, error) {
	// The server trims before it undoes JSON's escapes, so it keeps the white space that JSON escapes.
	text = strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) && r >= ' ' && r != '\u2028' && r != '\u2029'
	})
	if len(text) > maxQuantityDigits {
		return resource.Quantity{}, errQuantitySize
	}
	if i := strings.LastIndexAny(text, "eE"); i >= 0 {
		// Atoi gives 0 for what is not a number, and the nearest int for a number out of range.
		if exponent, _ := strconv.Atoi(text[i+1:]); exponent > maxQuantityDigits || exponent < -maxQuantityDigits {
			return resource.Quantity{}, errQuantitySize
		}
	}
	quantity, err := resource.ParseQuantity(text)
	if err != nil {
		return resource.Quantity{}, fmt.Errorf("reading a quantity: %w", err)
	}
	return quantity, nil
}

// splitUnit cuts text after its leading number.
func splitUnit(text string) (number, unit string) {
	unit = strings.TrimLeft(text, digits+"+-.,")
	return text[:len(text)-len(unit)], unit
}

func whyNotQuantity(text string) string {
	if _, err := ParseQuantity(text); errors.Is(err, errQuantitySize) {
		return err.Error()
	}
	number, unit := splitUnit(strings.TrimSpace(text))
	if number == "" {
		return "it does not start with a number"
	}
	if !parses(parseFloat)(number) {
		return quote(number) + " is not a number"
	}
	if suffix := strings.TrimSpace(unit); suffix != unit && parses(ParseQuantity)("1"+suffix) {
		return "it has a space before the suffix"
	}
	return quote(strings.TrimSpace(unit)) + " is not a suffix"
}

func parseFloat(text string) (float64, error) {
	return strconv.ParseFloat(text, 64)
}

func repairQuantity(text string) string {
	number, unit := splitUnit(text)
	unit = strings.TrimSpace(unit)
	if !strings.ContainsAny(number, digits) {
		return ""
	}
	if parses(ParseQuantity)(number + unit) {
		return number + unit
	}
	switch unit = strings.ToLower(unit); unit {
	case "b", "byte", "bytes", "core", "cores", "cpu", "cpus", "vcpu":
		return number
	case "millicores", "millicpu", "mcpu":
		return number + "m"
	}
	// Whoever writes MB, mb or MiB for memory or storage nearly always means the binary unit.
	if prefix := strings.TrimSuffix(strings.TrimSuffix(unit, "b"), "i"); len(prefix) == 1 {
		return number + strings.ToUpper(prefix) + "i"
	}
	return ""
}
