package sqlite_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gavel/problems/formats/sqlite"
	"gavel/problems/formats/sqlite/sqlitetest"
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

// Small pages give deep trees and long chains of overflow.
const awkward = `PRAGMA page_size = 512;
CREATE TABLE plain (id INTEGER PRIMARY KEY AUTOINCREMENT, v, twice AS (id * 2), kept AS (id + 1) STORED, "it""s" REAL);
CREATE TABLE keyed (a TEXT, b INT, c, PRIMARY KEY (c, a)) WITHOUT ROWID;
CREATE INDEX by_b ON keyed (b);
INSERT INTO plain (id, v) VALUES (-5, NULL), (1, 0), (2, 1), (3, -129), (4, 8388608), (5, -140737488355328), (6, 9223372036854775807), (7, 0.1), (8, 3.0),
  (9, -9e999), (10, 'é''😀'), (11, x'00ff'), (12, hex(zeroblob(3000))), (4611686018427387904, '');
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 900) INSERT INTO keyed SELECT 'k' || hex(zeroblob(i % 90)), i, i * 7 % 901 FROM n;
INSERT INTO plain (id, v, "it""s") SELECT 100 + b, a, b FROM keyed;
DELETE FROM plain WHERE id % 3 = 0 AND id > 100;
ALTER TABLE plain ADD COLUMN late DEFAULT 'old';
INSERT INTO plain (id, late) VALUES (50, 'new');`

func TestADatabaseFileGivesItsSchemaAndRows(t *testing.T) {
	for _, script := range []string{awkward + "INSERT INTO plain (id, v) VALUES (51, char(13, 10, 0, 65));", "PRAGMA encoding = 'UTF-16be';" + awkward} {
		path, file := sqlitetest.File(t, script)
		schema, schemaErr := sqlite.SchemaOf(file)
		data, err := sqlite.DataOf(file)
		if schemaErr != nil || err != nil || !sqlite.IsFile(file) {
			t.Fatal(schemaErr, err)
		}
		// SQLite compares what the statements rebuild with the original, and fails the CHECK if a row differs.
		encoding, _, _ := strings.Cut(script, "PRAGMA page_size")
		checks := []string{fmt.Sprintf("ATTACH '%s' AS original", path), "CREATE TABLE differences (n CHECK (n = 0))"}
		for _, rows := range []string{"SELECT *, typeof(v) FROM %s.plain", "SELECT * FROM %s.keyed"} {
			own, original := fmt.Sprintf(rows, "main"), fmt.Sprintf(rows, "original")
			checks = append(checks, fmt.Sprintf("INSERT INTO differences SELECT count(*) FROM (%s EXCEPT %s) UNION SELECT count(*) FROM (%[2]s EXCEPT %[1]s)", own, original))
		}
		sqlitetest.File(t, encoding+schema+data+strings.Join(checks, ";"))
	}
}

func TestADamagedFileIsRefusedOrReadButNeverCrashes(t *testing.T) {
	_, file := sqlitetest.File(t, strings.Replace(awkward, "900", "60", 1))
	for _, size := range []int{16, 99, 600, len(file) / 2} {
		if _, err := sqlite.DataOf(file[:size]); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("cut to %d bytes: %v", size, err)
		}
	}
	r, refused := rand.New(rand.NewPCG(1, 2)), 0
	for range 1000 {
		damaged := slices.Clone(file)
		for range 1 + r.IntN(20) {
			damaged[r.IntN(len(file)/512)*512+r.IntN(1+r.IntN(512))] = byte(r.Uint32() >> r.IntN(33))
		}
		if _, err := sqlite.DataOf(damaged); err != nil {
			refused++
		}
	}
	if refused < 100 {
		t.Errorf("only %d were refused", refused)
	}
}
