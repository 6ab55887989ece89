package sqlite_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"gavel/problems/formats/sqlite"
)

func TestTablesReadBackAsTheyWereWritten(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	cells := []string{"NULL", "-7", "1.5e-07", "9e999", "''", "'NULL'", "'a | b'", "'it''s'", "'\n---\n\n'", "'x  -- tie'", "X''", "X'0A'", "'é'"}
	for range 500 {
		var tables []sqlite.Table
		for n := range 1 + r.IntN(3) {
			table := sqlite.Table{Caption: strings.Repeat(fmt.Sprint("Table ", n), r.IntN(2))}
			for range 1 + r.IntN(3) {
				table.Columns = append(table.Columns, []string{"a", "NULL", "1", "count(*)", "'", "-"}[r.IntN(6)])
			}
			for range r.IntN(4) {
				row := make([]string, len(table.Columns))
				for i := range row {
					row[i] = cells[r.IntN(len(cells))]
				}
				table.Rows, table.Tied = append(table.Rows, row), append(table.Tied, r.IntN(2) == 0)
			}
			tables = append(tables, table)
		}
		if got := sqlite.Parse(sqlite.Format(tables...)); !reflect.DeepEqual(got, tables) {
			t.Fatalf("%s\nreads as %+v", sqlite.Format(tables...), got)
		}
	}
}

func TestPlainDataIsReadAsTables(t *testing.T) {
	const schema = `CREATE TABLE IF NOT EXISTS "a b" ( -- the first; of one
		id integer, n DECIMAL(5, 2) NOT NULL DEFAULT -1, s TEXT REFERENCES x ON DELETE SET DEFAULT, CONSTRAINT k PRIMARY KEY (id));
		INSERT INTO "a b" VALUES (7, 0.5, 'x;y');`
	tables, ok := sqlite.Contents(schema, "BEGIN; insert into [A B] (s) values ('it''s'), (\"q\"); COMMIT")
	const want = "a b\nid  | n   | s\n----+-----+--------\n7   | 0.5 | 'x;y'\n8   | -1  | 'it''s'\n9   | -1  | 'q'\n"
	if got := sqlite.Format(tables...); !ok || got != want {
		t.Errorf("got\n%s", got)
	}
	if column := sqlite.Definitions(schema)[0].Columns[1]; column.Type != "DECIMAL(5, 2)" || column.Constraints != "NOT NULL DEFAULT -1" {
		t.Errorf("got %+v", column)
	}
	for _, data := range []string{
		`INSERT INTO "a b" (n) VALUES (1 + 1)`, `INSERT INTO "a b" SELECT * FROM "a b"`, `DELETE FROM "a b"`, `INSERT INTO "a b" (n) VALUES (1) ON CONFLICT DO NOTHING`,
		`INSERT INTO "a b" (n) VALUES (e1)`, "CREATE TRIGGER g AFTER INSERT ON x BEGIN SELECT 1; END", `INSERT INTO "a b" VALUES`, "INSERT INTO", "(",
	} {
		if _, ok := sqlite.Contents(schema, data); ok {
			t.Errorf("%s was read without running it", data)
		}
	}
}

func TestASurveyTellsQueriesFromChanges(t *testing.T) {
	for script, want := range map[string]sqlite.Script{
		"-- DELETE\nSELECT 'update; ORDER';;":                                                     {Statements: 1, Queries: true},
		"WITH x(a) AS (SELECT 1 ORDER BY 1) DELETE FROM t":                                        {Statements: 1, Writes: true, Sorts: true},
		"CREATE TRIGGER g AFTER INSERT ON t BEGIN SELECT date('now'); SELECT 2; END; DROP VIEW v": {Statements: 2, ReadsClock: true},
	} {
		if got := sqlite.Survey(script); got != want {
			t.Errorf("%s: %+v", script, got)
		}
	}
}
