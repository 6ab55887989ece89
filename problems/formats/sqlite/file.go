package sqlite

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// IsFile reports whether data starts as a database file does.
func IsFile(data []byte) bool { return bytes.HasPrefix(data, []byte("SQLite format 3\x00")) }

// maxDumpBytes bounds the statements that hold a file's rows.
const maxDumpBytes = 64 << 20

// Dump turns a database file into the statements that create its tables, and those that fill them. It leaves triggers
// out, since the rows show their work already. Its error is for the file's owner.
func Dump(database []byte) (schema, data string, err error) {
	f, err := openFile(database)
	if err != nil {
		return "", "", err
	}
	var objects [][]string // each with its type, name, table, root page and statement
	f.walk(1, 0, func(_ int64, cells []string) { objects = append(objects, cells) })
	var rows strings.Builder
	for _, object := range objects {
		if len(object) != 5 {
			return "", "", errDamaged
		}
		kind, name, statement := textOf(object[0]), textOf(object[1]), strings.ReplaceAll(textOf(object[4]), "\r\n", "\n")
		if isInternal(name) || kind == "trigger" {
			continue
		}
		if schema += statement + ";\n"; kind != "table" {
			continue
		}
		root, _ := strconv.Atoi(object[3]) // a virtual table has none
		definitions := Definitions(statement)
		if len(definitions) != 1 || root == 0 {
			return "", "", fmt.Errorf("the database's table %.100q is virtual, or cannot be read: drop it from a copy of the file", name)
		}
		if err := f.dumpTable(&rows, definitions[0], root); err != nil {
			return "", "", err
		}
	}
	switch {
	case f.damaged:
		return "", "", errDamaged
	case schema == "":
		return "", "", errors.New("the database has no tables: if a program still has it open, close that and upload the file again")
	}
	return schema, rows.String(), nil
}

// textOf reads a text back from its literal.
func textOf(literal string) string {
	if digits, isCast := strings.CutPrefix(literal, "CAST(X'"); isCast {
		text, _ := hex.DecodeString(strings.TrimSuffix(digits, "' AS TEXT)")) // literal wrote it
		return string(text)
	}
	text, _ := Text(literal)
	return text
}

func (f *file) dumpTable(text *strings.Builder, d Definition, root int) error {
	const rowsInStatement = 200
	stored, count := d.stored(), 0
	var open []int
	f.walk(root, 0, func(rowID int64, cells []string) {
		if text.Len() > maxDumpBytes {
			return
		}
		// A row that is older than a column lacks it, and gets its default from the statement.
		var columns []int
		var values []string
		for i, n := range stored[:min(len(stored), len(cells))] {
			if n == d.rowID() {
				cells[i] = strconv.FormatInt(rowID, 10)
			}
			if !d.Columns[n].isGenerated {
				columns, values = append(columns, n), append(values, cells[i])
			}
		}
		switch {
		case count == 0:
			text.WriteString(d.insertOf(columns))
		case count%rowsInStatement == 0 || !slices.Equal(columns, open):
			text.WriteString(";\n" + d.insertOf(columns))
		default:
			text.WriteByte(',')
		}
		text.WriteString("\n  (" + strings.Join(values, ", ") + ")")
		open, count = columns, count+1
	})
	if count > 0 {
		text.WriteString(";\n")
	}
	if text.Len() > maxDumpBytes {
		return fmt.Errorf("the database's rows take more than %d MiB as statements: upload a smaller one", maxDumpBytes>>20)
	}
	return nil
}

// stored lists the columns in the order of a record. A table without row IDs has its key first.
func (d Definition) stored() (positions []int) {
	if d.withoutRowID {
		positions = slices.Clone(d.key)
	}
	for n, c := range d.Columns {
		if c.isSaved && !slices.Contains(positions, n) {
			positions = append(positions, n)
		}
	}
	return positions
}

func (d Definition) insertOf(columns []int) string {
	quoted := func(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }
	names := make([]string, len(columns))
	for i, n := range columns {
		names[i] = quoted(d.Columns[n].Name)
	}
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES", quoted(d.Name), strings.Join(names, ", "))
}
