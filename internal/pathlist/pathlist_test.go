package pathlist

import "testing"

func TestCovers(t *testing.T) {
	for _, c := range []struct {
		list, file string
		want       bool
	}{
		{"a.yaml", "x/y/a.yaml", true},
		{"/a.yaml", "x/a.yaml", false},
		{"x/a.yaml", "y/x/a.yaml", false},
		{"**/x/a.yaml", "y/x/a.yaml", true},
		{"x/**/a.yaml", "x/a.yaml", true},
		{"x/*.yaml", "x/y/a.yaml", false},
		{"build/", "x/build/a.yaml", true},
		{"a.yaml/", "a.yaml", false},
		{"*.yaml\n!a.yaml", "a.yaml", false},
		{"x\n!x/a.yaml", "x/a.yaml", true},
		{"x/**\n!x/a.yaml", "x/a.yaml", false},
		{"# a.yaml\n\n", "# a.yaml", false},
		{`\#a.yaml`, "#a.yaml", true},
		{"\uFEFFa.yaml  \r\n", "a.yaml", true},
		{"{a,b}.yaml", "a.yaml", false},
		{"{a,b}.yaml", "{a,b}.yaml", true},
		{"[!b].yaml", "a.yaml", true},
		{"[abcdefgh].yaml", "a.yaml", true},
		{`some\ long\ name`, "some long name", true},
		{"**/folder/**/a?", "folder/ab", true},
		{"[a\nb.yaml", "b.yaml", true},
	} {
		if got := ParseGitignore(c.list).Covers(c.file); got != c.want {
			t.Errorf("%q covers %s: got %t", c.list, c.file, got)
		}
	}
}
