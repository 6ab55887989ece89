package sql

import (
	"io"
	"mime/multipart"

	"gavel/judge"
	"gavel/problems"
	"gavel/problems/formats/charset"
	"gavel/problems/formats/sqlite"
	"gavel/problems/signatures"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/pages/problemform"
)

const (
	schemaField    = "sql.schema"
	orderedField   = "sql.ordered"
	toleranceField = "comparison.tolerance"
)

// Blank lets rows come in any order.
func (Kind) Blank() problems.Problem {
	return problems.Problem{Signature: signatures.TextSignature(), SQL: &problems.SQL{}}
}

// Fill writes the schema and the way to compare rows.
func (Kind) Fill(f *problemform.Form, problem problems.Problem) {
	f.Set(schemaField, problem.SQL.Schema)
	if f.Set(toleranceField, ""); problem.Comparison.Tolerance != 0 {
		f.Set(toleranceField, string(signatures.Encode(problem.Comparison.Tolerance)))
	}
	if problem.SQL.Ordered {
		f.Set(orderedField, "true")
	}
}

// Read leaves a blank tolerance to its default.
func (Kind) Read(r *problemform.Reader, problem *problems.Problem) {
	problem.Signature, problem.SQL = signatures.TextSignature(), &problems.SQL{Schema: r.Text(schemaField), Ordered: r.Has(orderedField)}
	problem.Comparison.Tolerance, _ = r.Number(toleranceField).Float64() // Number has refused all but a blank
}

// UploadedField is the one that a file can fill.
func (Kind) UploadedField() string { return schemaField }

// TakeUpload fills the schema from a database file or a script.
func (Kind) TakeUpload(f *problemform.Form, upload *multipart.FileHeader) error {
	if f.Line(schemaField) != "" {
		return fault.New(fault.Invalid, "the schema has text already: to take it from a file, empty this box")
	}
	file, err := upload.Open()
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	data, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	var schema string
	if sqlite.IsFile(data) {
		schema, err = sqlite.SchemaOf(data)
	} else if schema, err = charset.Decode(data, ""); err != nil || !sqlite.IsScript(schema) || len(schema) > problems.MaxSchemaBytes {
		return fault.New(fault.Invalid, "the file must be a SQLite database, or up to %d KiB of statements in UTF-8", problems.MaxSchemaBytes>>10)
	}
	if err != nil {
		return fault.New(fault.Invalid, "%v", err)
	}
	f.Set(schemaField, problems.CleanText(schema))
	return nil
}

// Offers only SQL.
func (Kind) Offers(language judge.Language) bool { return language.ID == problems.SQLLanguage }

// Starters has only the solutions, since the kind has no other programs.
func (Kind) Starters(problems.Problem) map[string]signatures.Signature {
	return map[string]signatures.Signature{problemform.Solutions: signatures.TextSignature()}
}

// FieldWords names the kind's fields.
func (Kind) FieldWords() []string {
	return []string{schemaField, "schema", toleranceField, "tolerance"}
}
