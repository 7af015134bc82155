package helm

import (
	"context"
	"slices"

	"github.com/kubevet/kubevet/internal/manifest"
)

// isRandom tells the template functions that give another result each time.
func isRandom(function string) bool {
	switch function {
	case "randAlpha", "randAlphaNum", "randAscii", "randBytes", "randInt", "randNumeric", "shuffle", "uuidv4", "now", "ago",
		"bcrypt", "htpasswd", "encryptAES", "genPrivateKey", "genCA", "genCAWithKey",
		"genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert", "genSignedCertWithKey":
		return true
	}
	return false
}

func (c *chart) hasRandomValues() bool {
	for _, t := range c.templates() {
		for function := range t.functions {
			if isRandom(function) {
				return true
			}
		}
	}
	return false
}

// renderRandomAgain gives a second output, to compare with, for each of the jobs that has random values.
// It gives nil if helm fails.
func renderRandomAgain(ctx context.Context, jobs []*job) map[*job][]section {
	jobs = slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool { return !j.chart.hasRandomValues() })
	if len(jobs) == 0 {
		return nil
	}
	sections, err := runJobs(ctx, jobs, make([]*marking, len(jobs)), false)
	if err != nil {
		return nil
	}
	byJob := map[*job][]section{}
	for i, j := range jobs {
		byJob[j] = sections[i]
	}
	return byJob
}

// unknowns tells the values of a document that a real install will not have: stand-ins, and those that differ
// between two runs. It returns nil if there are none.
func (t *tracer) unknowns() func(*manifest.Node) bool {
	isStandIn, random := standInsOf(t.document), map[*manifest.Node]bool{}
	isSame := func(s section) bool { return s.fullName == t.fullName && slices.Equal(s.text, t.document.Text) }
	if second := t.again(); second != nil && !slices.ContainsFunc(second, isSame) {
		other := t.counterpart(second)
		for _, e := range entriesOf(t.document.Root) {
			if again := e.in(other); again != nil && e.value.Kind < manifest.List && !e.value.Equal(again) {
				random[e.value] = true
			}
		}
	}
	if len(random) == 0 {
		return isStandIn
	}
	return func(n *manifest.Node) bool { return random[n] || isStandIn != nil && isStandIn(n) }
}
