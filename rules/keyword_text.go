package rules

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/kubevet/kubevet/internal/manifest"
)

// The keywords about a string's text and a collection's size.
func init() {
	registerAffix("prefix", "start with %s", strings.HasPrefix)
	registerAffix("suffix", "end with %s", strings.HasSuffix)
	registerAffix("contains", "contain %s", strings.Contains)
	register("pattern", keyword{phrase: "have the form that its rule asks for", on: onScalars, compile: compilePattern})
	register("minLength", keyword{phrase: "be at least %s bytes long", on: onScalars, compile: size(atLeast, stringLength, "bytes")})
	register("maxLength", keyword{phrase: "be at most %s bytes long", on: onScalars, compile: size(atMost, stringLength, "bytes")})
	register("minItems", keyword{phrase: "have at least %s entries", on: onLists | onMaps, compile: size(atLeast, itemCount, "entries")})
	register("maxItems", keyword{phrase: "have at most %s entries", on: onLists | onMaps | onObjects, compile: size(atMost, itemCount, "entries")})
}

func registerAffix(name, phrase string, has func(text, affix string) bool) {
	register(name, keyword{phrase: phrase, on: onScalars, compile: func(c *compiler, arg *manifest.Node) step {
		affixes := c.texts(arg)
		return checks(func(r *run, v *value) {
			text := v.text()
			for _, affix := range affixes {
				if has(text, affix) {
					return
				}
			}
			r.fail(v, func() problem { return r.must(v, "schema/value", phraseOf(name, arg)[0]) })
		})
	}})
}

func compilePattern(c *compiler, arg *manifest.Node) step {
	expression := c.text(arg)
	compiled := sync.OnceValues(func() (*regexp.Regexp, error) { return regexp.Compile(expression) })
	if c.verifying {
		if _, err := compiled(); err != nil {
			c.errorf(arg, "%v", err)
		}
	}
	return checks(func(r *run, v *value) {
		if pattern, err := compiled(); err == nil && !pattern.MatchString(v.text()) {
			r.fail(v, func() problem { return r.must(v, "schema/pattern", phraseOf("pattern", arg)[0]) })
		}
	})
}

// limit is the side from which a size is bounded.
type limit string

const (
	atLeast limit = "at least"
	atMost  limit = "at most"
)

func stringLength(v *value) (int, bool) { return len(v.node.Text), v.node.Kind == manifest.String }

func itemCount(v *value) (int, bool) {
	count := 0
	for _, c := range v.children {
		if c.isSet() {
			count++
		}
	}
	return count, !v.isScalar()
}

func size(side limit, measure func(*value) (int, bool), unit string) func(*compiler, *manifest.Node) step {
	return func(c *compiler, arg *manifest.Node) step {
		bound := int64(c.integer(arg))
		return checks(func(r *run, v *value) {
			if n, ok := measure(v); ok {
				r.checkSize(v, n, side, bound, unit)
			}
		})
	}
}

func (r *run) checkSize(v *value, n int, side limit, bound int64, unit string) {
	switch {
	case side == atLeast && int64(n) >= bound, side == atMost && int64(n) <= bound:
	case side == atLeast && r.partial && !v.isScalar():
		r.giveUp()
	default:
		r.fail(v, func() problem {
			return problem{
				rule: "schema/size", message: fmt.Sprintf("%s must have %s %d %s", r.label(v), side, bound, unit),
				detail: fmt.Sprintf("it has %d", n), missing: side == atLeast && !v.isScalar(),
			}
		})
	}
}
