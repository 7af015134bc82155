package rules

import "encoding/json"

func init() {
	register("maxJSONLength", keyword{phrase: "take at most %s bytes as JSON", compile: size(atMost, jsonLength, "bytes as JSON")})
}

// jsonLength is the size of a value as kubectl sends it.
func jsonLength(v *value) (int, bool) {
	text, err := json.Marshal(v.node.Value())
	return len(text), err == nil
}
