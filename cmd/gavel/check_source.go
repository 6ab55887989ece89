package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gavel/cmd/internal/report"
	"gavel/judge"
	"gavel/problems"
	"gavel/problems/formats/charset"
	"gavel/problems/formats/project"
)

// sourceFlags name a program, for check and submit.
type sourceFlags struct {
	Paths    []string `arg:"" name:"path" help:"A source file, several files, a folder or a zip. With -, standard input is read."`
	Language string   `short:"l" placeholder:"ID" help:"The language, where the files' endings do not tell it."`
	Encoding string   `placeholder:"NAME" help:"What the files were saved in, such as windows-1252, unless they are UTF-8 or have a byte-order mark."`

	// hasSuite says that test files find the code by its names. Provided names those that the problem has itself.
	hasSuite bool
	provided []string
}

// forSuite has the files read for a problem that test files grade, and in its language.
func (f *sourceFlags) forSuite(languages, provided, written []string) {
	f.hasSuite, f.Language = true, cmp.Or(f.Language, strings.Join(languages, ""))
	f.provided = slices.DeleteFunc(provided, func(name string) bool { return slices.Contains(written, name) }) // as with doctests
}

func (f sourceFlags) read() (language judge.Language, code problems.Code, err error) {
	code, names, err := f.load()
	if err == nil {
		language, err = f.language(names)
	}
	if err == nil {
		code, err = f.decode(language, code)
	}
	return language, code, err
}

// load returns the files as they are, and the names that tell their language. One source file is sent without its name,
// unless test files need it.
func (f sourceFlags) load() (code problems.Code, names []string, err error) {
	first := f.Paths[0]
	info, _ := os.Stat(first) // opening it reports the error
	var read project.Project
	switch isFolder := info != nil && info.IsDir(); {
	case len(f.Paths) > 1:
		read, err = f.readSeveral(f.Paths)
	case isFolder:
		read, err = project.Reader{Provided: f.provided}.ReadFolder(os.DirFS(first), ".")
	case project.IsZip(first):
		read, err = f.readZip(first)
	default:
		source, err := readSource(first)
		if code = problems.OneSource(source); f.hasSuite && first != "-" {
			code = code.WithName(filepath.Base(first))
		}
		return code, f.Paths, err
	}
	if err != nil {
		return nil, nil, f.refusal(err)
	}
	if len(read.Skipped) > 0 {
		fmt.Fprintln(os.Stderr, "Left out:", report.Safe(strings.Join(read.Skipped, ", ")))
	}
	return read.Code, read.Code.Names(), nil
}

func readSource(name string) (source []byte, err error) {
	file := os.Stdin
	if name != "-" {
		if file, err = os.Open(name); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	return io.ReadAll(io.LimitReader(file, problems.MaxFileBytes+1))
}

func (f sourceFlags) readZip(name string) (project.Project, error) {
	file, err := os.Open(name)
	if err != nil {
		return project.Project{}, err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return project.Project{}, err
	}
	return project.Reader{Provided: f.provided}.ReadZip(file, size)
}

// readSeveral names files by their paths from the innermost folder that holds them all.
func (f sourceFlags) readSeveral(given []string) (project.Project, error) {
	paths, root := make([]string, len(given)), ""
	for i, name := range given {
		if name == "-" || project.IsZip(name) {
			return project.Project{}, fmt.Errorf("give %s by itself, without other files", name)
		}
		_, statErr := os.Stat(name)
		absolute, absErr := filepath.Abs(name)
		if err := cmp.Or(statErr, absErr); err != nil {
			return project.Project{}, err
		}
		paths[i], root = absolute, cmp.Or(root, filepath.Dir(absolute))
		for root != filepath.Dir(root) && !strings.HasPrefix(absolute, root+string(filepath.Separator)) {
			root = filepath.Dir(root)
		}
	}
	for i := range paths {
		paths[i] = strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(paths[i], root)), "/")
	}
	return project.Reader{Provided: f.provided}.ReadFolder(os.DirFS(root), paths...)
}

func (f sourceFlags) decode(language judge.Language, code problems.Code) (problems.Code, error) {
	code, err := language.ReadCode(code, f.Encoding)
	if err != nil {
		return nil, f.refusal(err)
	}
	return code, nil
}

func (f sourceFlags) refusal(err error) error {
	if _, ok := errors.AsType[*charset.Error](err); ok {
		err = fmt.Errorf("%w. The flag is --encoding", err)
	}
	if len(f.Paths) == 1 {
		err = fmt.Errorf("%s: %w", f.Paths[0], err)
	}
	return err
}

func (f sourceFlags) language(names []string) (judge.Language, error) {
	language, ok := judge.LanguageOfFiles(names...)
	fault := fmt.Sprintf("the name %q does not tell the language: give --language, one of", names[0])
	if f.Language != "" {
		language, ok = judge.FindLanguage(strings.ToLower(strings.TrimSpace(f.Language)))
		fault = fmt.Sprintf("the language %q is unknown: choose from", f.Language)
	} else if len(names) > 1 {
		fault = "the files' endings do not tell one language: give --language, one of"
	}
	if ok {
		return language, nil
	}
	var known []string
	for _, language := range judge.Languages() {
		known = append(known, fmt.Sprintf("%s (%s)", language.ID, language.Extensions[0]))
	}
	return language, fmt.Errorf("%s %s", fault, strings.Join(known, ", "))
}

var errInterrupted = errors.New("interrupted")

// conclude prints a result, and fails unless it is accepted.
func conclude(result report.Result) error {
	if _, err := fmt.Print(result); err != nil || result.Verdict == judge.Accepted {
		return err
	}
	return errors.New("not accepted")
}
