package problemform

import (
	"bytes"
	"errors"
	"maps"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"

	"gavel/problems"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/codefiles"
)

// These follow a program's name in the names of its fields.
const (
	sourceField = ".source" // all of its files, as package codefiles keeps them
	uploadField = ".upload"
	folderField = ".folder"
)

func (f *Form) code(program string) problems.Code {
	return codefiles.Read(f.Values, program+sourceField)
}

func (f *Form) setProgram(field string, program problems.Program) {
	f.Set(field+".language", program.Language)
	f.Set(field+".entry", program.Entry)
	codefiles.Set(f.Values, field+sourceField, program.Code)
}

func (f *Form) program(field string) problems.Program {
	program := problems.Program{Language: f.Get(field + ".language"), Code: f.code(field)}
	if program.Code.Named() { // the form hides the field otherwise
		program.Entry = f.Line(field + ".entry")
	}
	return program
}

// isWritten reports whether a program is more than the starter code that the form offered.
func (f *Form) isWritten(program string) bool {
	code := f.code(program)
	return code.HasContent() && (code.Named() || strings.TrimSpace(code.Source()) != strings.TrimSpace(f.Text(program+".starter")))
}

// withLineEnds undoes what a form does to stored files: those that were not changed get their line ends back.
func withLineEnds(stored, typed problems.Code) problems.Code {
	for i, file := range typed {
		isSame := func(old problems.SourceFile) bool {
			return strings.TrimSpace(old.Name) == file.Name &&
				(bytes.Equal(old.Data, file.Data) || codefiles.Editable(string(old.Data)) == string(file.Data))
		}
		if at := slices.IndexFunc(stored, isSame); at >= 0 {
			typed[i] = stored[at]
		}
	}
	return typed
}

// edited is a stored program with what was typed. It keeps its name in a package unless its language changes.
func edited(stored, typed problems.Program) problems.Program {
	typed.Code = withLineEnds(stored.Code, typed.Code)
	if typed.Language != stored.Language {
		return typed
	}
	if typed.Name = stored.Name; !typed.Code.Named() && !stored.Code.Named() {
		typed.Entry = stored.Entry
	}
	return typed
}

// Uploader is a Section with a field of its own that a file can fill.
type Uploader interface {
	UploadedField() string
	// TakeUpload leaves the field as it was if it refuses the file.
	TakeUpload(*Form, *multipart.FileHeader) error
}

// UploadFor names the file input that goes with a field.
func UploadFor(field string) string { return field + uploadField }

// TakeUploads puts the files that were chosen for each program into its fields. A refusal leaves that program as it was.
func (f *Form) TakeUploads(request *http.Request) error {
	var faults []fault.Detail
	f.uploaded = map[string]string{}
	for _, program := range slices.Concat(f.sets(), slices.Sorted(maps.Keys(f.Starters()))) {
		files := codefiles.Uploaded(request, program+uploadField)
		if len(files) == 0 {
			continue
		}
		take := f.replaceProgram
		if slices.Contains(f.sets(), program) {
			take = f.addToSet
		}
		message, err := take(program, files)
		if _, isRefusal := errors.AsType[*problems.CodeError](err); isRefusal {
			err = fault.InCode("file", err)
		}
		if err == nil {
			f.uploaded[program], f.Focus = message, program+uploadField
			continue
		}
		refusal := fault.From(err)
		if refusal.Code == fault.Internal {
			return err
		}
		if slices.ContainsFunc(refusal.Details, func(d fault.Detail) bool { return d.Field == "encoding" }) {
			f.encodingFor = program
		}
		faults = append(faults, fault.Detail{Field: program + sourceField, Message: refusal.Message})
	}
	if kind, ok := f.Kind.(Uploader); ok {
		for _, file := range codefiles.Uploaded(request, UploadFor(kind.UploadedField())) {
			if err := kind.TakeUpload(f, file); err != nil && fault.From(err).Code == fault.Internal {
				return err
			} else if err != nil {
				faults = append(faults, fault.Detail{Field: kind.UploadedField(), Message: fault.From(err).Message})
			}
		}
	}
	if faults != nil {
		return &fault.Error{Code: fault.Invalid, Message: faults[0].Message, Details: faults}
	}
	return nil
}

func (f *Form) replaceProgram(program string, files []*multipart.FileHeader) (message string, err error) {
	upload, err := codefiles.ReadUpload(files, codefiles.Editor{Code: f.code(program), Language: f.Language(program).ID, Encoding: f.Get("encoding")})
	if err != nil {
		return "", err
	}
	if f.isWritten(program) {
		f.setAside(program, "Your code from before "+upload.What, f.program(program), nil)
	}
	f.setProgram(program, problems.Program{Language: upload.Language, Code: upload.Code, Entry: f.Get(program + ".entry")})
	return upload.Message, nil
}
