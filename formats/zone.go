package formats

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"
)

//go:generate sh -c "unzip -Z1 $GOROOT/lib/time/zoneinfo.zip | LC_ALL=C sort > zones.txt"

// zoneList holds the names in the IANA database that Go ships, so that no verdict depends on the host's copy.
//
//go:embed zones.txt
var zoneList string

var zones = sync.OnceValue(func() []string { return strings.Fields(zoneList) })

func zoneFormats() []*Format {
	return []*Format{{
		Name: "time-zone", Noun: "a time zone",
		Explain: "A name from the IANA time zone database, in its exact case.",
		Wrong:   "america/new york", Right: "America/New_York",
		Check: judge(isZone, whyNotZone, repairZone),
	}}
}

func isZone(name string) bool {
	_, found := slices.BinarySearch(zones(), name)
	return found
}

func whyNotZone(name string) string {
	switch {
	case strings.EqualFold(name, "Local"):
		return "it would mean whichever zone the cluster runs in"
	case strings.EqualFold(name, repairZone(name)):
		return "upper and lower case matter"
	}
	return "the IANA database has no zone of that name"
}

// repairZone finds the zone whose name, or else whose city, is the same but for case and spaces.
func repairZone(name string) string {
	name = strings.ReplaceAll(name, " ", "_")
	var sameCity string
	for _, zone := range zones() {
		if strings.EqualFold(zone, name) {
			return zone
		}
		// Etc/GMT+2 lies west of Greenwich, so it is not what "GMT+2" means.
		if sameCity == "" && !strings.HasPrefix(zone, "Etc/") && strings.EqualFold(path.Base(zone), path.Base(name)) {
			sameCity = zone
		}
	}
	return sameCity
}
