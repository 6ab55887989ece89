package table

import (
	"fmt"
	"strings"
)

// noSeparator reads each line as one cell.
const noSeparator = '\n'

// scanner splits text into rows. encoding/csv cannot keep brackets together,
// and it either refuses a stray quote or lets it swallow the rest of the file.
type scanner struct {
	rest      string
	line      int
	separator byte
	brackets  bool
	cells     int

	keepQuoted bool
}

// next reads one row, which may be blank.
func (s *scanner) next() (Row, error) {
	start, brackets := s.line, s.brackets
	var cells []string
	for {
		if s.cells++; s.cells > maxCells {
			return Row{}, errTooManyCells
		}
		cell, quoted, err := s.quotedCell()
		if err != nil {
			return Row{}, err
		}
		if !quoted {
			end := -1
			if brackets {
				end = s.endOutsideBrackets()
			}
			if end < 0 {
				brackets = false
				end = s.end()
			}
			cell, s.rest = s.rest[:end], s.rest[end:]
		}
		if !quoted || !s.keepQuoted {
			cell = trim(withoutTextFormula(cell))
		}
		cells = append(cells, cell)
		if s.rest == "" {
			return rowOf(start, cells), nil
		}
		last := s.rest[0] == '\n'
		s.rest = s.rest[1:]
		if last {
			s.line++
			return rowOf(start, cells), nil
		}
	}
}

// quotedCell reads a cell that quotes enclose. One that merely starts with a
// quotation, as in `"Al" Smith`, is left to be read as it stands.
func (s *scanner) quotedCell() (cell string, quoted bool, err error) {
	body, found := strings.CutPrefix(s.skipPadding(s.rest), `"`)
	if !found {
		return "", false, nil
	}
	for at := 0; ; at += 2 {
		step := strings.IndexByte(body[at:], '"')
		if step < 0 {
			return "", false, s.unclosedQuote()
		}
		at += step
		if strings.HasPrefix(body[at+1:], `"`) {
			continue
		}
		lines, after := strings.Count(body[:at], "\n"), s.skipPadding(body[at+1:])
		switch {
		case after == "" || after[0] == '\n' || after[0] == s.separator:
			s.rest, s.line = after, s.line+lines
			return strings.ReplaceAll(body[:at], `""`, `"`), true, nil
		case lines > 0:
			return "", false, s.unclosedQuote()
		}
		return "", false, nil
	}
}

func (s *scanner) unclosedQuote() error {
	return fmt.Errorf(`line %d: a quote (") opens a cell and is never closed; close it or remove it`, s.line)
}

func (s *scanner) skipPadding(text string) string {
	return strings.TrimLeftFunc(text, func(r rune) bool {
		return r == ' ' || r == '\u00a0' || r == '\t' && s.separator != '\t'
	})
}

func (s *scanner) end() int {
	at := 0
	for at < len(s.rest) && s.rest[at] != s.separator && s.rest[at] != '\n' {
		at++
	}
	return at
}

// endOutsideBrackets is like end, or -1 if a bracket stays open on this line.
func (s *scanner) endOutsideBrackets() int {
	depth, inString, at := 0, false, 0
	for ; at < len(s.rest) && s.rest[at] != '\n'; at++ {
		switch c := s.rest[at]; {
		case depth == 0 && c == s.separator:
			return at
		case depth > 0 && c == '"' && s.rest[at-1] != '\\':
			inString = !inString
		case inString:
		case c == '[' || c == '{':
			depth++
		case depth > 0 && (c == ']' || c == '}'):
			depth--
		}
	}
	if depth > 0 {
		return -1
	}
	return at
}

// withoutTextFormula undoes ="007", by which exports keep a cell as text.
func withoutTextFormula(cell string) string {
	if len(cell) >= 3 && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) {
		return cell[2 : len(cell)-1]
	}
	return cell
}
