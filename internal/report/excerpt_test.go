package report

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/kubevet/kubevet"
)

// fitMarked lays out a line whose span stands between « and ».
func fitMarked(marked string, firstColumn, room int) (text string, indent, marks int) {
	before, rest, _ := strings.Cut(marked, "«")
	inside, after, _ := strings.Cut(rest, "»")
	column := firstColumn + utf8.RuneCountInString(before)
	var line sourceLine
	line.layOut(kubevet.Excerpt{Text: before + inside + after, Column: firstColumn}, spanOn(1, column, column+utf8.RuneCountInString(inside)))
	return line.fit(room)
}

func TestExcerpt(t *testing.T) {
	long := strings.Repeat("x", 100)
	for _, c := range []struct {
		name, marked        string
		firstColumn         int
		wantText, wantMarks string
	}{
		{"plain", "a: «b»", 1, "a: b", "   ^"},
		{"tabs", "a:\t«b\tc»", 1, "a:  b   c", "    ^^^^^"},
		{"wide", "名前: «値段»", 1, "名前: 値段", "      ^^^^"},
		{"accent", "e\u0301: «e\u0301»", 1, "e\u0301: e\u0301", "   ^"},
		{"emoji", "👩‍💻: «b»", 1, "👩‍💻: b", "    ^"},
		{"control", "\x1b: «\u202e»", 1, `\x1b: \u202e`, "      ^^^^^^"},
		{"not UTF-8", "\xff «b»", 1, `\xff b`, "     ^"},
		{"runner command", "##[x] «b»", 1, `##\[x] b`, "       ^"},
		{"empty span at the end", "a:«»", 1, "a:", "  ^"},
		{"start of a long line", "«a» " + long, 1, "a xxxxxxxxxxxxxxxxxxxxxx...", "^"},
		{"middle of a long line", long + " «a» " + long, 1, "...xxxxxxx a xxxxxxxxxxxxxx...", "           ^"},
		{"end of a long line", long + " «a»", 1, "...xxxxxxxxxxxxxxxxxxxxx a", "                         ^"},
		{"long span", "a: «" + long + "»", 1, "a: xxxxxxxxxxxxxxxxxxxxx...", "   ^^^^^^^^^^^^^^^^^^^^^"},
		{"part of a line", "a: «b»", 5000, "...a: b", "      ^"},
	} {
		t.Run(c.name, func(t *testing.T) {
			text, indent, marks := fitMarked(c.marked, c.firstColumn, 30)
			if under := strings.Repeat(" ", indent) + strings.Repeat("^", marks); text != c.wantText || under != c.wantMarks {
				t.Errorf("got\n%s\n%s\nwant\n%s\n%s", text, under, c.wantText, c.wantMarks)
			}
		})
	}
}

func TestExcerptFitsAndMarksItsSpan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", " ", "\t", "界", "e\u0301", "👩‍💻", "\x1b", "\u202e", "\xff", "#", "["}
	filler := func() string {
		var text strings.Builder
		for range random.IntN(60) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		return text.String()
	}
	for range 2000 {
		marked, room := filler()+"«@"+filler()+"»"+filler(), minExcerptWidth+random.IntN(100)
		text, indent, marks := fitMarked(marked, 1+random.IntN(2), room)
		before, _, found := strings.Cut(text, "@")
		if !found || uniseg.StringWidth(before) != indent || uniseg.StringWidth(text) > room || indent+marks > room {
			t.Fatalf("%q in %d columns gives %q with %d marks after %d", marked, room, text, marks, indent)
		}
	}
}
