package table

import (
	"regexp"
	"strings"
)

// maxHeaderBytes keeps the search for a header quick, whatever the lines' length.
const maxHeaderBytes = 64 << 10

var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([\t -~])"?[,;\t ]*\n`)

// headerPlace is where a header starts and how it is split.
type headerPlace struct {
	offset, line int
	separator    byte
}

func readDelimited(text string, opts Options) (Table, error) {
	place, found := findHeader(text, opts)
	if !found {
		return Table{}, ErrNoHeader
	}
	s := scanner{rest: text[place.offset:], line: place.line, separator: place.separator, brackets: opts.Brackets, keepQuoted: opts.KeepQuoted}
	markdown := isMarkdown(s.rest, place.separator)
	result := Table{Titles: readTitles(text[:place.offset], place.separator, opts)}
	for s.rest != "" {
		row, err := readRow(&s, markdown)
		switch {
		case err != nil:
			return Table{}, err
		case len(row.Cells) == 0, len(row.Cells) == 1 && row.Cells[0] == codeFence:
		case result.Header.Line == 0:
			result.Header = row
		default:
			result.Rows = append(result.Rows, row)
		}
		if err := opts.checkRows(len(result.Rows)); err != nil {
			return Table{}, err
		}
	}
	return result, nil
}

func readRow(s *scanner, markdown bool) (Row, error) {
	if markdown {
		return markdownRow(s)
	}
	return s.next()
}

// findHeader tries each separator on each of the first lines. A header of one
// cell is evidence for no separator, so the lines below it stay whole.
func findHeader(text string, opts Options) (best headerPlace, found bool) {
	separators := []byte{noSeparator, ',', ';', '\t', '|'}
	if opts.Colons {
		separators = append(separators, ':')
	}
	if stated := separatorLine.FindStringSubmatch(text); stated != nil {
		separators = append([]byte(stated[1]), separators...)
	}
	var offset, number, tried, bestScore, bestWidth int
	for line := range strings.Lines(text) {
		number++
		start := offset
		offset += len(line)
		if strings.TrimLeft(line, ",;\t \n") == "" {
			continue
		}
		if tried++; tried > headerWindow {
			break
		}
		window := text[start:min(len(text), start+maxHeaderBytes)]
		for _, separator := range separators {
			s := scanner{rest: window, separator: separator, brackets: opts.Brackets}
			row, err := readRow(&s, isMarkdown(window, separator))
			if err != nil || len(row.Cells) == 0 {
				continue
			}
			score := opts.Header(row.Cells)
			if score > bestScore || score == bestScore && best.line == number && s.cells > bestWidth {
				best, bestScore, bestWidth = headerPlace{start, number, separator}, score, s.cells
			}
		}
	}
	return best, bestScore > 0
}

// readTitles splits line by line, so that a stray quote in a title harms nothing.
func readTitles(text string, separator byte, opts Options) []Row {
	var titles []Row
	number := 0
	for line := range strings.Lines(text) {
		number++
		if strings.TrimLeft(line, ",;\t \n") == "" || separatorLine.MatchString(line) {
			continue
		}
		s := scanner{rest: line, line: number, separator: separator, brackets: opts.Brackets}
		row, err := s.next()
		if err != nil {
			row = newRow(number, []string{line})
		}
		if len(row.Cells) > 0 {
			titles = append(titles, row)
		}
	}
	return titles
}
