package harness

import (
	"regexp"

	"gavel/judge/languages/kit"
)

// Compare takes the two values from the message, by the first of the patterns that matches. Each has groups called
// expected and actual.
func (r *Result) Compare(patterns []*regexp.Regexp) {
	for _, pattern := range patterns {
		if match := pattern.FindStringSubmatch(r.Message); match != nil {
			r.Expected, r.Actual = &match[pattern.SubexpIndex("expected")], &match[pattern.SubexpIndex("actual")]
			return
		}
	}
}

// Blank overwrites a part of a source with spaces, but for the ends of its lines.
func Blank(part []byte) { copy(part, kit.Blank(part)) }
