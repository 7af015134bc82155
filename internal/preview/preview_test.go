package preview

import (
	"strings"
	"testing"
)

func TestADiffShowsNoSecretAndNoControlCharacter(t *testing.T) {
	const before = "kind: secret\nstringData: {pin: hunter2}\n"
	got := Diff("a\x1b.yaml", "", []byte(before), []byte(strings.Replace(before, "secret", "Secret", 1)))
	want := `--- a/a\x1b.yaml
+++ b/a\x1b.yaml
@@ -1,2 +1,2 @@
-kind: secret
+kind: Secret
 stringData: {pin: ********
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
