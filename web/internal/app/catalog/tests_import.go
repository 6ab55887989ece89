package catalog

import (
	"context"
	"errors"

	"gavel/problems/formats/testfile"
	"gavel/problems/kinds"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// Import is a file of tests, of at most testfile.MaxBytes.
type Import struct {
	Data     []byte
	Encoding string // of a text file that is not UTF-8
	Visible  bool   // for rows that do not say
	Group    string // for all new rows
	DryRun   bool   // preview only
}

// Imported reports on a file's rows, in file order.
type Imported struct {
	Version Version
	Rows    []ImportedRow
	Added   int
}

// ImportedRow is one row's test. In a preview, a test that would be added has no ID.
type ImportedRow struct {
	Test
	Line  int
	Added bool // false if the problem or an earlier row has the input
}

// ImportTests adds all of a file's rows in one new version, or none of them.
func (s *Service) ImportTests(ctx context.Context, actor access.Actor, slug string, file Import) (Imported, error) {
	version, err := s.Extensible(ctx, actor, slug)
	if err != nil {
		return Imported{}, err
	}
	if len(file.Data) > testfile.MaxBytes {
		return Imported{}, fault.New(fault.TooLarge, "the file is larger than the limit of %d MiB", testfile.MaxBytes>>20)
	}
	rows, err := s.readFile(ctx, version, file)
	if err != nil {
		return Imported{}, err
	}
	added, err := s.addRows(ctx, actor, version, rows, placement{visible: file.Visible, group: file.Group}, file.DryRun)
	if _, ok := errors.AsType[testfile.Errors](err); ok {
		return Imported{}, refuseFile(err)
	}
	return importedOf(version, added), err
}

func importedOf(version Version, rows []ImportedRow) Imported {
	result := Imported{Version: version, Rows: rows}
	for _, row := range rows {
		if row.Added {
			result.Added++
		}
	}
	return result
}

// readFile reads one file at a time: the largest can take seconds and hundreds of megabytes.
func (s *Service) readFile(ctx context.Context, version Version, file Import) ([]testfile.Row, error) {
	if err := s.fileReader.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.fileReader.Release(1)
	if kind, ok := kinds.Of(version.Problem).(kinds.TestReader); ok {
		input, err := kind.ReadTest(file.Data, file.Encoding)
		if err != nil {
			return nil, refuseFile(err)
		}
		if input != nil {
			return []testfile.Row{{Line: 1, Input: input}}, nil
		}
	}
	rows, err := testfile.Read(version.Signature, file.Data, file.Encoding)
	if err != nil {
		return nil, refuseFile(err)
	}
	return rows, nil
}

func refuseFile(cause error) error {
	refusal := fault.Unreadable(cause)
	refusal.Message = "nothing was imported: " + refusal.Message
	lines, _ := errors.AsType[testfile.Errors](cause)
	for _, line := range lines {
		refusal.Details = append(refusal.Details, fault.Detail{Line: line.Line, Message: line.Message})
	}
	return refusal
}
