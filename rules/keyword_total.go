package rules

func init() {
	register("maxTotalLength", keyword{
		phrase: "have at most %s bytes in its keys and values", on: onMaps,
		compile: size(atMost, totalLength, "bytes in its keys and values"),
	})
}

// totalLength adds up the bytes of a map's keys and strings.
func totalLength(v *value) (int, bool) {
	total := 0
	for _, entry := range v.children {
		if !entry.is(opaque) {
			total += len(entry.name) + len(entry.node.Text)
		}
	}
	return total, !v.isScalar()
}
