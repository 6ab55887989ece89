package pages_test

import (
	"slices"
	"strings"
	"testing"

	"gavel/judge/judgetest"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

// This is the path of docs/sql.md.
func TestASQLProblemInBrowser(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "sql")
	site.AddUser(t, "grace", access.Instructor)
	site.AddUser(t, "ada", access.Student)
	database, _ := judgetest.SQLiteFile(t, `
		CREATE TABLE dept (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
		CREATE TABLE emp (id INTEGER PRIMARY KEY, name TEXT NOT NULL, dept_id INTEGER REFERENCES dept (id), salary INTEGER CHECK (salary > 0), hired DATE);
		INSERT INTO dept VALUES (1, 'Lab'), (2, '<b>Shop</b>'), (3, 'NULL'), (4, 'Yard');
		INSERT INTO emp VALUES (1, 'Ann', 1, 3000, '2020-01-05'), (2, 'Bob', 1, 2000, NULL), (3, 'Cy', 2, NULL, '2021-11-30'), (4, 'Di', 3, 2500, NULL);`)

	b := openAs(t, site, "grace", "/problems/new?kind=sql")
	b.Fill("Title", "Staff")
	b.Set("statement", "List each department's name with its number of employees, the largest first.")
	b.Upload("Or take it from a SQLite database or a .sql file", database)
	b.Await("CHECK (salary > 0)")
	if starter := b.CodeOf("solutions[0].source"); !strings.HasPrefix(starter, "--") {
		t.Errorf("the starter is %q", starter)
	}
	b.PasteCodeInto("solutions[0].source", "SELECT d.name, count(e.id) AS staff FROM dept d LEFT JOIN emp e ON e.dept_id = d.id GROUP BY d.id ORDER BY staff DESC")
	b.Toggle("[name='sql.ordered']")
	b.Audit("sql-form")
	b.Toggle("[value=continue]")
	b.Await("No tests yet")
	b.Fill("Data", "INSERT INTO emp (name, salary) VALUES ('Eve', -1)")
	b.Click("Add test")
	b.See("CHECK constraint failed: salary > 0")
	b.Click("Import")
	b.Upload("Or choose a file", database)
	b.Toggle("[name=visible]")
	b.Click("Preview")
	b.Click("Import 1 test")
	b.Fill("How many", "4")
	b.Click("Generate")
	b.See("Generated 4 tests")
	b.Audit("sql-tests")
	b.Click("Check and publish")
	b.Await("Students have this version")

	b.ForgetCookies()
	signInTo(b, "ada", "/problems/staff")
	if cells := b.Texts(".sql-data td"); !slices.Contains(cells, "<b>Shop</b>") || !slices.Contains(cells, "'NULL'") || !slices.Contains(cells, "NULL") {
		t.Errorf("the sample's cells are %q", cells)
	}
	b.PasteCode("SELECT d.name, count(*) FROM dept d JOIN emp e ON e.dept_id = d.id GROUP BY d.id ORDER BY 2 DESC")
	b.Toggle("#submit-code")
	b.Await("Try this input in Run")
	b.See("The smallest failing input", "The result lacks 1 row", "Empty: emp")
	if missing := b.Texts(".outcome .sql-differences td"); strings.Join(missing, " ") != "Yard 0" {
		t.Errorf("the difference is %q", missing)
	}
	b.Audit("sql-wrong")
}
