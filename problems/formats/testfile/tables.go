package testfile

import (
	"fmt"
	"regexp"
	"strconv"

	"gavel/problems/formats/table"
)

// commentCell leaves out "#1", which numbers a row, and a sheet's "#N/A" and "#REF!".
var commentCell = regexp.MustCompile(`^(//|#($|[\s#]|\pL\p{Ll}))`)

func (r *reader) findTables(data []byte) ([]table.Table, error) {
	return table.Read(data, table.Options{
		Header: r.headerScore, MaxRows: MaxRows, Brackets: !r.sig.TakesText(), KeepQuoted: r.sig.TakesText(), Encoding: r.encoding,
	})
}

func (r *reader) readTables(tables []table.Table) {
	for _, t := range tables {
		if len(tables) > 1 {
			r.sheet = t.Sheet
		}
		r.readTable(t)
	}
}

func (r *reader) isPlainlyHeader(row table.Row) bool {
	_, err := r.names.resolve("column", row.Cells)
	return err == nil && len(row.Cells) > 1
}

// headerScore also accepts a header that is partly wrong, so that the error can
// name the column. "Results" alone on a line, though, is a title.
func (r *reader) headerScore(cells []string) int {
	score, filled := 0, 0
	for _, cell := range cells {
		if cell != "" {
			filled++
		}
		switch r.names.lookup(cell).role {
		case parameter, input:
			score += 2
		case expected, visible, hidden:
			score++
		default:
		}
	}
	if score == 1 && filled == 1 {
		return 0
	}
	return score
}

func (r *reader) readTable(t table.Table) {
	columns, err := r.names.resolve("column", t.Header.Cells)
	if err != nil {
		r.fail(t.Header.Line, "%v", err)
		return
	}
	for _, title := range t.Titles {
		if row, _ := r.tableRow(columns, title, 0); row.Line != 0 {
			r.fail(title.Line, "this test stands above the header on line %d; move it below, or delete it if it is a title", t.Header.Line)
		}
	}
	for index, cells := range t.Rows {
		if r.full() {
			return
		}
		row, err := r.tableRow(columns, cells, index)
		isComment := commentCell.MatchString(cells.Cells[0]) && (columns[0].role != remark || len(cells.Cells) == 1)
		// Any text is standard input, a maze of # too. Only the header is surely none.
		if err != nil && isComment || (err != nil || r.sig.TakesText()) && r.repeatsHeader(columns, cells) {
			continue
		}
		row.Line = cells.Line
		r.add(row, err)
	}
}

// repeatsHeader finds the header of a second file that was appended to the first.
func (r *reader) repeatsHeader(columns []field, row table.Row) bool {
	for i, cell := range row.Cells {
		if i >= len(columns) || r.names.lookup(cell) != columns[i] || columns[i].role == unknown && cell != "" {
			return false
		}
	}
	return len(row.Cells) == len(columns)
}

// tableRow reads a table's index-th row. Line is set once the input is valid.
func (r *reader) tableRow(columns []field, cells table.Row, index int) (row Row, err error) {
	if err := checkUnnamed(columns, cells, index); err != nil {
		return row, err
	}
	values := make(map[string]string, len(r.names.params))
	for i, column := range columns {
		switch column.role {
		case parameter:
			values[column.param] = cells.Cell(i)
		case input:
			row.Input, err = r.sig.ParseInput(cells.Cell(i))
		default:
		}
	}
	if len(values) > 0 {
		row.Input, err = r.sig.ParseFields(values)
	}
	if err != nil {
		return row, err
	}
	row.Line = cells.Line
	for i, column := range columns {
		if err := r.state(&row, column.role, cells.Cell(i)); err != nil {
			return row, err
		}
	}
	return row, nil
}

// checkUnnamed refuses a value under no heading, other than the row numbers that
// pandas and R write first.
func checkUnnamed(columns []field, row table.Row, index int) error {
	for i, cell := range row.Cells {
		if cell == "" || i < len(columns) && columns[i].role != unknown {
			continue
		}
		if i == 0 && (cell == strconv.Itoa(index) || cell == strconv.Itoa(index+1)) {
			continue
		}
		return fmt.Errorf("%s stands in column %d, which has no heading; name the column, or put quotes "+
			"around a value that holds the separator", quote(cell), i+1)
	}
	return nil
}
