package kubevet_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/kubevet/kubevet"
)

// mendTemplate has a slot for each slip, with its wrong and right spelling.
const mendTemplate = `# Café ☕, kept as it is.
apiVersion: v1
kind: Pod
metadata:
  name: web   # the front
  labels: {tier: %s, note: "é"}
spec:
  %s: Never
  hostNetwork: %s
  containers:
    - name: app
      image: nginx
      imagePullPolicy: %s
      ports: [{containerPort: %s, protocol: %s}]
      env:
        - {name: DEBUG, value: %s}
`

var slips = [][2]string{
	{"1.10", `"1.10"`}, {"restartpolicy", "restartPolicy"}, {`"true"`, "true"}, {"'always'", "'Always'"},
	{`"80"`, "80"}, {"tcp", "TCP"}, {"yes", `"yes"`},
}

// withSlips fills the template, with the slips whose bits are set.
func withSlips(bits int) string {
	var values []any
	for i, slip := range slips {
		values = append(values, slip[1-bits>>i&1])
	}
	return fmt.Sprintf(mendTemplate, values...)
}

func mendLinter(tb testing.TB) *kubevet.Linter {
	tb.Helper()
	linter, err := kubevet.New(kubevet.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return linter
}

func TestMendChangesNothingButTheSlips(t *testing.T) {
	linter, random := mendLinter(t), rand.New(rand.NewPCG(1, 2))
	saved := []func(string) string{
		func(text string) string { return text },
		func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") },
		func(text string) string { return strings.TrimSuffix(text, "\n") },
		func(text string) string {
			encoded, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
			return encoded
		},
	}
	for range 200 {
		first, second, save := random.IntN(1<<len(slips)), random.IntN(1<<len(slips)), saved[random.IntN(len(saved))]
		mended, _, err := linter.Mend(t.Context(), kubevet.Stdin, []byte(save(withSlips(first)+"---\n"+withSlips(second))))
		if want := save(withSlips(0) + "---\n" + withSlips(0)); err != nil || string(mended) != want {
			t.Fatalf("slips %b and %b gave %v and\n%q\nwant\n%q", first, second, err, mended, want)
		}
	}
}

var notToBeMended = map[string]string{
	"a guess at a unit":  "{apiVersion: v1, kind: LimitRange, spec: {limits: [{type: Pod, max: {memory: 512MB}}]}}",
	"a guess at a name":  "{apiVersion: v1, kind: ConfigMap, metadata: {name: My_App}, dta: {}}",
	"a new error":        "{apiVersion: v1, kind: ConfigMap, metadata: {name: a, labels: {a: -1}}}",
	"an error elsewhere": "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {type: externalname}}",
	"an aliased value":   "{apiVersion: v1, kind: Service, metadata: {name: a, labels: {port: &p 80}}, spec: {ports: [{port: *p}]}}",
}

func TestMendUnquotesAPortThatIsNoName(t *testing.T) {
	const service = "{apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 80, targetPort: %s}]}}"
	mended, _, err := mendLinter(t).Mend(t.Context(), "a.yaml", fmt.Appendf(nil, service, `"8080"`))
	if err != nil || string(mended) != fmt.Sprintf(service, "8080") {
		t.Errorf("got %s, %v", mended, err)
	}
}

func TestMendLeavesWhatHasNoSafeFix(t *testing.T) {
	for name, text := range notToBeMended {
		mended, count, err := mendLinter(t).Mend(t.Context(), kubevet.Stdin, []byte(text+"\n---\n"+withSlips(1)))
		if want := text + "\n---\n" + withSlips(0); err != nil || count != 1 || string(mended) != want {
			t.Errorf("%s: got %d fixes, %v and\n%s", name, count, err, mended)
		}
	}
}

// FuzzMend holds that each fix removes a finding, that none adds an error, and that a second run changes nothing.
func FuzzMend(f *testing.F) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, text := range notToBeMended {
		f.Add([]byte(text + "\n---\n" + withSlips(random.IntN(1<<len(slips)))))
	}
	linter := mendLinter(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		errorsIn := func(data []byte) int {
			report, err := linter.LintReader(t.Context(), kubevet.Stdin, bytes.NewReader(data))
			if err != nil {
				t.Fatal(err)
			}
			return report.Summary.Errors
		}
		mended, count, err := linter.Mend(t.Context(), kubevet.Stdin, data)
		if err != nil {
			t.Fatal(err)
		}
		if before, after := errorsIn(data), errorsIn(mended); after > before || (count == 0) != bytes.Equal(data, mended) {
			t.Errorf("%d fixes took %d errors to %d", count, before, after)
		}
		if again, count, _ := linter.Mend(t.Context(), kubevet.Stdin, mended); count != 0 || !bytes.Equal(again, mended) {
			t.Errorf("a second run made %d more fixes", count)
		}
	})
}

func BenchmarkMend(b *testing.B) {
	for _, documents := range []int{10, 1000} {
		b.Run(fmt.Sprintf("documents=%d", documents), func(b *testing.B) {
			linter, data := mendLinter(b), []byte(strings.Repeat("---\n"+withSlips(1<<len(slips)-1), documents))
			for b.Loop() {
				if _, count, err := linter.Mend(b.Context(), kubevet.Stdin, data); err != nil || count != documents*len(slips) {
					b.Fatal(count, err)
				}
			}
		})
	}
}
