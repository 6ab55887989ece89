package statement

import (
	"fmt"
	"strconv"
	"strings"
)

// environment converts one whose \begin has been read.
func (c *converter) environment(s *scanner) string {
	written := s.argument()
	name := strings.TrimSuffix(written, "*")
	text, end := s.until(`\end`)
	if end == "" || s.argument() != written {
		c.note("The LaTeX environment %.80q is not closed where it should be.", written)
	}
	if around, known := mathsEnvironments[name]; known {
		return c.formula(around[0]+text+around[1], true)
	}
	body := &scanner{text}
	if arguments, known := frames[name]; known {
		defer func(was string) { c.float = was }(c.float)
		if kind := floats[name]; kind != "" || name == "subfigure" {
			c.float = kind
		}
		body.option()
		body.drop(arguments)
		return gap + c.convert(body.rest) + gap
	}
	switch name {
	case "Input", "Output", "Interaction":
		return heading(2, name) + c.convert(text) + gap
	case "itemize", "enumerate", "description":
		return c.list(body, name == "enumerate")
	case "quote", "quotation", "verse":
		return quoted(c.convert(text))
	case "math":
		return c.formula(text, false)
	case "tabular", "tabularx", "longtable":
		if written == "tabular*" || name == "tabularx" {
			body.drop(1)
		}
		return c.table(body)
	}
	c.note("The LaTeX environment %.80q is not known, so only its text is shown.", written)
	return gap + c.convert(text) + gap
}

func (c *converter) list(s *scanner, numbered bool) string {
	s.option()
	before, more := s.until(`\item`)
	before = c.convert(before)
	var items []string
	for more != "" {
		var text string
		label, _ := s.option()
		text, more = s.until(`\item`)
		marker := "- "
		if numbered {
			marker = fmt.Sprintf("%d. ", len(items)+1)
		}
		item := finish(c.styled(label, "strong") + " " + strings.TrimLeft(c.convert(text), " "))
		items = append(items, hang(item, marker, strings.Repeat(" ", len(marker))))
	}
	return before + block(strings.Join(items, "\n"))
}

// maxSpan bounds the columns that one cell may fill.
const maxSpan = 20

// table takes the first row as the heading, which Markdown's tables must have.
func (c *converter) table(s *scanner) string {
	defer func(was bool) { c.inTable = was }(c.inTable)
	c.inTable = true
	s.option()
	rules := alignments(s.argument())
	var rows [][]string
	width := 0
	for s.rest != "" {
		if row := c.row(s); strings.Join(row, "") != "" {
			rows, width = append(rows, row), max(width, len(row))
		}
	}
	if len(rows) == 0 {
		return ""
	}
	for len(rules) < width {
		rules = append(rules, "---")
	}
	line := func(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }
	lines := []string{line(append(rows[0], make([]string, width-len(rows[0]))...)), line(rules[:width])}
	for _, row := range rows[1:] {
		lines = append(lines, line(row))
	}
	return block(strings.Join(lines, "\n"))
}

var cellBars = strings.NewReplacer(`\|`, `\|`, "|", `\|`)

func (c *converter) row(s *scanner) (cells []string) {
	for end := "&"; end == "&"; {
		var text string
		text, end = s.until("&", `\\`, `\tabularnewline`)
		span := 1
		if _, spanned, found := strings.Cut(text, `\multicolumn`); found {
			cell := scanner{spanned}
			span, _ = strconv.Atoi(cell.argument()) // what is no number spans nothing
			cell.drop(1)
			text = cell.rest
		}
		cells = append(cells, cellBars.Replace(oneLine(c.convert(text))))
		cells = append(cells, make([]string, min(max(span, 1), maxSpan)-1)...)
	}
	if strings.HasPrefix(s.rest, "[") {
		s.option()
	}
	return cells
}

func alignments(columns string) (rules []string) {
	for s := (scanner{columns}); s.rest != ""; {
		switch s.token() {
		case "l", "p", "m", "b", "X":
			rules = append(rules, "---")
		case "c":
			rules = append(rules, ":-:")
		case "r":
			rules = append(rules, "--:")
		case "{":
			s.group()
		}
	}
	return rules
}
