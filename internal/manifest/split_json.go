package manifest

import (
	"bytes"
	"io"
	"unicode"
)

// skipRestOfLine drops white space up to the end of a line, as kubectl does when it turns from JSON to YAML.
func (s *splitter) skipRestOfLine() {
	length := lengthUntil(s.window, func(r rune) bool { return r == '\n' || !unicode.IsSpace(r) })
	if rest := s.window[length:]; bytes.HasPrefix(rest, []byte{'\n'}) {
		s.take(length + 1)
	} else if len(rest) > 0 {
		s.take(length)
	}
}

// startsLikeJSON also takes a list for JSON. kubectl does not, but it refuses a list however it is read.
func (s *splitter) startsLikeJSON() bool {
	const kubectlLookahead = 4096
	for {
		head := s.window[:min(len(s.window), kubectlLookahead)]
		if text := bytes.TrimLeftFunc(head, unicode.IsSpace); len(text) > 0 {
			return text[0] == '{' || text[0] == '['
		}
		if len(head) == kubectlLookahead || !s.fill() {
			return false
		}
	}
}

// jsonLength measures the JSON value at the front of the window.
func (s *splitter) jsonLength() (int, error) {
	decoder := newJSONDecoder(&lookahead{splitter: s})
	_, err := decoder.ReadValue()
	return int(decoder.InputOffset()), err
}

// ignored is a target for decoders that are only to check syntax.
type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

func (*ignored) UnmarshalYAML(func(any) error) error { return nil }

// lookahead reads a splitter's text without taking it.
type lookahead struct {
	*splitter
	next int
}

func (l *lookahead) Read(p []byte) (int, error) {
	if l.next > MaxDocumentBytes {
		return 0, io.ErrShortBuffer
	}
	if l.next == len(l.window) && !l.fill() {
		return 0, io.EOF
	}
	n := copy(p, l.window[l.next:])
	l.next += n
	return n, nil
}
