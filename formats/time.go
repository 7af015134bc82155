package formats

import (
	"errors"
	"strconv"
	"strings"
	"time"
)

const microTimeLayout = "2006-01-02T15:04:05.000000Z07:00"

func timeFormats() []*Format {
	return []*Format{{
		Name: "duration", Noun: "a duration",
		Explain: "One or more numbers, each with a unit: h, m, s, ms, us or ns.",
		Wrong:   "2d", Right: "1h30m",
		Check: judge(parses(time.ParseDuration), whyNotDuration, repairDuration),
	}, {
		Name: "time", Noun: "a time",
		Explain: "An RFC 3339 date and time, with Z or an offset at the end.",
		Wrong:   "2025-03-01 09:30:00", Right: "2025-03-01T09:30:00Z",
		Check: judgeTime(time.RFC3339, "2025-03-01T09:30:00Z"),
	}, {
		Name: "micro-time", Noun: "a time in microseconds",
		Explain: "An RFC 3339 date and time whose seconds have exactly six decimals.",
		Wrong:   "2025-03-01T09:30:00Z", Right: "2025-03-01T09:30:00.000000Z",
		Check: judgeTime(microTimeLayout, "2025-03-01T09:30:00.000000Z"),
	}}
}

func whyNotDuration(text string) string {
	for rest := text; rest != ""; {
		number, tail := splitUnit(rest)
		end := strings.IndexAny(tail+"0", digits+".")
		unit := tail[:end]
		switch {
		case number == "":
			return "it does not start with a number"
		case !parses(parseFloat)(number):
			return quote(number) + " is not a number"
		case unit == "":
			return quote(number) + " has no unit, such as s, m or h"
		case !parses(time.ParseDuration)("1" + unit):
			return quote(unit) + " is not one of the units h, m, s, ms, us and ns"
		}
		rest = tail[end:]
	}
	return "it is longer than 292 years"
}

func repairDuration(text string) string {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	number, unit := splitUnit(text)
	count, err := parseFloat(number)
	if err != nil {
		return ""
	}
	switch unit {
	case "", "sec", "secs", "second", "seconds":
		return number + "s"
	case "min", "mins", "minute", "minutes":
		return number + "m"
	case "hr", "hrs", "hour", "hours":
		return number + "h"
	case "d", "day", "days":
		return strconv.FormatFloat(count*24, 'f', -1, 64) + "h"
	case "w", "week", "weeks":
		return strconv.FormatFloat(count*24*7, 'f', -1, 64) + "h"
	}
	return text
}

func judgeTime(layout, example string) func(string) *Problem {
	parse := func(text string) (time.Time, error) { return time.Parse(layout, text) }
	why := func(text string) string {
		_, err := parse(text)
		if fault, ok := errors.AsType[*time.ParseError](err); ok && strings.HasSuffix(fault.Message, " out of range") {
			return "its " + strings.TrimSuffix(strings.TrimPrefix(fault.Message, ": "), " out of range") + " is out of range"
		}
		if parses(parseRFC3339)(text) {
			return "its seconds do not have exactly six decimals"
		}
		return "it does not have the form " + example
	}
	repair := func(text string) string {
		text = strings.Replace(strings.ToUpper(text), " ", "T", 1)
		for _, missing := range []string{"", "Z", ":00Z", "T00:00:00Z"} {
			if moment, err := parseRFC3339(text + missing); err == nil {
				return moment.Format(layout)
			}
		}
		return ""
	}
	return judge(parses(parse), why, repair)
}

func parseRFC3339(text string) (time.Time, error) {
	return time.Parse(time.RFC3339, text)
}
