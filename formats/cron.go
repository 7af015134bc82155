package formats

import (
	"fmt"
	"strings"

	"github.com/robfig/cron/v3"
)

// cronFields names a schedule's fields, and what each takes.
var cronFields = [...]struct{ name, takes string }{
	{"minute", "0 to 59"},
	{"hour", "0 to 23"},
	{"day of the month", "1 to 31"},
	{"month", "1 to 12 or JAN to DEC"},
	{"day of the week", "0 to 6 or SUN to SAT"},
}

func cronFormats() []*Format {
	return []*Format{{
		Name: "cron", Noun: "a cron schedule",
		Explain: "Five fields: minute, hour, day of the month, month and day of the week. " +
			"Or @hourly, @daily, @midnight, @weekly, @monthly, @yearly, @annually, or @every with a duration. It names no time zone.",
		Wrong: "0 3 * * 7", Right: "0 3 * * 0",
		Check: judge(isCron, whyNotCron, repairCron),
	}}
}

// namesZone is tested before parsing: the server refuses such a schedule, and the parser can panic on it.
func namesZone(schedule string) bool {
	return strings.Contains(schedule, "TZ")
}

func isCron(schedule string) bool {
	return !namesZone(schedule) && parses(cron.ParseStandard)(schedule)
}

func whyNotCron(schedule string) string {
	if namesZone(schedule) {
		return "it names a time zone, which belongs in the timeZone field"
	}
	if interval, isEvery := strings.CutPrefix(schedule, "@every "); isEvery {
		if interval == "" {
			return "it has no interval"
		}
		return within("interval", whyNotDuration(interval))
	}
	if strings.HasPrefix(schedule, "@") {
		return "the shorthands are @hourly, @daily, @midnight, @weekly, @monthly, @yearly, @annually and @every"
	}
	fields := strings.Fields(schedule)
	if len(fields) != len(cronFields) {
		return fmt.Sprintf("it needs 5 fields (minute, hour, day of the month, month, day of the week), and has %d", len(fields))
	}
	for i, field := range cronFields {
		alone := strings.Repeat("* ", i) + fields[i] + strings.Repeat(" *", len(cronFields)-1-i)
		if !isCron(alone) {
			return fmt.Sprintf("the %s is %s, and takes %s, in rising ranges and with steps of 1 or more", field.name, quote(fields[i]), field.takes)
		}
	}
	return "it starts with white space"
}

func repairCron(schedule string) string {
	if interval, isEvery := strings.CutPrefix(schedule, "@every "); isEvery {
		return "@every " + repairDuration(interval)
	}
	fields := strings.Fields(schedule)
	if len(fields) > 0 && namesZone(fields[0]) {
		fields = fields[1:]
	}
	switch {
	case len(fields) == 1:
		return "@" + strings.ToLower(strings.TrimPrefix(fields[0], "@"))
	case len(fields) == len(cronFields)+1 && fields[0] == "0":
		// Other schedulers start with a field for seconds.
		fields = fields[1:]
	}
	if len(fields) == len(cronFields) && fields[4] == "7" {
		fields[4] = "0"
	}
	return strings.Join(fields, " ")
}
