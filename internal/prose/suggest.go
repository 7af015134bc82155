package prose

import (
	"fmt"
	"math/bits"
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
	for _, candidate := range candidates {
		if len(candidate) > len(word)+allowed || len(candidate) < len(word)-allowed || lettersApart(word, candidate) > allowed {
			continue
		}
		distance := levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(candidate))
		if distance <= allowed && distance < min(len(word), len(candidate)) {
			best, allowed = candidate, distance-1
		}
	}
	return best
}

// lettersApart counts the letters that one word has and the other lacks. Each takes an edit, and is far quicker to find.
func lettersApart(a, b string) int {
	inA, inB := lettersOf(a), lettersOf(b)
	return max(bits.OnesCount32(inA&^inB), bits.OnesCount32(inB&^inA))
}

func lettersOf(word string) (letters uint32) {
	for _, b := range []byte(word) {
		if lower := b | ('a' - 'A'); 'a' <= lower && lower <= 'z' {
			letters |= 1 << (lower - 'a')
		}
	}
	return letters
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
