package problemui

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

func TestDiffMarksWhatDiffers(t *testing.T) {
	markup := regexp.MustCompile(`(?s)^.*<tbody>|</?(span|samp|tr|tbody|table)[^>]*>|<td[^>]*>`)
	same := strings.Repeat("x\n", 10)
	for _, c := range []struct{ expected, actual, want string }{
		{"a\n", "a\n", ""},
		{"a b\n", "a  b\n", "a·b|a·<mark>·</mark>b|"},
		{"a\n", "a", "a<mark>↵</mark>|a|"},
		{"<b>\t", "<b>\u00a0", "&lt;b&gt;<mark>→</mark>|&lt;b&gt;<mark>‹U+00A0›</mark>|"},
		{"a\nb\nc\n", "a\nc\n", "a|a|<mark>b↵</mark>|No line|c|c|"},
		{same + "1", same + "2", "7 lines match|x|x|x|x|x|x|<mark>1</mark>|<mark>2</mark>|"},
	} {
		var page strings.Builder
		if err := Diff(c.expected, c.actual).Render(t.Context(), &page); err != nil {
			t.Fatal(err)
		}
		if got := strings.ReplaceAll(markup.ReplaceAllString(page.String(), ""), "</td>", "|"); got != c.want {
			t.Errorf("%q against %q: got %s, want %s", c.expected, c.actual, got, c.want)
		}
	}
}

func TestAlignKeepsEveryLineInOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var texts [2][]string
		for side := range texts {
			for range r.IntN(8) {
				texts[side] = append(texts[side], string(rune('a'+r.IntN(3))))
			}
		}
		var next [2]int
		for _, pair := range align(texts[0], texts[1]) {
			for side, index := range pair {
				if index == next[side] {
					next[side]++
				} else if index != -1 {
					t.Fatalf("%v: line %d is out of order", texts, index)
				}
			}
		}
		if next != [2]int{len(texts[0]), len(texts[1])} {
			t.Fatalf("%v: only %v lines are paired", texts, next)
		}
	}
}
