package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// meantAsShown matches what a cell's stored number does not convey: a boolean,
// an ID padded with zeros, a date or a time.
var meantAsShown = regexp.MustCompile(`^(TRUE|FALSE|0\d+)$|\d[-/.]\d+[-/.]\d|\d-\pL{3}|\pL{3}-\d|\d:\d\d`)

// sheetReader reads a workbook's sheets within limits that they share.
type sheetReader struct {
	book        *excelize.File
	opts        Options
	rows, cells int
}

func (r *sheetReader) read(name string) (Table, error) {
	var rows []Row
	untrimmed := map[int][]string{} // by index in rows
	header, bestScore := -1, 0
	err := r.eachRow(name, func(line int, cells []string) error {
		row := newRow(line, slices.Clone(cells))
		if len(row.Cells) == 0 {
			return nil
		}
		if r.opts.KeepQuoted && header >= 0 {
			untrimmed[len(rows)] = cells
		}
		if len(rows) < headerWindow {
			if score := r.opts.Header(row.Cells); score > bestScore {
				header, bestScore = len(rows), score
			}
		} else if header < 0 {
			return ErrNoHeader
		}
		rows = append(rows, row)
		if header < 0 {
			return nil
		}
		return r.opts.checkRows(r.rows + len(rows) - header - 1)
	})
	if err != nil {
		return Table{}, err
	}
	if header < 0 {
		return Table{}, ErrNoHeader
	}
	for i := header + 1; i < len(rows); i++ {
		for column, cell := range untrimmed[i] {
			if rows[i].Cell(column) != "" {
				rows[i].Cells[column] = cell
			}
		}
	}
	r.rows += len(rows) - header - 1
	return Table{Sheet: name, Titles: rows[:header:header], Header: rows[header], Rows: rows[header+1:]}, nil
}

// eachRow streams the sheet twice in step, as stored and as shown, because
// excelize tells a cell's type only by loading the whole sheet.
func (r *sheetReader) eachRow(name string, visit func(line int, cells []string) error) error {
	stored, err := r.book.Rows(name)
	if err != nil {
		return errDamaged
	}
	defer func() { _ = stored.Close() }()
	shown, err := r.book.Rows(name)
	if err != nil {
		return errDamaged
	}
	defer func() { _ = shown.Close() }()

	for line := 1; stored.Next() && shown.Next(); line++ {
		cells, storedErr := stored.Columns(excelize.Options{RawCellValue: true})
		texts, shownErr := shown.Columns()
		if storedErr != nil || shownErr != nil {
			return errDamaged
		}
		if r.cells += max(1, len(cells)); r.cells > maxCells {
			return errTooManyCells
		}
		for i := range cells {
			cells[i] = cellText(cells[i], Row{Cells: texts}.Cell(i))
		}
		if err := visit(line, cells); err != nil {
			return err
		}
	}
	if stored.Error() != nil {
		return errDamaged
	}
	return nil
}

// cellText gives a number in full, whatever rounding or grouping the sheet
// shows, to the 15 digits that spreadsheets keep.
func cellText(stored, shown string) string {
	number, err := strconv.ParseFloat(stored, 64)
	switch {
	case err != nil || stored == shown:
		return strings.ReplaceAll(plainLines.Replace(stored), "\x00", "\ufffd")
	case meantAsShown.MatchString(shown):
		return shown
	case !strings.ContainsAny(stored, ".eE"):
		return stored
	}
	number, _ = strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64)
	return strconv.FormatFloat(number, 'f', -1, 64)
}
