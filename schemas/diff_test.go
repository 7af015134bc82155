package schemas

import (
	"fmt"
	"testing"
)

func TestDiff(t *testing.T) {
	before, _ := crdWithSchema("properties: {a: {items: {enum: [1]}}, b: {}, c: {default: {x: 1}}}")
	after, _ := crdWithSchema("properties: {a: {items: {enum: [2]}}, d: {}, c: {default: {x: 1}}}")
	text, _ := before.Encode()
	stored, err := Decode(text)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		before, after *Bundle
		want          string
	}{
		{stored, before, "[]"},
		{stored, after, "[{example.com/v1 Widget false false [~ a[] - b + d]}]"},
		{Merge(), after, "[{example.com/v1 Widget true false []}]"},
		{stored, Merge(), "[{example.com/v1 Widget false true []}]"},
	} {
		if got := fmt.Sprint(Diff(test.before, test.after)); got != test.want {
			t.Errorf("got %s, want %s", got, test.want)
		}
	}
}
