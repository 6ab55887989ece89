package stdio

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/signatures"
)

// openWritten opens a file that the last run left, or else says what is wrong with it. In a box's output, a link does not exist.
func (b batch) openWritten(name string, most int64) (file fs.File, flaw string, err error) {
	info, err := fs.Stat(b.Output(), name)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular():
		return nil, fmt.Sprintf("The program did not write the file %s.", name), nil
	case err != nil:
		return nil, "", err
	case info.Size() > most:
		return nil, fmt.Sprintf("The file %s is larger than the limit of %d MB.", name, most>>20), nil
	}
	file, err = b.Output().Open(name)
	return file, "", err
}

// checkWritten holds a file against the expected one, by the rule for outputs.
func (b batch) checkWritten(ctx context.Context, test judge.Test, expected problems.Asset) (ruling, error) {
	file, flaw, err := b.openWritten(expected.Name, b.kind.outputLimit(expected.File))
	if file == nil {
		return ruling{forStudent: []byte(flaw)}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	actual, err := startOf(file)
	if err != nil {
		return ruling{}, err
	}
	texts := &openTexts{files: b.kind.problem.Files}
	defer texts.close()
	test.Expected = expected.File
	r, err := b.kind.compareTokens(ctx, test, io.MultiReader(bytes.NewReader(actual), file), texts)
	if r.accepted || err != nil {
		return r, err
	}
	again := texts.open(ctx, expected.File)
	if texts.err != nil {
		return ruling{}, texts.err
	}
	wanted, err := startOf(again)
	message := fmt.Sprintf("The file %s differs.", expected.Name)
	r.forStudent = fmt.Appendf(nil, "%s %s", message, r.forStudent)
	r.failure = &judge.Failure{Message: message, Expected: new(judge.Printable(wanted)), Actual: new(judge.Printable(actual))}
	return r, err
}

// writtenAnswer takes a file that the reference left for its answer.
func (b batch) writtenAnswer(ctx context.Context, name string) (signatures.Value, error) {
	file, flaw, err := b.openWritten(name, b.kind.outputLimit(nil))
	if flaw != "" {
		return nil, &judge.AuthorError{Program: judge.ReferenceRole, Output: flaw}
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return signatures.ReadText(ctx, b.kind.problem.Files, file)
}
