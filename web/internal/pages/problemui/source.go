package problemui

import (
	"fmt"
	"html"
	"strings"

	"github.com/a-h/templ"

	"gavel/web/internal/pages/highlight"
)

// Source shows a file's lines with their numbers. It is not a template, because templ puts spaces between elements,
// and in code they would show.
func Source(name string, lines [][]highlight.Piece) templ.Component {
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
	const block = `<pre class="source" tabindex="0" role="group" aria-label="Source code %s"><code>%s</code></pre>`
	return templ.Raw(fmt.Sprintf(block, html.EscapeString(name), out.String()))
}
