package lint

import (
	"slices"
	"strings"

	"github.com/kubevet/kubevet/internal/diag"
	"github.com/kubevet/kubevet/internal/manifest"
)

// textToChange gives the origin of a finding, and the fix to offer there. The fix may show that the mistake is not
// where the value as a whole came from.
func textToChange(f diag.Finding) (manifest.Origin, *diag.Fix) {
	origin, judged := originOf(f.At), manifest.NodeAt(f.At)
	switch {
	case f.Fix == nil:
	case f.Fix.Quote && origin.Unquoted != nil:
		return *origin.Unquoted, nil
	case !f.Fix.Quote && judged != nil && judged == manifest.NodeAt(f.Fix.At):
		for _, part := range origin.Parts {
			value := manifest.NodeAt(part.At)
			if corrected, isAtFault := correctedPart(judged.Text, f.Fix.Text, value.Text); isAtFault {
				written := value.Origin()
				written.Related = slices.Concat(part.Related, written.Related)
				return written, &diag.Fix{At: value, Text: corrected}
			}
		}
	}
	return origin, f.Fix
}

func originOf(at diag.Place) manifest.Origin {
	if n := manifest.NodeAt(at); n != nil {
		return n.Origin()
	}
	return manifest.Origin{At: at}
}

// correctedPart gives what becomes of one part of a text, if the correction leaves the rest of the text as it is.
func correctedPart(text, corrected, part string) (string, bool) {
	if part == "" || strings.Count(text, part) != 1 {
		return "", false
	}
	before, after, _ := strings.Cut(text, part)
	rest, keepsStart := strings.CutPrefix(corrected, before)
	rest, keepsEnd := strings.CutSuffix(rest, after)
	return rest, keepsStart && keepsEnd && rest != "" && rest != part
}
