package helm

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
	"github.com/kubevet/kubevet/internal/secret"
)

// mayRenderSecrets errs towards yes. Until a chart renders, nothing tells which of its values end up in a Secret.
func (j *job) mayRenderSecrets() bool { return j.mentions("Secret") || j.chart.lacksDependencies() }

// hideValues takes out of one of helm's messages each value that could be secret.
func (j *job) hideValues(message string) string {
	if !j.mayRenderSecrets() {
		return message
	}
	var found []string
	for _, e := range entriesOf(j.values()) {
		for _, text := range spellings(e.value) {
			if strings.Contains(message, text) && !j.chart.spellsOut(text) {
				found = append(found, regexp.QuoteMeta(strings.ToValidUTF8(text, "")))
			}
		}
	}
	if len(found) == 0 {
		return message
	}
	slices.SortFunc(found, func(a, b string) int { return len(b) - len(a) })
	return regexp.MustCompile(strings.Join(found, "|")).ReplaceAllLiteralString(message, "***")
}

// spellings lists the ways in which a message may quote a scalar, or a line of it.
func spellings(n *manifest.Node) []string {
	if n.Kind < manifest.Int || n.Kind > manifest.String {
		return nil
	}
	quoted := strconv.Quote(n.Text)
	texts := append(strings.Split(n.Text, "\n"), quoted[1:len(quoted)-1])
	if n.Kind != manifest.String {
		texts = append(texts, strconv.FormatFloat(n.Float(), 'g', -1, 64))
	} else if len(n.Text) >= secret.Shortest {
		texts = append(texts, base64.StdEncoding.EncodeToString([]byte(n.Text)))
	}
	return slices.DeleteFunc(texts, func(text string) bool { return len(strings.TrimSpace(text)) < secret.Shortest })
}

// spellsOut tells a text that is no secret, as it is in a template. A Secret's template may spell out a default password,
// so there it counts only as the message of a `required` or a `fail`.
func (c *chart) spellsOut(text string) bool {
	return c.hasFile(func(f file) bool {
		return f.isTemplate() && f.mentions(text) && (!f.mentions("Secret") || f.mentions(`required "`+text+`"`) || f.mentions(`fail "`+text+`"`))
	})
}

// ValuesIn lists the release's values, line by line, that went into some texts of the document: a password in a URL,
// or one that is hashed. It implements redact.Assembler.
func (t *tracer) ValuesIn(texts []string) []string {
	var found []string
	x, named := t.valueIndex(), t.job.chart.keysInSecrets()
	for i, e := range x.entries {
		isNamed := !slices.ContainsFunc(x.paths[i], func(key string) bool { return !named[key] && !isIndex(key) })
		for _, part := range spellings(e.value) {
			part = strings.TrimSpace(part)
			isPart := slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, part) })
			if (isPart || isNamed && !t.isInHeader(part)) && !t.job.chart.spellsOut(part) {
				found = append(found, part)
			}
		}
	}
	return found
}

func isIndex(key string) bool { return strings.Trim(key, "0123456789") == "" }

// isInHeader tells a text that the document shows openly, as its name or a label.
func (t *tracer) isInHeader(text string) bool {
	metadata := t.document.Root.Get("metadata")
	return slices.ContainsFunc([]string{"name", "namespace", "labels"}, func(field string) bool {
		return metadata.Get(field) != nil && holds(metadata.Get(field), text)
	})
}

var fieldName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\.(\w+)`) })

var hashFunctions = []string{"htpasswd", "bcrypt", "derivePassword", "encryptAES", "sha1sum", "sha256sum", "sha512sum"}

func hashingLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if slices.ContainsFunc(hashFunctions, func(function string) bool { return strings.Contains(line, function) }) {
			lines = append(lines, line)
		}
	}
	return lines
}

// findKeysInSecrets gathers the keys that the templates of Secrets name, and those that a helper hashes.
func (c *chart) findKeysInSecrets() map[string]bool {
	keys := map[string]bool{}
	for f := range c.templates() {
		texts := slices.DeleteFunc(strings.Split(string(f.data()), "\n---"), func(document string) bool { return !secret.IsMentioned(document) })
		if f.isPartial() || len(texts) > 0 {
			texts = append(texts, hashingLines(string(f.data()))...)
		}
		for _, match := range fieldName().FindAllStringSubmatch(strings.Join(texts, "\n"), -1) {
			keys[match[1]] = true
		}
	}
	return keys
}

// withoutSecretExcerpt gives the place of a value in a chart that did not render, without its line if it could be secret.
func (j *job) withoutSecretExcerpt(at diag.Place) diag.Place {
	if j.mayRenderSecrets() {
		return diag.WithoutExcerpt(at)
	}
	return at
}
