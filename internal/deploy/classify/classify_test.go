package classify

import (
	"strings"
	"testing"
)

func expectEach(t *testing.T, test func(string) bool, yes, no []string) {
	t.Helper()
	for want, texts := range map[bool][]string{true: yes, false: no} {
		for _, text := range texts {
			if test(text) != want {
				t.Errorf("%q: want %t", text, want)
			}
		}
	}
}

func TestIsPlaceholder(t *testing.T) {
	expectEach(t, IsPlaceholder,
		[]string{
			"${A}", "${a:=1}Mi", "app-$(NAME)", "$NAMESPACE", "<your name>", "{{ .Name }}-web", "__TAG__", "%HOST%", "@project.name@", "{HOST}", "CHANGE_ME",
			"<%= name %>", "<+artifact.tag>", "x.x.x.x/32", "KEY_HERE", "$1", "$Name",
			"$name", "app-$env-db", "((name))", "($namespace)", "[[ .name ]]", "{name}", "web-%s", "<< parameters.port >>", "ref+vault://a#b",
		},
		[]string{"", "My_App", "50%", "$50", "a < b", "me@example.com", "nginx@sha256:abc", "${", "{a}", "MY_APP", "EXCHANGE_METRICS", "pa$sword", "Pa$$W0rd", "a:$apr1$b$cd", "50%s", "api/{id}", "a <b && c > 1", "'%s'.format([1])"})
}

func TestOnlyAWholePlaceholderMayBecomeACollection(t *testing.T) {
	expectEach(t, func(text string) bool { return MayBecome(text, true) },
		[]string{"${ARGS}", "{{ args | to_json }}", "${{PORTS}}", "${a:=[]}", "<your labels>", "YOUR_LABELS", "$args"},
		[]string{"echo $HOME", "--name=$(POD_NAME)", "A=${B}", "text"})
}

func TestIsTemplate(t *testing.T) {
	expectEach(t, func(text string) bool { return IsTemplate([]byte(text)) },
		[]string{
			"a: {{ b }}", "{{- if .A }}\na: 1", "{% for a in b %}", "a: <%= b ? 1 : 2 %>", "a:\n${MORE}\n", "a:\n__MORE__\n",
			"a: |\n  text\n{{ end }}", "- a: |\n    text\n  b: {{ c }}", `a: {{ b | default "c" }}`, "a:{{ toYaml .B }}", "a: ${jsonencode({b: c})}", "a: b{{ if .C }}",
		},
		[]string{
			"a: 'x {{ b }}'\n\tc: 1", `a: "{{ b }}"`, "a: 1 # {{ b }}", "a: |\n  {{ b }}\n\n  {% c %}\nd: [",
			"- | # note\n  {{ b }}", `{"a":"{{ b }}",}`, "a: Pod {{ b }} is down\n c: d", "a: \"b\n  {{ $value }}\"\n c: d",
		})
}

func TestALongTextIsATemplateByItsStart(t *testing.T) {
	long := "list:\n" + strings.Repeat("- "+strings.Repeat("a", 998)+"\n", MaxGuessed/1000+1)
	expectEach(t, func(start string) bool { return IsTemplate([]byte(start + long)) },
		[]string{"{{- if .Values.crds }}\n", "a: {{ .Release.Name }}\n"},
		[]string{"a: b: c\n"})
}

func TestHasCommentedAction(t *testing.T) {
	expectEach(t, func(text string) bool { return HasCommentedAction([]byte(text)) },
		[]string{"a: #{B}#", "- #{b.c}", "a: 1\n#{{ else }}\na: 2", "  # {% else %}"},
		[]string{"a: b #{c}", "a: # {b}", "# {{ if .A }}\na: 1\n# {{ end }}", `a: "#{b}"`})
}

func TestIsYtt(t *testing.T) {
	expectEach(t, func(text string) bool { return IsYtt([]byte(text)) },
		[]string{`#@ load("@ytt:data", "data")`, "a: #@ data.values.a", "#@overlay/match by=overlay.all"},
		[]string{"password: a#@ b", "#@someone: look at this", "# @param a"})
}

func TestGuessHeader(t *testing.T) {
	pod := Header{APIVersion: "v1", Kind: "Pod", HasAPIVersion: true, HasKind: true, HasMetadata: true}
	for text, want := range map[string]Header{
		"metadata:\n  kind: x\napiVersion: 'v1'\nkind: Pod\n\t[":               pod,
		`{"apiVersion":"v1","kind":"Pod","metadata":{`:                         pod,
		"{\n    \"apiVersion\": \"v1\",\n    \"kind\": \"Pod\"\n\"metadata\":": pod,
		"--- apiVersion: v1\r\nkind: Pod\r\nmetadata:\r\n":                     pod,
		"jobs:\n  run: |\n      apiVersion: v1\n      kind: Pod\n[":            {},
		"extra:\n  - apiVersion: v1\n    kind: Pod\n    metadata: [":           {},
		"pod:\n  apiVersion: v1\n  kind: Pod\n  metadata: [":                   {},
		"a\x00piVersion: v1\nk\x00i\x00n\x00d\x00: Pod\nmetadata:":             pod,
		"- apiVersion: v1\n  kind: Pod\n  metadata: [":                         pod,
	} {
		if got := GuessHeader([]byte(text)); got != want {
			t.Errorf("%q: got %+v", text, got)
		}
	}
}
