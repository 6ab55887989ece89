package coding

import (
	"fmt"
	"html"
	"strings"

	"github.com/a-h/templ"

	"gavel/web/internal/pages/highlight"
)

// sourceLines is not a template, because templ puts spaces between elements, and in code they would show.
func sourceLines(lines [][]highlight.Piece) templ.Component {
	var out strings.Builder
	for _, line := range lines {
		out.WriteString(`<span class="line"></span>`)
		for _, piece := range line {
			if text := html.EscapeString(piece.Text); piece.Class == "" {
				out.WriteString(text)
			} else {
				fmt.Fprintf(&out, `<span class="%s">%s</span>`, piece.Class, text)
			}
		}
		out.WriteString("\n")
	}
	return templ.Raw("<code>" + out.String() + "</code>")
}
