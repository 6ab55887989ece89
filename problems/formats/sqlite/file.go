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

// object is an entry of a file's schema.
type object struct {
	kind, name, statement string
	root                  int // its first page; a virtual table has none
}

// objects leaves out SQLite's own, and triggers: the rows show their work already.
func (f *file) objects() (all []object, err error) {
	const fields = 5
	f.walk(1, 0, func(_ int64, cells []string) {
		if f.damaged = len(cells) != fields; f.damaged {
			return
		}
		o := object{kind: textOf(cells[0]), name: textOf(cells[1]), statement: textOf(cells[4])}
		if o.root, _ = strconv.Atoi(cells[3]); !isInternal(o.name) && o.kind != "trigger" {
			all = append(all, o)
		}
	})
	switch {
	case f.damaged:
		return nil, errDamaged
	case all == nil:
		return nil, errors.New("the database has no tables: if a program still has it open, close that and upload the file again")
	}
	return all, nil
}

// SchemaOf gives the statements that create a database file's tables, views and indexes. Its error is for the file's owner.
func SchemaOf(database []byte) (string, error) {
	objects, err := openFile(database).objects()
	var schema strings.Builder
	for _, o := range objects {
		schema.WriteString(o.statement + ";\n")
	}
	return schema.String(), err
}

// DataOf gives the statements that insert a database file's rows. Its error is for the file's owner.
func DataOf(database []byte) (string, error) {
	f := openFile(database)
	objects, err := f.objects()
	if err != nil {
		return "", err
	}
	var data strings.Builder
	for _, o := range objects {
		if o.kind != "table" {
			continue
		}
		definitions := Definitions(o.statement)
		if len(definitions) != 1 || o.root == 0 {
			return "", fmt.Errorf("the database's table %.100q is virtual, or cannot be read: drop it from a copy of the file", o.name)
		}
		if err := f.dumpTable(&data, definitions[0], o.root); err != nil {
			return "", err
		}
	}
	if f.damaged {
		return "", errDamaged
	}
	return data.String(), nil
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
