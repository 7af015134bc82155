package prose

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Longer words are not slips of the hand, and more candidates would make many findings quadratic.
const (
	longestSuggested = 100
	mostCandidates   = 1000
)

// Suggest gives the candidate that word is most likely a slip for, or "".
func Suggest(word string, candidates []string) string {
	if len(word) > longestSuggested || len(candidates) > mostCandidates {
		return ""
	}
	best, allowed := "", min(1+len(word)/4, 4)
	word = strings.ToLower(word)
	for _, candidate := range candidates {
		if len(candidate) > len(word)+allowed || len(candidate) < len(word)-allowed {
			continue
		}
		distance := levenshtein.ComputeDistance(word, strings.ToLower(candidate))
		if distance <= allowed && distance < min(len(word), len(candidate)) {
			best, allowed = candidate, distance-1
		}
	}
	return best
}

// DidYouMean gives the end of a message that offers the Suggest of a word, or "" if there is none.
func DidYouMean(word string, candidates []string) string {
	if meant := Suggest(word, candidates); meant != "" {
		return "; " + Offer(meant)
	}
	return ""
}

// Offer asks whether a word was meant.
func Offer(meant string) string { return fmt.Sprintf("did you mean %q?", meant) }

// Resembles tells whether word is name, or a slip for it.
func Resembles(word, name string) bool { return Suggest(word, []string{name}) != "" }
