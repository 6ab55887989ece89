package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gavel/cmd/internal/report"
	"gavel/judge"
	"gavel/problems/formats/charset"
)

// sourceFlags name a program, for check and submit.
type sourceFlags struct {
	File     string `arg:"" help:"The source file. With -, standard input is read."`
	Language string `short:"l" placeholder:"ID" help:"The language, where the file's ending does not tell it."`
	Encoding string `placeholder:"NAME" help:"What the file was saved in, such as windows-1252, unless it is UTF-8 or has a byte-order mark."`
}

func (f sourceFlags) read() (judge.Language, []byte, error) {
	language, err := f.language()
	if err != nil {
		return language, nil, err
	}
	file := os.Stdin
	if f.File != "-" {
		if file, err = os.Open(f.File); err != nil {
			return language, nil, err
		}
		defer file.Close()
	}
	source, err := io.ReadAll(io.LimitReader(file, judge.MaxSourceBytes+1))
	if err != nil {
		return language, nil, err
	}
	source, err = language.ReadSource(source, f.Encoding)
	if _, ok := errors.AsType[*charset.Error](err); ok {
		return language, nil, fmt.Errorf("%s: %w. The flag is --encoding", f.File, err)
	}
	if err != nil {
		return language, nil, fmt.Errorf("%s: %w", f.File, err)
	}
	return language, source, nil
}

func (f sourceFlags) language() (judge.Language, error) {
	ending, named := filepath.Ext(f.File), strings.ToLower(strings.TrimSpace(f.Language))
	var known []string
	for _, language := range judge.Languages() {
		if language.ID == named || named == "" && slices.Contains(language.Extensions, strings.ToLower(ending)) {
			return language, nil
		}
		known = append(known, fmt.Sprintf("%s (%s)", language.ID, language.Extensions[0]))
	}
	if named != "" {
		return judge.Language{}, fmt.Errorf("the language %q is unknown: choose from %s", f.Language, strings.Join(known, ", "))
	}
	return judge.Language{}, fmt.Errorf("the name %q does not tell the language: give --language, one of %s", f.File, strings.Join(known, ", "))
}

var errInterrupted = errors.New("interrupted")

// conclude prints a result, and fails unless it is accepted.
func conclude(result report.Result) error {
	if _, err := fmt.Print(result); err != nil || result.Verdict == judge.Accepted {
		return err
	}
	return errors.New("not accepted")
}
