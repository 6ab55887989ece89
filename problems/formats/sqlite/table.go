package sqlite

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"
)

// Null is the cell of a missing value.
const Null = "NULL"

// Table holds rows under a caption. One without columns is only a remark. A cell is a literal: NULL, 12, 1.5, 'text' or X'00'.
type Table struct {
	Caption string     `json:"caption"`
	Columns []string   `json:"columns"`
	Rows    [][]string `json:"rows"`
	// Tied says of each row whether it may change places with the one above. It may be shorter than Rows.
	Tied []bool `json:"tied"`
}

// IsTied reports whether a row ties with the one above.
func (t Table) IsTied(row int) bool { return row < len(t.Tied) && t.Tied[row] }

// Text returns what a cell holds, if that is a text.
func Text(cell string) (text string, isText bool) {
	return token{text: cell}.name(), strings.HasPrefix(cell, "'")
}

const (
	tieMark     = "-- tie"
	widestCell  = 24
	alignedRows = 200
)

// unlikeRules keeps a column's name from being read as the lines of the table.
var unlikeRules = strings.NewReplacer("|", "¦", "--", "––")

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Format writes tables as text that people can read, and Parse too. Expected answers are stored in this form.
func Format(tables ...Table) string {
	var text strings.Builder
	for i, t := range tables {
		if i > 0 {
			text.WriteByte('\n')
		}
		if t.Caption != "" {
			text.WriteString(oneLine(t.Caption) + "\n")
		}
		if len(t.Columns) > 0 {
			t.write(&text)
		}
	}
	return text.String()
}

func (t Table) write(text *strings.Builder) {
	names, rules, widths := make([]string, len(t.Columns)), make([]string, len(t.Columns)), make([]int, len(t.Columns))
	for n, name := range t.Columns {
		names[n] = cmp.Or(unlikeRules.Replace(oneLine(name)), "?")
		widths[n] = max(utf8.RuneCountInString(names[n]), len("---"))
		for _, row := range t.Rows[:min(len(t.Rows), alignedRows)] {
			widths[n] = max(widths[n], min(utf8.RuneCountInString(row[n]), widestCell))
		}
		rules[n] = strings.Repeat("-", widths[n])
	}
	line := func(cells []string, between string, isAligned, isTied bool) {
		for n, cell := range cells {
			text.WriteString(cell)
			if isLast := n == len(cells)-1; isAligned && (!isLast || isTied) {
				text.WriteString(strings.Repeat(" ", max(widths[n]-utf8.RuneCountInString(cell), 0)))
			}
			if n < len(cells)-1 {
				text.WriteString(between)
			}
		}
		if isTied {
			text.WriteString("  " + tieMark)
		}
		text.WriteByte('\n')
	}
	line(names, " | ", true, false)
	line(rules, "-+-", true, false)
	for i, row := range t.Rows {
		line(row, " | ", i < alignedRows, t.IsTied(i))
	}
}

var rulePattern = regexp.MustCompile(`^-{3,}(\+-+)*\r?$`)

// Parse reads what Format wrote, or its start. Any other line becomes a remark.
func Parse(text string) (tables []Table) {
	var caption string
	remark := func(next string) {
		if caption != "" {
			tables = append(tables, Table{Caption: caption})
		}
		caption = next
	}
	for text != "" {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		rule, rows, _ := strings.Cut(text, "\n")
		if !rulePattern.MatchString(rule) {
			remark(strings.TrimSpace(line))
			continue
		}
		t := Table{Caption: caption}
		for name := range strings.SplitSeq(line, "|") {
			t.Columns = append(t.Columns, strings.TrimSpace(name))
		}
		text, caption = t.readRows(rows), ""
		tables = append(tables, t)
	}
	remark("")
	return tables
}

// readRows returns the text from the first line that is no row.
func (t *Table) readRows(text string) string {
	for {
		row, rest := make([]string, len(t.Columns)), text
		for n := range row {
			if row[n], rest = cutCell(strings.TrimLeft(rest, " ")); row[n] == "" {
				return text
			}
			var continues bool
			if rest, continues = strings.CutPrefix(strings.TrimLeft(rest, " "), "|"); continues == (n == len(row)-1) {
				return text
			}
		}
		rest, isTied := strings.CutPrefix(rest, tieMark)
		rest, ends := strings.CutPrefix(rest, "\n")
		if !ends && rest != "" {
			return text
		}
		t.Rows, t.Tied, text = append(t.Rows, row), append(t.Tied, isTied), rest
	}
}

// cutCell gives an empty cell if the text starts with none.
func cutCell(text string) (cell, rest string) {
	if strings.HasPrefix(text, Null) {
		return Null, text[len(Null):]
	}
	rest = strings.TrimPrefix(text, "X")
	if !strings.HasPrefix(rest, "'") {
		rest = strings.TrimLeft(text, "0123456789.e+-")
	}
	for strings.HasPrefix(rest, "'") {
		var isClosed bool
		if _, rest, isClosed = strings.Cut(rest[1:], "'"); !isClosed {
			return "", text
		}
	}
	return text[:len(text)-len(rest)], rest
}
