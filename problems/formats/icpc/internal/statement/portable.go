package statement

import (
	"regexp"
	"strings"
)

var (
	// portablePiece matches, in this order, a fenced block, code in a line, a formula, an escape, an image and a placeholder.
	portablePiece = regexp.MustCompile("(?s:```.*?```+|~~~.*?~~~+)|`[^`\n]*`" + `|\$\$(?s:.+?)\$\$|\$[^\s$](?:[^$\n]*[^\s$])?\$|\\.` +
		`|!\[(?:[^][]|\[[^][]*\])*\]\([^()]*\)|<img\s[^<>]*>|\{\{nextsample\}\}`)
	fenceLanguage = regexp.MustCompile("^(`{3,}|~{3,})[^`\n]+\n")
	// webCommand matches what formulas on the web know and LaTeX does not.
	webCommand  = regexp.MustCompile(`\\(?:[a-zA-Z]+|.)`)
	webCommands = map[string]string{
		`\lt`: "<", `\gt`: ">", `\N`: `\mathbb{N}`, `\Z`: `\mathbb{Z}`, `\R`: `\mathbb{R}`,
	}
)

// Portable gives Markdown that problemtools can typeset, which it does with Pandoc and LaTeX. Images are those that it can show.
func Portable(markdown string, images []string) string {
	return portablePiece.ReplaceAllStringFunc(markdown, func(piece string) string {
		switch piece[0] {
		case '`', '~': // it has no colours for code
			return fenceLanguage.ReplaceAllString(piece, "$1\n")
		case '$':
			return webCommand.ReplaceAllStringFunc(piece, func(command string) string {
				if plain, ok := webCommands[command]; ok {
					return plain
				}
				return command
			})
		case '\\': // Pandoc would take it for LaTeX
			if isLetter(piece[1]) {
				return `\` + piece
			}
			return piece
		case '{':
			return ""
		}
		if shown := FromMarkdown(piece, Options{Files: images}).Images; len(shown) == 1 && strings.Contains(piece, shown[0]) {
			return piece
		}
		return "(An image is left out here.)"
	})
}
