package manifest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/kubevet/kubevet/internal/diag"
)

// stored returns text as a file of that encoding holds it.
func stored(text string, e Encoding) []byte { return append([]byte(e.bom()), e.Encode(text)...) }

// The value of "k" is between « and », or else the key that holds "here" is.
func TestSpans(t *testing.T) {
	for _, marked := range []string{
		"k: «plain words» # comment",
		"k: «one\n  two\n\n  three»\nz: 1",
		"k: «'it''s'» # '",
		"k: «\"a\\\"b\\\n  c\"» # \"",
		"k: «|- # comment\n  one\n\n  two»\n\nz: 1",
		"k: «>»\nz: 1",
		"k: &a !!str «0644»",
		"k: &a # comment\n  «v»",
		"k: !!binary «aGk=»",
		"k:«»\nz: 1",
		"k: «~»",
		"k: «{a: [']'], b: {}}» # }",
		"k: «[»\n  a]",
		"k:\n  «a»: 1\n  b: 2",
		"k:\n«-» 1",
		"k:\n  «<<»: {a: 1}",
		"a: &a «v»\nk: *a",
		"é😀: 1\n---\n{😀é: x, k: «ü😀»}",
		"a: \"x\u2028y\u0085z\"\nk: «v»",
		"{a: \"\u2029\", k: «v»}",
		"a:\t1\nk:\t«v»",
		"{pad: " + strings.Repeat("é", 1000) + ", k: «v»}",
		`{"a": 1} {"é\ud83d\ude00": 1,` + "\n\t" + `"k": «"a\"\/"»}`,
		`{"k": «-1.5e3»}`,
		"«on»: here",
		"«1.10»: here",
		"&a «\"a key\"»: here",
		"? «two\n  lines»\n: here",
		"a: &name b\n«*name» : here",
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			for e := UTF8; e <= UTF16BE; e++ {
				checkSpan(t, strings.ReplaceAll(marked, "\n", ending), e)
			}
		}
	}
}

func checkSpan(t *testing.T, marked string, e Encoding) {
	t.Helper()
	before, rest, _ := strings.Cut(marked, "«")
	inside, after, _ := strings.Cut(rest, "»")
	place := func(text string) (line, column int) {
		return strings.Count(text, "\n") + 1, len([]rune(text[strings.LastIndex(text, "\n")+1:])) + 1
	}
	want := diag.Span{Offset: len(stored(before, e)), EndOffset: len(stored(before+inside, e))}
	want.Line, want.Column = place(before)
	want.EndLine, want.EndColumn = place(before + inside)

	var got diag.Span
	for d := range Read(stored(before+inside+after, e)) {
		for key, value := range d.Root.Entries {
			if key.Text == "k" {
				got = d.Span(value)
			} else if value.Text == "here" {
				got = d.Span(key)
			}
		}
	}
	if got != want {
		t.Errorf("%.60q in encoding %d: got %v, want %v", marked, e, got, want)
	}
}

func TestAnEditKeepsTheEncoding(t *testing.T) {
	for e := UTF8; e <= UTF16BE; e++ {
		data := stored("😀: 1\r\nk: old\r\n", e)
		for d := range Read(data) {
			span := d.Span(d.Root.Get("k"))
			got := fmt.Sprintf("%s%s%s", data[:span.Offset], EncodingOf(data).Encode("né"), data[span.EndOffset:])
			if want := stored("😀: 1\r\nk: né\r\n", e); !bytes.Equal([]byte(got), want) {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}

func TestIndexUndoesSpanOfOnLongLines(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 50 {
		d := ReadAt([]byte("a: |\n "+randomText(random, []string{"é", "😀", strings.Repeat("word ", 20), "\n ", "\r\n ", "\r "}, 100)), 7)
		for i, r := range string(d.Text) {
			span := d.SpanOf(i, i)
			if isInsideBreak := r == '\n' && d.Text[i-1] == '\r'; !isInsideBreak && d.Index(span.Line, span.Column) != i {
				t.Fatalf("index %d of %q is at %v, which gives %d", i, d.Text, span, d.Index(span.Line, span.Column))
			}
		}
	}
}

func TestLineRange(t *testing.T) {
	d := ReadAt([]byte("a: 1\r\nb: é\rc: 3"), 10)
	for i, want := range []string{"a: 1", "b: é", "c: 3", ""} {
		if start, end := d.LineRange(10 + i); string(d.Text[start:end]) != want {
			t.Errorf("line %d is %q, want %q", 10+i, d.Text[start:end], want)
		}
	}
}
