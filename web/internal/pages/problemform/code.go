package problemform

import (
	"bytes"
	"maps"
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

// edited undoes what a form does to a stored program: the files that were not changed get their line ends back.
// The program keeps its name in a package unless its language changes.
func edited(stored, typed problems.Program) problems.Program {
	for i, file := range typed.Code {
		isSame := func(old problems.SourceFile) bool {
			return strings.TrimSpace(old.Name) == file.Name &&
				(bytes.Equal(old.Data, file.Data) || codefiles.Editable(string(old.Data)) == string(file.Data))
		}
		if at := slices.IndexFunc(stored.Code, isSame); at >= 0 {
			typed.Code[i] = stored.Code[at]
		}
	}
	if typed.Language != stored.Language {
		return typed
	}
	if typed.Name = stored.Name; !typed.Code.Named() && !stored.Code.Named() {
		typed.Entry = stored.Entry
	}
	return typed
}

// TakeUploads puts the files that were chosen for each program into its fields. A refusal leaves that program as it was.
func (f *Form) TakeUploads(request *http.Request) error {
	var faults []fault.Detail
	f.uploaded = map[string]string{}
	for _, program := range slices.Sorted(maps.Keys(f.Starters())) {
		files := codefiles.Uploaded(request, program+uploadField)
		if len(files) == 0 {
			continue
		}
		upload, err := codefiles.ReadUpload(files, f.code(program), f.Language(program).ID, f.Get("encoding"))
		if err != nil {
			refusal := fault.From(err)
			if slices.ContainsFunc(refusal.Details, func(d fault.Detail) bool { return d.Field == "encoding" }) {
				f.encodingFor = program
			}
			faults = append(faults, fault.Detail{Field: program + sourceField, Message: refusal.Message})
			continue
		}
		if f.isWritten(program) {
			f.setAside(program, "Your code from before "+upload.What, f.program(program))
		}
		f.setProgram(program, problems.Program{Language: upload.Language, Code: upload.Code, Entry: f.Get(program + ".entry")})
		f.uploaded[program], f.Focus = upload.Message, program+uploadField
	}
	if faults != nil {
		return &fault.Error{Code: fault.Invalid, Message: faults[0].Message, Details: faults}
	}
	return nil
}
