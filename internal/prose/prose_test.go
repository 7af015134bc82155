package prose

import "testing"

func TestWording(t *testing.T) {
	fields := []string{"image", "name", "ports", "imagePullPolicy"}
	for i, c := range []struct{ got, want string }{
		{List(nil, "or"), ""},
		{List(fields[:1], "or"), "image"},
		{List(fields[:3], "and"), "image, name and ports"},
		{Count(0, "file"), "0 files"},
		{Count(1, "file"), "1 file"},
		{OneLine(" a\n\tb\n"), "a b"},
		{Shorten("abcdef", 6), "abcdef"},
		{Shorten("aéééé", 7), "aé..."},
		{Suggest("IMAGE", fields), "image"},
		{Suggest("imagePulPolcy", fields), "imagePullPolicy"},
		{Suggest("imxgePullPolicz", fields), "imagePullPolicy"},
		{Suggest("a", []string{"b"}), ""},
		{DidYouMean("port", fields), `; did you mean "ports"?`},
		{DidYouMean("volumes", fields), ""},
	} {
		if c.got != c.want {
			t.Errorf("case %d: got %q, want %q", i, c.got, c.want)
		}
	}
}
