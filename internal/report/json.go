package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/kubevet/kubevet"
)

// jsonVersion changes when a field of docs/schemas/report.schema.json is removed or changes its meaning.
const jsonVersion = 1

// renderJSON writes the report an entry at a time, so that it is never held twice in memory.
func renderJSON(out *bufio.Writer, r *kubevet.Report, _ Options) error {
	fmt.Fprintf(out, "{\n\"version\": %d,\n\"diagnostics\": ", jsonVersion)
	if err := writeJSONArray(out, r.Diagnostics); err != nil {
		return err
	}
	out.WriteString(",\n\"unchecked\": ")
	if err := writeJSONArray(out, r.Unchecked); err != nil {
		return err
	}
	out.WriteString(",\n\"summary\": ")
	if err := writeJSON(out, r.Summary); err != nil {
		return err
	}
	out.WriteString("\n}\n")
	return nil
}

// writeJSONArray puts each item on a line of its own.
func writeJSONArray[T any](out *bufio.Writer, items []T) error {
	if len(items) == 0 {
		out.WriteString("[]")
		return nil
	}
	separator := "[\n  "
	for i := range items {
		out.WriteString(separator)
		if err := writeJSON(out, &items[i]); err != nil {
			return err
		}
		separator = ",\n  "
	}
	out.WriteString("\n]")
	return nil
}

// writeJSON escapes more than JSON asks for, so that the output is safe in a terminal or a log. A parser gets
// the same strings back.
func writeJSON(out *bufio.Writer, value any) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	out.WriteString(strings.ReplaceAll(escapeHidden(string(encoded), jsonEscape), runnerCommand, `##\u005b`))
	return nil
}

func jsonEscape(character string) string {
	var escaped strings.Builder
	for _, unit := range utf16.Encode([]rune(character)) {
		fmt.Fprintf(&escaped, `\u%04x`, unit)
	}
	return escaped.String()
}
