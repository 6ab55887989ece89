package main

import (
	"os"
	"testing"
	"testing/fstest"

	"gavel/judge/judgetest"
	"gavel/store/storetest"
)

// The package is that of docs/sql.md. It has no answers, and one of its tests is a database file.
func TestASQLPackageIsCheckedPushedRestoredAndSolved(t *testing.T) {
	t.Parallel()
	const schema = "CREATE TABLE emp (name TEXT NOT NULL, bonus REAL);\r\n"
	_, database := judgetest.SQLiteFile(t, schema+"INSERT INTO emp VALUES ('Ann', 1), ('Bob', 2);")
	o := newOperator(t)
	must(t, os.CopyFS(o.home, fstest.MapFS{
		"paid/problem.yaml":                  {Data: []byte("name: Paid\n")},
		"paid/gavel.yaml":                    {Data: []byte("sql: {schema: schema.sql}\n")},
		"paid/statement/problem.en.md":       {Data: []byte("Count the bonuses.\n")},
		"paid/schema.sql":                    {Data: []byte("\ufeff" + schema)},
		"paid/data/sample/1.in":              {Data: []byte("INSERT INTO emp VALUES ('Cy', NULL);")},
		"paid/data/secret/1.in":              {Data: database},
		"paid/submissions/accepted/paid.sql": {Data: []byte("SELECT count(bonus) AS n FROM emp;")},
		"right.sql":                          {Data: []byte("SELECT count(*) FROM emp WHERE bonus IS NOT NULL")},
		"wrong.sql":                          {Data: []byte("SELECT count(*) FROM emp")},
	}))
	wantText(t, o.run(0, "check", "paid", "right.sql"), "Accepted", "2 of 2")
	wantText(t, o.run(1, "check", "paid", "wrong.sql"), "Wrong answer", "'Cy', NULL", "The result lacks 1 row")

	first := newOperator(t).with("GAVEL_ADMIN_TOKEN="+adminToken, "DATABASE_URL="+storetest.URL(t))
	o.with("GAVEL_URL="+first.serve("--languages=sql").url, "GAVEL_TOKEN="+adminToken).run(0, "problem", "push", "paid")
	first.run(0, "backup", "site.gavel")
	restored := first.with("DATABASE_URL=" + storetest.EmptyURL(t))
	restored.run(0, "restore", "site.gavel")
	o = o.with("GAVEL_URL="+restored.serve("--languages=sql").url, "GAVEL_TOKEN="+adminToken)
	wantText(t, o.run(0, "submit", "paid", "right.sql"), "Accepted", "2 of 2")
	wantText(t, o.run(1, "submit", "paid", "wrong.sql"), "Wrong answer", "The result lacks 1 row")
}
