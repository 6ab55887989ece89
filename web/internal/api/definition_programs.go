package api

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"gavel/judge"
	"gavel/problems"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/fault"
)

// programReader reads a definition's programs, and keeps the first refusal.
type programReader struct{ err error }

func (r *programReader) read(field string, body oapi.AuthorProgram) problems.Program {
	code, err := authorCode(field+".", body)
	if r.err == nil {
		r.err = err
	}
	return problems.Program{Name: body.Name, Language: body.Language, Code: code, Entry: body.Entry}
}

func (r *programReader) optional(field string, body oapi.AuthorProgram) *problems.Program {
	if body.Name == "" && body.Language == "" && body.Files == nil && (body.Source == nil || *body.Source == "") {
		return nil
	}
	return new(r.read(field, body))
}

func (r *programReader) list(field string, bodies []oapi.AuthorProgram) (programs []problems.Program) {
	for i, body := range bodies {
		programs = append(programs, r.read(fmt.Sprintf("%s[%d]", field, i), body))
	}
	return programs
}

func (r *programReader) solutions(bodies []oapi.Solution) (solutions []problems.Solution) {
	for i, s := range bodies {
		program := r.read(fmt.Sprintf("solutions[%d]", i), oapi.AuthorProgram{
			Name: s.Name, Language: s.Language, Source: s.Source, Files: s.Files, Checksum: s.Checksum, Entry: s.Entry,
		})
		solutions = append(solutions, problems.Solution{Program: program, Expect: s.Expect, Hint: s.Hint})
	}
	return solutions
}

// authorCode is codeOf for a program that may have been read and sent back, with both its source and its files.
// The checksum then tells which of the two was edited.
func authorCode(prefix string, body oapi.AuthorProgram) (problems.Code, error) {
	switch {
	case body.Source == nil && body.Files == nil && body.Name != "":
		return problems.OneSource(""), nil // the catalog keeps the program with that name
	case body.Source == nil || body.Files == nil:
		return codeOf(prefix, body.Source, body.Files)
	}
	source := problems.OneSource(*body.Source)
	files, err := filesOf(prefix+"files", body.Files)
	agree := checksumOf(files) == checksumOf(source)
	switch {
	case err != nil:
		return nil, err
	case agree && strings.HasPrefix(files[0].Name, "solution."): // programJSON made that name up, for a language that may have changed
		return source, nil
	case agree || *body.Source == "" || body.Checksum == checksumOf(source):
		return files, nil
	case body.Checksum == checksumOf(files):
		return source, nil
	}
	return nil, fault.Field(prefix+"files", "%ssource and %[1]sfiles differ: give one of them, not both", prefix)
}

// checksumOf leaves the names out, since a source has none.
func checksumOf(code problems.Code) string {
	hash := sha256.New()
	for _, file := range code {
		_, _ = fmt.Fprintf(hash, "%d:%s", len(file.Data), file.Data) // a hash cannot fail
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

func programJSON(program problems.Program) oapi.AuthorProgram {
	loneName := "solution." + program.Language
	if language, known := judge.FindLanguage(program.Language); known {
		loneName = language.FileName()
	}
	body := oapi.AuthorProgram{
		Name: program.Name, Language: program.Language, Files: filesJSON(program.Code, loneName), Checksum: checksumOf(program.Code), Entry: program.Entry,
	}
	if len(body.Files) == 1 {
		body.Source = body.Files[0].Content
	}
	return body
}

func optionalProgramJSON(program *problems.Program) oapi.AuthorProgram {
	if program == nil {
		return oapi.AuthorProgram{}
	}
	return programJSON(*program)
}

func solutionJSON(s problems.Solution) oapi.Solution {
	p := programJSON(s.Program)
	return oapi.Solution{Name: p.Name, Language: p.Language, Source: p.Source, Files: p.Files, Checksum: p.Checksum, Entry: s.Entry, Expect: s.Expect, Hint: s.Hint}
}
