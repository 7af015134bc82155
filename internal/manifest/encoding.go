package manifest

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// Encoding is how a file stores its text. kubectl tells it by the byte order mark alone.
type Encoding uint8

// The encodings that kubectl reads.
const (
	UTF8 Encoding = iota
	UTF8WithBOM
	UTF16LE
	UTF16BE
)

const utf8BOM = "\uFEFF"

// EncodingOf returns the encoding of a file that starts with these bytes.
func EncodingOf(data []byte) Encoding {
	for e := UTF8WithBOM; e <= UTF16BE; e++ {
		if bytes.HasPrefix(data, []byte(e.bom())) {
			return e
		}
	}
	return UTF8
}

// Text returns a whole file as UTF-8 with no byte order mark. A UTF-8 file is not copied.
func Text(data []byte) []byte {
	e := EncodingOf(data)
	data = data[len(e.bom()):]
	if e.wide() {
		data, _ = e.utf16().NewDecoder().Bytes(data) // It replaces what it cannot decode, and never fails.
	}
	return data
}

// Encode returns the bytes to store in place of a Span's Offset to EndOffset so that the file holds text there.
func (e Encoding) Encode(text string) []byte {
	if !e.wide() {
		return []byte(text)
	}
	data, _ := e.utf16().NewEncoder().Bytes([]byte(text)) // Every code point has a UTF-16 form.
	return data
}

func (e Encoding) bom() string { return [...]string{"", utf8BOM, "\xFF\xFE", "\xFE\xFF"}[e] }

func (e Encoding) wide() bool { return e == UTF16LE || e == UTF16BE }

func (e Encoding) utf16() encoding.Encoding {
	if e == UTF16BE {
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
}

// decode returns the UTF-8 form of what follows a file's byte order mark.
func (e Encoding) decode(stored io.Reader) io.Reader {
	if e.wide() {
		return e.utf16().NewDecoder().Reader(stored)
	}
	return stored
}

// storedSize returns how many bytes of the file hold text.
func (e Encoding) storedSize(text []byte) int {
	if !e.wide() {
		return len(text)
	}
	size := 0
	for _, b := range text {
		switch {
		case b >= 0xF0: // Starts a code point that needs a surrogate pair.
			size += 4
		case utf8.RuneStart(b):
			size += 2
		}
	}
	return size
}
