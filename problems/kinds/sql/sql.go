// Package sql defines problems whose submissions are queries.
package sql

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"

	"gavel/problems"
	"gavel/problems/formats/charset"
	"gavel/problems/formats/sqlite"
	"gavel/problems/signatures"
)

// Kind implements kinds.Kind and kinds.TestReader.
type Kind struct{}

// Name is the kind's in the API.
func (Kind) Name() problems.Kind { return problems.SQLKind }

// Noun names such a problem in a sentence.
func (Kind) Noun() string { return "a SQL problem" }

// Marker is the kind's settings.
func (Kind) Marker(given problems.Problem) string {
	if given.SQL == nil {
		return ""
	}
	return "sql"
}

// Mark cannot make a schema up.
func (Kind) Mark(r problems.Review, given problems.Problem) problems.Problem {
	r.RefuseIf(true, "sql", "is missing: give one with a schema")
	return given
}

// Traits follow from the reference query, which gives every answer. An answer is the text of its tables.
func (Kind) Traits(problems.Problem) problems.Traits {
	return problems.Traits{TextTests: true, PrintsAnswer: true, Languages: []string{problems.SQLLanguage}}
}

// Check keeps the settings of the version before, if none are given. Only SQLite can tell whether a schema is sound,
// so that shows with the first test.
func (Kind) Check(r problems.Review, p, before problems.Problem) problems.Problem {
	settings := *cmp.Or(p.SQL, before.SQL)
	settings.Schema = problems.CleanText(settings.Schema)
	switch schema := settings.Schema; {
	case len(schema) > problems.MaxSchemaBytes:
		r.RefuseIf(true, "sql.schema", "may have at most %d KiB: move its rows to a test", problems.MaxSchemaBytes>>10)
	case !utf8.ValidString(schema) || strings.ContainsRune(schema, 0):
		r.RefuseIf(true, "sql.schema", "must be UTF-8 text without NUL")
	default:
		r.RefuseIf(sqlite.Definitions(schema) == nil, "sql.schema", "must create a table, as CREATE TABLE students (id INTEGER PRIMARY KEY, name TEXT); does")
	}
	for field, program := range map[string]*problems.Program{"validator": p.Validator, "generator": p.Generator, "checker": p.Checker} {
		r.RefuseIf(program != nil, field, "is not for a SQL problem: its schema says which data is allowed, and rows are compared with the reference's")
	}
	for i, solution := range p.Solutions {
		r.RefuseIf(solution.Language != problems.SQLLanguage, fmt.Sprintf("solutions[%d].language", i), "must be %s in a SQL problem", problems.SQLLanguage)
	}
	c := p.Comparison
	r.RefuseIf(!(c.Tolerance >= 0 && c.Tolerance <= 1), "comparison.tolerance", "must be between 0 and 1")
	r.RefuseIf(c.AnyOrder || c.AnyInnerOrder, "comparison.any_order", "is not for a SQL problem: sql.ordered says whether the order of rows counts")
	p.Comparison.Tolerance = cmp.Or(c.Tolerance, problems.DefaultTolerance)
	p.Signature, p.Limits, p.SQL = signatures.TextSignature(), r.Limits(p.Limits), &settings
	return p
}

// ReadTest takes a database file, or a script of statements, for the data of one test.
func (Kind) ReadTest(file []byte, encoding string) (input signatures.Input, err error) {
	if sqlite.IsFile(file) {
		data, err := sqlite.DataOf(file)
		return signatures.Input{data}, err
	}
	if text, err := charset.Decode(file, encoding); err == nil && sqlite.IsScript(text) {
		return signatures.Input{problems.CleanText(text)}, nil
	}
	return nil, nil
}
