package manifest

import "fmt"

// The rules that reading raises.
const (
	RuleSyntax         = "yaml/syntax"
	RuleEncoding       = "yaml/encoding"
	RuleSeparator      = "yaml/separator"
	RuleDuplicateKey   = "yaml/duplicate-key"
	RuleMergeOverwrite = "yaml/merge-overwrite"
	RuleDroppedContent = "yaml/dropped-content"
	RuleDroppedTag     = "yaml/dropped-tag"
	RuleRenamedKey     = "yaml/renamed-key"
	RuleNotJSON        = "yaml/not-json"
	RuleDocumentSize   = "limit/document-size"
	RuleDepth          = "limit/depth"
	RuleAliases        = "limit/aliases"
)

// Problem is a fault in how a document is written. Its texts never quote a value, which could be a Secret's.
type Problem struct {
	Rule, Message, Help string
	Span                Span
}

// cause is a Problem that has no place yet.
type cause struct{ rule, message, help string }

func (c cause) at(span Span) Problem {
	return Problem{Rule: c.rule, Message: c.message, Help: c.help, Span: span}
}

const (
	quoteIt           = "if this is text, put it in quotes"
	changeLineEndings = "save the file with LF or CRLF line endings: kubectl does not end a line at CR"
)

func badAnchorName() cause {
	return cause{RuleSyntax, "* and & start an alias and an anchor, whose name has only letters, digits, - and _", quoteIt}
}

func tooLarge() cause {
	return cause{
		RuleDocumentSize,
		fmt.Sprintf("this document is past the limit of %d MiB or %d entries", MaxDocumentBytes>>20, MaxEntries),
		"write each object as a document of its own, separated by ---",
	}
}

func tooDeep() cause {
	return cause{RuleDepth, fmt.Sprintf("lists and maps nest more than %d deep here", MaxDepth), ""}
}

func notUTF8() cause {
	return cause{RuleEncoding, "this is not valid Unicode text, so kubectl would send U+FFFD in its place", "save the file as UTF-8"}
}
