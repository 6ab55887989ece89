package stdio

import (
	"strings"

	"gavel/problems/filestore"
)

// commandLine quotes the arguments that a reader could take for several or none.
func commandLine(args []string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		switch {
		case strings.Contains(arg, `"`):
			words[i] = "'" + strings.ReplaceAll(arg, "'", `'"'"'`) + "'"
		case arg == "" || strings.ContainsAny(arg, " \t\n'"):
			words[i] = `"` + arg + `"`
		default:
			words[i] = arg
		}
	}
	return strings.Join(words, " ")
}

func startOf(file filestore.File) string {
	if int64(len(file.Head)) < file.Size {
		return file.Head + "…"
	}
	return file.Head
}

// turn is what one side of a dialogue says before the other speaks.
type turn struct {
	isJudge bool
	lines   []string
}

func turnsOf(dialogue string) (turns []turn) {
	for line := range strings.Lines(dialogue) {
		if line[0] != '<' && line[0] != '>' {
			continue
		}
		if isJudge := line[0] == '<'; len(turns) == 0 || turns[len(turns)-1].isJudge != isJudge {
			turns = append(turns, turn{isJudge: isJudge})
		}
		last := &turns[len(turns)-1]
		last.lines = append(last.lines, strings.TrimRight(line[1:], "\r\n"))
	}
	return turns
}
