package markdown

import (
	"strings"
	"testing"
)

func TestAnAddressBeyondTheLimitsStaysText(t *testing.T) {
	nested := func(depth int) string { return "/" + strings.Repeat("(", depth) + strings.Repeat(")", depth) }
	long := "/" + strings.Repeat("a", maxAddress)
	spaced := " /a" + ` "a ( title"`
	for address, isLink := range map[string]bool{
		"/a": true, spaced: true, `/a\(`: true, "</a(>": true, nested(maxDepth): true, long[:maxAddress-1]: true,
		nested(maxDepth + 1): false, long: false, "<" + long + ">": false,
	} {
		got, err := HTML("[label](" + address + ")" + strings.Repeat(" more", maxAddress/4))
		if err != nil || strings.Contains(got, ">label</a>") != isLink || strings.Contains(got, "[label](") == isLink {
			t.Errorf("%.40q gives %.80q, %v; want a link: %t", address, got, err, isLink)
		}
	}
}
