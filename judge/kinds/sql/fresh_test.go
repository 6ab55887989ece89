package sql_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/analysis/counterexample"
	"gavel/judge/generate"
	"gavel/problems"
	"gavel/problems/formats/sqlite"
	"gavel/problems/signatures"
)

func generated(t *testing.T, p *judge.LoadedProblem, count int) []judge.Test {
	t.Helper()
	tests, err := generate.Tests(t.Context(), p, rand.New(rand.NewPCG(1, 2)), count, nil)
	if err != nil || len(tests) != count {
		t.Fatalf("%d tests: %v", len(tests), err)
	}
	return tests
}

func contents(t *testing.T, schema, data string) (rows map[string]int, total int) {
	t.Helper()
	tables, ok := sqlite.Contents(schema, data)
	if !ok {
		t.Fatalf("the pages cannot show this as tables:\n%s", data)
	}
	rows = map[string]int{}
	for _, table := range tables {
		rows[table.Caption] = len(table.Rows)
		total += len(table.Rows)
	}
	return rows, total
}

func TestClassicMistakesGetTheirSmallestDatabase(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		reference, wrong string
		rows             int
	}{
		"NOT IN with NULL": {
			"SELECT name FROM dept d WHERE NOT EXISTS (SELECT 1 FROM emp WHERE dept_id = d.id)",
			"SELECT name FROM dept WHERE id NOT IN (SELECT dept_id FROM emp)", 2,
		},
		"inner join": {"SELECT d.name, e.name FROM dept d LEFT JOIN emp e ON e.dept_id = d.id", "SELECT d.name, e.name FROM dept d JOIN emp e ON e.dept_id = d.id", 1},
		"COUNT(*)":   {"SELECT count(bonus) FROM emp", "SELECT count(*) FROM emp", 1},
		"no DISTINCT": {
			"SELECT DISTINCT d.name FROM dept d JOIN emp e ON e.dept_id = d.id WHERE e.role = 'ops'",
			"SELECT d.name FROM dept d JOIN emp e ON e.dept_id = d.id WHERE e.role = 'ops'", 3,
		},
		"LIMIT 1":     {"SELECT name FROM emp WHERE salary = (SELECT max(salary) FROM emp)", "SELECT name FROM emp ORDER BY salary DESC LIMIT 1", 2},
		"empty table": {"SELECT coalesce(sum(salary), 0) FROM emp", "SELECT sum(salary) FROM emp", 0},
		"bounds": {
			"SELECT e.name FROM emp e JOIN dept d ON d.id = dept_id WHERE d.name = 'Sales' AND salary > 54321 AND e.name LIKE 'Mc%'",
			"SELECT e.name FROM emp e JOIN dept d ON d.id = dept_id WHERE d.name = 'Sales' AND salary >= 54321 AND e.name LIKE 'Mc%'", 2,
		},
		"dates":  {"SELECT id FROM emp WHERE strftime('%Y', hired) = '2019'", "SELECT id FROM emp WHERE hired > '2019-01-01' AND hired < '2020'", 1},
		"DELETE": {"DELETE FROM emp WHERE bonus IS NOT 5", "DELETE FROM emp WHERE bonus <> 5", 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			suspect := counterexample.Suspect{Language: problems.SQLLanguage, Code: problems.OneSource(c.wrong)}
			found, err := counterexample.Hunt(t.Context(), load(t, problems.SQL{Schema: company}, c.reference), suspect, rand.New(rand.NewPCG(3, 4)))
			if err != nil || !found.Found {
				t.Fatalf("%+v, %v", found, err)
			}
			input, _ := signatures.TextSignature().DecodeInput(found.Input)
			if _, total := contents(t, company, input[0].(string)); total != c.rows || !found.Minimal {
				t.Errorf("%d rows, want %d:\n%s", total, c.rows, input[0])
			}
		})
	}
}

func TestGeneratedDataNeverFailsAnotherRightQuery(t *testing.T) {
	t.Parallel()
	const byDepartment = "SELECT dept_id FROM emp GROUP BY dept_id ORDER BY count(*) DESC"
	for reference, other := range map[string]string{
		"SELECT id FROM emp ORDER BY salary DESC LIMIT 2":                           "SELECT id FROM emp ORDER BY salary DESC, id DESC LIMIT 2",
		"SELECT id FROM emp ORDER BY salary LIMIT 1 OFFSET 1":                       "SELECT id FROM emp ORDER BY salary, id % 2, id LIMIT 1 OFFSET 1",
		"SELECT id FROM dept WHERE id = (" + byDepartment + " LIMIT 1)":             "SELECT id FROM dept WHERE id = (" + byDepartment + ", dept_id DESC LIMIT 1)",
		"SELECT id, max(salary) FROM emp":                                           "SELECT max(id), (SELECT max(salary) FROM emp) FROM emp WHERE salary = (SELECT max(salary) FROM emp)",
		"SELECT group_concat(name) FROM emp":                                        "SELECT group_concat(name) FROM (SELECT name FROM emp ORDER BY name DESC)",
		"SELECT role, row_number() OVER (ORDER BY count(*)) FROM emp GROUP BY role": "SELECT role, row_number() OVER (ORDER BY count(*), role DESC) FROM emp GROUP BY role",
	} {
		t.Run(reference, func(t *testing.T) {
			t.Parallel()
			p := load(t, problems.SQL{Schema: company}, reference)
			tests := generated(t, p, 16)
			if outcome := submit(t, p, other, tests); outcome.Verdict != judge.Accepted {
				last := outcome.Tests[len(outcome.Tests)-1]
				t.Errorf("%s on\n%s%s", outcome.Verdict, tests[last.Index].Input[0], last.Stderr)
			}
		})
	}
}

