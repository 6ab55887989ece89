// Package table reads tables as people save or paste them: CSV with any usual
// separator, Markdown tables and xlsx workbooks, recognised by content alone.
package table

import (
	"errors"
	"fmt"
	"slices"
)

const (
	// headerWindow is how many non-blank rows are searched for the header.
	headerWindow = 50
	// maxCells bounds memory: an empty cell costs the file a byte or less.
	maxCells = 4_000_000
)

// ErrNoHeader reports that Options.Header recognised no row.
var ErrNoHeader = errors.New("no header row was found")

// Options says what the caller is looking for.
type Options struct {
	// Header scores a row as the header, 0 meaning that it is not one; a count
	// of known column names serves well. Among the first 50 non-blank rows and
	// all separators the highest score wins, and of equals the earliest.
	Header func(cells []string) int
	// MaxRows limits the rows below the headers. Zero sets no limit.
	MaxRows int
	// Brackets keeps an unquoted [1,5,2] or {1,5,2} in one cell.
	Brackets bool
	// KeepQuoted leaves the white space inside a quoted cell of delimited text, and in a sheet's cells below the header.
	// It is otherwise trimmed.
	KeepQuoted bool
	// Colons lets a colon be the separator too, as Moodle's exports may have it.
	Colons bool
	// Encoding names that of a text file which is not UTF-8 and has no byte-order mark.
	Encoding string
}

// Row is a row that is not blank.
type Row struct {
	// Line is the line of the file, or row of the sheet, where it starts, from 1.
	Line int
	// Cells are trimmed of spaces, but see Options.KeepQuoted, and the last is never empty.
	Cells []string
}

// Cell returns the cell in a column, counted from 0, or "" past the row's end.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Table is a header and the rows around it.
type Table struct {
	Sheet  string // the sheet's name; empty in a text file
	Titles []Row  // the rows above the header
	Header Row
	Rows   []Row
}

// Read returns the one table of a text file, or a table for each visible sheet
// of a workbook that has a header. Its errors are written for the file's author.
func Read(data []byte, opts Options) ([]Table, error) {
	if IsWorkbook(data) {
		return readWorkbook(data, opts)
	}
	text, err := Text(data, opts.Encoding)
	if err != nil {
		return nil, err
	}
	found, err := readDelimited(text, opts)
	if err != nil {
		return nil, err
	}
	return []Table{found}, nil
}

// newRow trims the cells in place. A blank row comes back with none.
func newRow(line int, cells []string) Row {
	for i, cell := range cells {
		cells[i] = trim(cell)
	}
	return rowOf(line, cells)
}

// rowOf drops the empty cells at the end.
func rowOf(line int, cells []string) Row {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return Row{Line: line, Cells: slices.Clip(cells)}
}

func (o Options) checkRows(count int) error {
	if o.MaxRows > 0 && count > o.MaxRows {
		return fmt.Errorf("the file has more than %d rows; split it into smaller files", o.MaxRows)
	}
	return nil
}

var errTooManyCells = fmt.Errorf("the file has more than %d cells; remove unused columns or split it", maxCells)
