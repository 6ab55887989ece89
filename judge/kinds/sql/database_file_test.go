package sql_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gavel/judge/judgetest"
	"gavel/problems/formats/sqlite"
)

// These hold package sqlite against SQLite itself, which nothing below problems may start.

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
		path, file := judgetest.SQLiteFile(t, script)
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
		judgetest.SQLiteFile(t, encoding+schema+data+strings.Join(checks, ";"))
	}
}

func TestADamagedFileIsRefusedOrReadButNeverCrashes(t *testing.T) {
	_, file := judgetest.SQLiteFile(t, strings.Replace(awkward, "900", "60", 1))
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
