package table

import (
	"regexp"
	"strings"
)

const codeFence = "```"

var markdownRule = regexp.MustCompile(`^[\s|:+]*-[\s|:+-]*$`)

// isMarkdown reports whether text starts with a Markdown table's header.
func isMarkdown(text string, separator byte) bool {
	if separator != '|' {
		return false
	}
	header, rest, _ := strings.Cut(text, "\n")
	second, _, _ := strings.Cut(strings.TrimLeft(rest, " \n"), "\n")
	return strings.Contains(header, "|") && (strings.HasPrefix(trim(header), "|") || markdownRule.MatchString(second))
}

// markdownRow reads one line of a Markdown table, where quotes are plain text.
// The rule below the header and a code fence come back blank.
func markdownRow(s *scanner) (Row, error) {
	number := s.line
	line, rest, _ := strings.Cut(s.rest, "\n")
	s.rest, s.line = rest, number+1
	line = trim(line)
	if s.cells += 1 + strings.Count(line, "|"); s.cells > maxCells {
		return Row{}, errTooManyCells
	}
	if markdownRule.MatchString(line) || strings.HasPrefix(line, codeFence) {
		return Row{}, nil
	}
	// Text holds no NUL, so one can stand in for an escaped bar.
	cells := strings.Split(strings.ReplaceAll(strings.TrimPrefix(line, "|"), `\|`, "\x00"), "|")
	for i, cell := range cells {
		cell = trim(strings.ReplaceAll(cell, "\x00", "|"))
		for _, mark := range []string{"**", "`"} {
			if len(cell) > 2*len(mark) && strings.HasPrefix(cell, mark) && strings.HasSuffix(cell, mark) {
				cell = cell[len(mark) : len(cell)-len(mark)]
			}
		}
		cells[i] = cell
	}
	return newRow(number, cells), nil
}
