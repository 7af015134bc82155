package verdict

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kubevet/kubevet/schemas"
)

// RecordFile is where the verdicts are kept, from the repository's root.
const RecordFile = "testdata/verdicts/verdicts.txt"

// The mutants whose verdicts are recorded.
const (
	RecordedSeed    = 1
	RecordedMutants = 1
)

const recordHeader = "verdicts/1"

// Record maps each Kubernetes version to the verdicts on cases, by their keys.
// Its file has a line for each key, and on it a letter for each version.
type Record map[string]map[string]Verdict

// ParseRecord reads the text that Encode wrote.
func ParseRecord(text []byte) (Record, error) {
	header, body, _ := strings.Cut(string(text), "\n")
	list, ok := strings.CutPrefix(header, recordHeader+" ")
	if !ok {
		return nil, fmt.Errorf("%s does not start with %s", RecordFile, recordHeader)
	}
	record, versions := Record{}, strings.Fields(list)
	for _, version := range versions {
		record[version] = map[string]Verdict{}
	}
	for line := range strings.Lines(body) {
		key, letters, _ := strings.Cut(strings.TrimSpace(line), " ")
		if len(letters) != len(versions) {
			return nil, fmt.Errorf("%s: %q does not have %d verdicts", RecordFile, line, len(versions))
		}
		for i, version := range versions {
			record[version][key] = Verdict(letters[i])
		}
	}
	return record, nil
}

// Encode writes the verdicts on these cases, and forgets any others.
func (r Record) Encode(cases []Case) []byte {
	versions := slices.SortedFunc(maps.Keys(r), schemas.CompareVersions)
	lines := make([][]byte, len(cases))
	for i, c := range cases {
		lines[i] = []byte(c.Key + " ")
		for _, version := range versions {
			lines[i] = append(lines[i], byte(max(r[version][c.Key], None)))
		}
	}
	slices.SortFunc(lines, bytes.Compare)
	return fmt.Appendf(nil, "%s %s\n%s\n", recordHeader, strings.Join(versions, " "), bytes.Join(lines, []byte("\n")))
}
