package api

import (
	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// codeOf reads a program from the fields source and files, of which exactly one must be given. An absent source is nil.
// The prefix leads to them in the body, such as "solutions[0].". Names and sizes are for Code.Check, in the use case.
func codeOf(prefix string, source *string, files []oapi.File) (problems.Code, error) {
	switch {
	case source != nil && files != nil:
		return nil, fault.Field(prefix+"files", "give %ssource or %[1]sfiles, not both", prefix)
	case source != nil:
		return problems.OneSource(*source), nil
	case files == nil:
		return nil, fault.Field(prefix+"source", "the code is missing: give %ssource or %[1]sfiles", prefix)
	}
	return filesOf(prefix+"files", files)
}

// sentCode is codeOf for a submission or a run, which may also have source_base64. It returns the encoding that the
// code is still in: text was decoded with the body.
func sentCode(text *string, exact []byte, files []oapi.File, encoding string) (problems.Code, string, error) {
	switch {
	case text != nil && exact != nil:
		return nil, "", fault.Field("source", "give source or source_base64, not both")
	case text != nil:
		encoding = ""
	case exact != nil:
		text = new(string(exact))
	}
	code, err := codeOf("", text, files)
	return code, encoding, err
}

// filesOf reads a list of files from the named field.
func filesOf(field string, files []oapi.File) (code problems.Code, err error) {
	if len(files) == 0 {
		return nil, fault.Field(field, "%s is an empty list: give at least one file", field)
	}
	for i, file := range files {
		read, err := fileOf(field, i, file)
		if err != nil {
			return nil, err
		}
		code = append(code, read)
	}
	return code, nil
}

// fileOf reads the file at an index in the named field.
func fileOf(field string, index int, file oapi.File) (none problems.SourceFile, err error) {
	switch {
	case file.Path == "":
		return none, fault.Field(field, "%s[%d] has an empty path: give each file a name, such as main.py", field, index)
	case (file.Content == nil) == (file.ContentBase64 == nil):
		return none, fault.Field(field, "the file %s must have either content or content_base64", problems.QuoteName(file.Path))
	case file.Content != nil:
		file.ContentBase64 = []byte(*file.Content)
	}
	return problems.SourceFile{Name: file.Path, Data: file.ContentBase64}, nil
}

// filesJSON lists files. One that has no name gets loneName.
func filesJSON(code problems.Code, loneName string) []oapi.File {
	return paging.Map(code.WithName(loneName), sourceFileJSON)
}

func sourceFileJSON(file problems.SourceFile) oapi.File {
	if !file.IsText() {
		return oapi.File{Path: file.Name, ContentBase64: file.Data}
	}
	return oapi.File{Path: file.Name, Content: new(string(file.Data))}
}
