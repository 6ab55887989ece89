package markdown

import (
	"strings"
	"testing"
)

func TestMarkersBeyondTheDeepestLevelStayText(t *testing.T) {
	var stairs strings.Builder
	for level := range 100 {
		stairs.WriteString(strings.Repeat(">", level+1) + "a\n")
	}
	longLine := func(marker string) string { return strings.Repeat(marker, 256<<10/len(marker)) }
	for name, c := range map[string]struct {
		source, tag string
		levels      int
	}{
		"quotations":          {longLine("> "), "<blockquote>", maxDepth},
		"a level on a line":   {stairs.String(), "<blockquote>", maxDepth},
		"bullets":             {longLine("- "), "<ul>", maxDepth / 2},
		"numbers":             {longLine("1. "), "<ol>", maxDepth / 2},
		"bullets, one deeper": {"> " + longLine("+ "), "<li>", maxDepth / 2},
		"within the limit":    {"> > > ", "<blockquote>", 3},
	} {
		got, err := HTML(c.source + "deepest\n\n*after*")
		if levels := strings.Count(got, c.tag); err != nil || levels != c.levels {
			t.Errorf("%s: %d levels, %v; want %d", name, levels, err, c.levels)
		}
		if !strings.Contains(got, "deepest") || !strings.HasSuffix(got, "<p><em>after</em></p>\n") {
			t.Errorf("%s: text is lost", name)
		}
	}
}