// Solving each test has SQLite check its constraints.
func TestGeneratedDataFillsEveryTableOfAnAwkwardSchema(t *testing.T) {
	t.Parallel()
	const schema = `
CREATE TABLE "order line" ("order" INT, n INT, code CHAR(4) NOT NULL REFERENCES part, PRIMARY KEY ("order", n)) WITHOUT ROWID;
CREATE TABLE part (code CHAR(4) PRIMARY KEY CHECK (code GLOB '[A-Z][A-Z][0-9][0-9]'), mail TEXT NOT NULL UNIQUE CHECK (mail LIKE '%_@_%'),
  low REAL NOT NULL CHECK (low BETWEEN 100 AND 200), high REAL NOT NULL, zip TEXT NOT NULL CHECK (length(zip) = 5), CHECK (low < high));
CREATE TABLE parcel (o INT NOT NULL, n INT NOT NULL, sent DATETIME NOT NULL, FOREIGN KEY (o, n) REFERENCES "order line" ("order", n));
CREATE TABLE team (id INTEGER PRIMARY KEY AUTOINCREMENT, captain INT NOT NULL REFERENCES player);
CREATE TABLE player (id INTEGER PRIMARY KEY, team INT NOT NULL REFERENCES team, mentor INT NOT NULL REFERENCES player, fit BOOLEAN);
CREATE TABLE sqlite_sequence(name,seq);`
	filled, empty := map[string]int{}, map[string]int{}
	for _, test := range generated(t, load(t, problems.SQL{Schema: schema}, "SELECT count(*) FROM parcel UNION ALL SELECT count(*) FROM team"), 30) {
		rows, _ := contents(t, schema, test.Input[0].(string))
		for table, count := range rows {
			filled[table] += min(count, 1)
			empty[table] += 1 - min(count, 1)
		}
	}
	for table := range filled {
		if filled[table] < 10 || empty[table] == 0 {
			t.Errorf("%s has rows in %d tests, and none in %d", table, filled[table], empty[table])
		}
	}
}

func TestNarrowFiltersLetRowsThrough(t *testing.T) {
	t.Parallel()
	const schema = `CREATE TABLE dept (name TEXT PRIMARY KEY); CREATE TABLE term (season TEXT, year NUMERIC(4), PRIMARY KEY (season, year));
CREATE TABLE course (id TEXT PRIMARY KEY, dept TEXT REFERENCES dept, season TEXT, year NUMERIC(4), FOREIGN KEY (season, year) REFERENCES term);`
	for reference, size := range map[string]signatures.Size{
		"SELECT id FROM course WHERE dept = 'Physics' AND season = 'Fall' AND year = 2017": signatures.ByHand,
		"SELECT dept FROM course GROUP BY dept HAVING count(*) > 12":                       signatures.Medium,
	} {
		p, r, withRows := load(t, problems.SQL{Schema: schema}, reference), rand.New(rand.NewPCG(1, 2)), 0
		for range 10 {
			in, err := generate.Input(t.Context(), p, r, size, false)
			if err != nil {
				t.Fatal(err)
			}
			withRows += min(len(sqlite.Parse(answered(t, p, in[0].(string))[0].Expected.(string))[0].Rows), 1)
		}
		if withRows < 7 {
			t.Errorf("%s gives rows on %d of 10 databases", reference, withRows)
		}
	}
}

func TestGeneratedDataBorrowsOnlyFromVisibleTests(t *testing.T) {
	t.Parallel()
	p := load(t, problems.SQL{Schema: company}, "SELECT * FROM dept")
	p.WithSamples([]judge.Test{{Input: signatures.Input{staff}, Visible: true}, {Input: signatures.Input{"INSERT INTO dept VALUES (1, 'Secret')"}}})
	var all strings.Builder
	for _, test := range generated(t, p, 20) {
		all.WriteString(test.Input[0].(string))
	}
	if data := all.String(); !strings.Contains(data, "'Shop'") || strings.Contains(data, "Secret") {
		t.Error(data)
	}
}
