// Package roster reads class lists as learning management systems export them and as people make them.
package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gavel/problems/formats/table"
	"gavel/web/internal/app/fault"
)

// Limits on a file.
const (
	MaxBytes = 8 << 20
	MaxRows  = 5000
)

// File is a class list.
type File struct {
	Format  string // the LMS whose export it looks like, or "table"
	Columns []Column
	Entries []Entry
	Skipped []Skip
}

// Entry is a student and the line where they stand.
type Entry struct {
	Line int
	Person
}

// Skip is a row that was passed over.
type Skip struct {
	Line   int
	Reason string
}

// Options says how to read a file.
type Options struct {
	Encoding string // of a text file that is not UTF-8
	Sheet    string // among a workbook's
	Columns  []Choice
	LeaveOut []int // lines to skip unread
}

// Read returns the students in a file, or a refusal with every bad row. The columns come with a refusal too, once
// there is a header.
func Read(data []byte, opts Options) (File, error) {
	found, err := readTable(data, opts)
	if err != nil {
		return File{}, err
	}
	// A column may hold something and have no header.
	header := found.Header
	for _, row := range found.Rows {
		header.Cells = append(header.Cells, make([]string, max(0, min(len(row.Cells), maxColumns)-len(header.Cells)))...)
	}
	layout, err := readHeader(header, opts.Columns)
	file := File{Format: layout.format, Columns: layout.columns(found.Rows)}
	if err != nil {
		return file, err
	}
	layout.header = found.Header
	r := reader{layout: layout, file: file, seen: map[Key]int{}}
	omitted := map[int]bool{}
	for _, line := range opts.LeaveOut {
		omitted[line] = true
	}
	for i, row := range found.Rows {
		if omitted[row.Line] {
			r.skip(row.Line, "left out on request")
		} else {
			r.read(row, i == len(found.Rows)-1)
		}
	}
	if len(r.faults) == 0 && len(r.file.Entries) == 0 {
		return file, fault.New(fault.Invalid, "the file has a header on line %d, but no student to import below it", found.Header.Line)
	}
	return r.file, r.faults.Err()
}

func readTable(data []byte, opts Options) (table.Table, error) {
	if len(data) > MaxBytes {
		return table.Table{}, fault.New(fault.TooLarge, "a roster may have at most %d MiB", MaxBytes>>20)
	}
	if len(data) == 0 {
		return table.Table{}, fault.New(fault.Invalid, "the file is empty")
	}
	tables, err := table.Read(data, table.Options{Header: scoreHeader, MaxRows: MaxRows, Colons: true, Encoding: opts.Encoding})
	if errors.Is(err, table.ErrNoHeader) {
		tables, err = table.Read(data, table.Options{Header: scoreUnknownHeader, MaxRows: MaxRows, Encoding: opts.Encoding})
	}
	if errors.Is(err, table.ErrNoHeader) {
		return table.Table{}, fault.New(fault.Invalid, "no header row was found: add one that names the columns, such as Name, Email, Username, Student ID")
	}
	if err != nil {
		return table.Table{}, fault.Unreadable(err)
	}
	return chooseSheet(tables, strings.TrimSpace(opts.Sheet))
}

func chooseSheet(tables []table.Table, sheet string) (table.Table, error) {
	var filled []table.Table
	var names []string
	for _, found := range tables {
		if sheet != "" && strings.EqualFold(strings.TrimSpace(found.Sheet), sheet) {
			return found, nil
		}
		if len(found.Rows) > 0 && hasKey(found.Header.Cells) {
			filled, names = append(filled, found), append(names, fmt.Sprintf("%q", found.Sheet))
		}
	}
	switch {
	case sheet != "" && tables[0].Sheet != "":
		return table.Table{}, fault.Field("sheet", "sheet %.60q is not among those with students: %s", sheet, strings.Join(names, ", "))
	case len(filled) > 1:
		return table.Table{}, fault.Field("sheet", "several sheets hold students (%s): say which sheet to read", strings.Join(names, ", "))
	}
	return append(filled, tables[0])[0], nil
}

// Faults collects what is wrong, row by row.
type Faults []fault.Detail

// Add notes a fault. Field names the option that would settle it, if one would.
func (f *Faults) Add(line int, field, format string, args ...any) {
	*f = append(*f, fault.Detail{Line: line, Field: field, Message: fmt.Sprintf(format, args...)})
}

// Err is the refusal of a file with these faults, or nil if there are none.
func (f Faults) Err() error {
	if len(f) == 0 {
		return nil
	}
	const quoted = 3
	slices.SortStableFunc(f, func(a, b fault.Detail) int { return cmp.Compare(a.Line, b.Line) })
	var first []string
	for _, bad := range f[:min(len(f), quoted)] {
		first = append(first, fmt.Sprintf("line %d: %s", bad.Line, bad.Message))
	}
	if len(f) > quoted {
		first = append(first, fmt.Sprintf("and %d more", len(f)-quoted))
	}
	return &fault.Error{Code: fault.Invalid, Message: "nothing was imported: " + strings.Join(first, "; "), Details: f}
}
