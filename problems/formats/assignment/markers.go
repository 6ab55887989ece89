package assignment

import (
	"regexp"
	"strings"
)

var (
	solutionBegins = regexp.MustCompile(`(?im)^([ \t]*)(#+|//+|/\*+)[ \t*=-]*((BEGIN|START)[ _-]SOLUTION|SOLUTION[ _-](BEGIN|START))\b`)
	solutionEnds   = regexp.MustCompile(`(?i)(#|//|/\*)[ \t*=-]*(END[ _-]SOLUTION|SOLUTION[ _-]END)\b`)
)

func hasMarkers(text string) bool { return solutionBegins.MatchString(text) }

// cutSolutions puts a prompt in place of each marked part. One that is never closed reaches to the file's end.
func cutSolutions(text, language string) string {
	var kept strings.Builder
	cutting := false
	for line := range strings.Lines(text) {
		switch begins := solutionBegins.FindStringSubmatch(line); {
		case cutting:
			cutting = !solutionEnds.MatchString(line)
		case begins == nil:
			kept.WriteString(line)
		case language == "python":
			cutting = true
			kept.WriteString(begins[1] + "...  # Your code here\n")
		default:
			cutting = true
			kept.WriteString(begins[1] + "// Your code here\n")
		}
	}
	return kept.String()
}
