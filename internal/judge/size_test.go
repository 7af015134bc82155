package judge

import (
	"testing"

	"github.com/kubevet/kubevet/internal/manifest"
)

func TestJSONSizeIsThatOfTheEncodedValue(t *testing.T) {
	for _, value := range []string{
		"{}", "[]", "~", "yes", "off", "0x10", "-7", "1.50", "1e30", "text", `""`, `"<a> & \"b\"\n"`, "é", `"\u2028"`, `'\'`, "[1, [2, 3], {}]", "{a: {b: c}, 1: d}",
	} {
		n := manifest.ReadAt([]byte("key: "+value), 1).Root
		if encoded, err := n.MarshalJSON(); err != nil || jsonSize(n) != len(encoded) {
			t.Errorf("got %d for %s (%v)", jsonSize(n), encoded, err)
		}
	}
}
