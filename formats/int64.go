package formats

import "strconv"

func int64Formats() []*Format {
	return []*Format{{
		Name: "int64", Noun: "a 64-bit integer",
		Explain: "A string that holds a whole number between -9223372036854775808 and 9223372036854775807.",
		Wrong:   "latest", Right: "12",
		Check: judge(parses(parseInt64), always("write a whole number of at most 18 digits"), nil),
	}}
}

func parseInt64(text string) (int64, error) {
	return strconv.ParseInt(text, 10, 64)
}
