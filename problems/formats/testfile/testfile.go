// Package testfile reads many test cases from a file or a paste: a table, JSON
// or LeetCode-style text, recognised by content alone.
package testfile

import (
	"errors"
	"fmt"
	"strings"

	"gavel/problems/formats/table"
	"gavel/problems/signatures"
)

const (
	// MaxBytes is the size of the largest file that Read accepts.
	MaxBytes = 16 << 20
	// MaxRows is the most tests that one file may hold.
	MaxRows = 50_000
)

var (
	errNoTests      = errors.New("the file holds no tests")
	errNoStdioTable = errors.New("tests that are read from standard input must be JSON, or a table with the columns input and expected")
	errTooManyRows  = fmt.Errorf("the file has more than %d rows; split it into smaller files", MaxRows)
)

// Row is one test as the file states it.
type Row struct {
	// Line is the line of the file, or row of the sheet, where the test starts.
	Line int
	// Sheet is set only if the tests come from several sheets of a workbook.
	Sheet string
	// Input is within the signature's constraints.
	Input signatures.Input
	// Expected is the stated answer, if HasExpected.
	Expected    signatures.Value
	HasExpected bool
	// Visible is nil if the file does not say.
	Visible *bool
}

// Read returns all the tests in data, in order, or none. Its error is Errors if
// particular lines are at fault, and is written for the file's author either way.
// The encoding is that of charset.Decode.
func Read(sig signatures.Signature, data []byte, encoding string) ([]Row, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the file is larger than %d MiB; split it into smaller files", MaxBytes>>20)
	}
	r := &reader{sig: sig, encoding: encoding, names: newVocabulary(sig)}
	switch err := r.read(data); {
	case err != nil:
		return nil, err
	case len(r.rows) > MaxRows:
		return nil, errTooManyRows
	case len(r.errs) > 0:
		return nil, r.errs
	case len(r.rows) == 0:
		return nil, errNoTests
	}
	return r.rows, nil
}

// read chooses the format.
func (r *reader) read(data []byte) error {
	if table.IsWorkbook(data) {
		tables, err := r.findTables(data)
		if errors.Is(err, table.ErrNoHeader) {
			return fmt.Errorf("no sheet has a header row; start with one that names the columns: %s", r.names.header())
		}
		r.readTables(tables)
		return err
	}
	text, err := table.Text(data, r.encoding)
	if err != nil {
		return err
	}
	if strings.TrimSpace(text) == "" {
		return errNoTests
	}
	if start, found := r.findJSON(text); found {
		r.readJSON(text, start)
		return nil
	}
	labelled := hasInputLabel(text) && !r.sig.TakesText()
	tables, err := r.findTables(data)
	if errors.Is(err, table.ErrNoHeader) && r.sig.TakesText() {
		return errNoStdioTable // nothing in free text could tell where one input ends
	}
	// Among examples, a lone "Input" or a sentence with commas is no header.
	if errors.Is(err, table.ErrNoHeader) || labelled && (err != nil || !r.isPlainlyHeader(tables[0].Header)) {
		return r.readText(text, labelled)
	}
	r.readTables(tables)
	return err
}
