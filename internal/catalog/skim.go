package catalog

import (
	"bytes"
	"sync"
)

var skimBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// skim returns a test for whether a file may answer a query, and keeps nothing else of it. Holding a folder of CRDs
// in memory would cost more than parsing the one that is needed.
func skim(path string) func(query) bool {
	always := func(query) bool { return true }
	buffer := skimBuffers.Get().(*bytes.Buffer)
	defer skimBuffers.Put(buffer)
	buffer.Reset()
	if readInto(buffer, path, maxFileBytes) != nil {
		return always // Reading it for real will report the error.
	}
	if text := buffer.Bytes(); !startsLikeObject(text) || !bytes.Contains(text, []byte(crdKind)) {
		return always
	}
	named, indirect := kindValues(buffer.Bytes())
	if indirect {
		return always
	}
	return func(q query) bool { return q.kind == anyPart || named[q.kind] }
}
