package stdio

import (
	"mime/multipart"
	"net/url"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/codefiles"
)

// The fields of a new test's setup, named as in the API.
const (
	transcriptField = "transcript"
	argumentsField  = "arguments"
	filesField      = "files"
	expectedField   = "expected_files"
	ruleField       = "compare"
	uploadSuffix    = ".upload"
)

// ReadSetup moves uploaded files into the form's values, so that they outlast a preview or a refusal.
func (Kind) ReadSetup(form url.Values, uploads map[string][]*multipart.FileHeader, test *catalog.NewTest) (err error) {
	setup := &test.Setup
	if setup.Files, err = readFiles(form, uploads, filesField); err != nil {
		return err
	}
	if setup.ExpectedFiles, err = readFiles(form, uploads, expectedField); err != nil {
		return err
	}
	for i, file := range setup.ExpectedFiles {
		if len(file.Data) == 0 {
			setup.ExpectedFiles[i].Data = nil
		}
	}
	if text := form.Get(transcriptField); strings.TrimSpace(text) != "" {
		if setup.Transcript = text; form.Get("input") == "" {
			test.Input = catalog.Given{}
		}
	}
	setup.Compare = problems.OutputRule(form.Get(ruleField))
	setup.Arguments, err = splitCommandLine(form.Get(argumentsField))
	return err
}

func readFiles(form url.Values, uploads map[string][]*multipart.FileHeader, field string) (problems.Code, error) {
	files := codefiles.ReadSet(form, field)
	chosen := slices.DeleteFunc(uploads[field+uploadSuffix], func(upload *multipart.FileHeader) bool { return upload.Filename == "" })
	if len(chosen) == 0 {
		return files, nil
	}
	added, err := codefiles.ReadAddition(chosen, files)
	if err != nil {
		return nil, fault.Field(field, "%v", err)
	}
	files = slices.DeleteFunc(files, func(file problems.SourceFile) bool { return slices.Contains(added.Files.Names(), file.Name) })
	files = append(files, added.Files...)
	codefiles.Set(form, field, files)
	return files, nil
}

// fileRows ends with an empty one, for a further file.
func fileRows(form url.Values, field string) []codefiles.File {
	return append(codefiles.Files(codefiles.ReadSet(form, field)), codefiles.File{})
}

func hasSetup(form url.Values) bool {
	return form.Get(argumentsField)+form.Get(ruleField) != "" || codefiles.ReadSet(form, filesField) != nil || codefiles.ReadSet(form, expectedField) != nil
}

// splitCommandLine reads arguments as a shell would, but knows only quotes.
func splitCommandLine(line string) (args []string, err error) {
	var quote rune
	inWord := false
	for _, c := range line {
		if quote == 0 && (c == ' ' || c == '\t') {
			inWord = false
			continue
		}
		if !inWord {
			args, inWord = append(args, ""), true
		}
		switch {
		case c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		default:
			args[len(args)-1] += string(c)
		}
	}
	if quote != 0 {
		return nil, fault.Field(argumentsField, "arguments has a %c that is never closed", quote)
	}
	return args, nil
}
