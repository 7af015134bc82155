package catalog

import (
	"bytes"

	"github.com/kubevet/kubevet/internal/manifest"
)

// part is one document of a file, or one item of a List.
type part struct {
	text  []byte
	parse func() *manifest.Document
}

// partsOf cuts a file where it can be parsed a part at a time.
func partsOf(data []byte) []part {
	if items := listItems(manifest.Text(data)); items != nil {
		return items
	}
	var parts []part
	for piece := range manifest.Split(data) {
		parts = append(parts, part{piece.Text, piece.Parse})
	}
	return parts
}

// listItems cuts up what "kubectl get crds -o yaml" prints, which is one document that may be larger than any other.
// Each part parses as a list of one item. It returns nil for any other layout.
func listItems(text []byte) []part {
	const header = "apiVersion: v1\nitems:\n- apiVersion:"
	if !bytes.HasPrefix(bytes.ReplaceAll(text[:min(len(text), 2*len(header))], []byte("\r"), nil), []byte(header)) {
		return nil
	}
	var items []part
	start, firstLine, offset, line := 0, 0, 0, 1
	for current := range bytes.Lines(text) {
		if bytes.HasPrefix(current, []byte("---")) || isAnchored(current) {
			return nil
		}
		if !bytes.ContainsAny(current[:1], " #\r\n") { // Whatever starts in the first column ends an item.
			if item, itemLine := text[start:offset], firstLine; bytes.HasPrefix(item, []byte("- ")) {
				items = append(items, part{item, func() *manifest.Document { return manifest.ReadAt(item, itemLine) }})
			}
			start, firstLine = offset, line
		}
		offset, line = offset+len(current), line+1
	}
	if text[start] == '-' { // kubectl ends with the List's kind and metadata.
		return nil
	}
	return items
}

// isAnchored tells a line that may define an anchor, which could tie items together.
func isAnchored(line []byte) bool {
	before, after, found := bytes.Cut(line, []byte(" &"))
	return found && (bytes.HasSuffix(before, []byte(":")) || bytes.HasSuffix(before, []byte("-"))) && !bytes.HasPrefix(after, []byte("&"))
}
