package sql_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/judge/judgetest"
	"gavel/problems"
	"gavel/problems/filestore"
	"gavel/problems/signatures"
)

func TestMain(m *testing.M) { judgetest.Main(m) }

const company = `
CREATE TABLE dept (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE emp (
  id INTEGER PRIMARY KEY, name TEXT NOT NULL, dept_id INTEGER REFERENCES dept, boss INTEGER REFERENCES emp (id),
  salary INTEGER NOT NULL CHECK (salary >= 1000), bonus REAL, hired DATE, role TEXT NOT NULL CHECK (role IN ('dev', 'ops'))
);`

const staff = `
INSERT INTO emp VALUES (1, 'Ann', 1, NULL, 3000, 0.1, '2020-01-05', 'dev'), (2, 'Bob', 1, 1, 2000, 0.2, NULL, 'dev'),
  (3, 'Cy', 2, 1, 2000, NULL, NULL, 'ops'), (4, 'Di; O''Hara', NULL, 2, 1000, NULL, NULL, 'ops');
INSERT INTO dept VALUES (1, 'Lab'), (2, 'Shop'), (3, 'NULL');`

func query(source string) problems.Program {
	return problems.Program{Language: problems.SQLLanguage, Code: problems.OneSource(source)}
}

func load(t testing.TB, settings problems.SQL, reference string) *judge.LoadedProblem {
	t.Helper()
	loaded := judgetest.Machine(t, problems.SQLLanguage).Load(problems.Problem{
		Signature: signatures.TextSignature(), Limits: problems.Limits{TimeMS: 2000, MemoryMB: 128}, SQL: &settings,
		Solutions: []problems.Solution{{Program: query(reference), Expect: problems.ExpectAccepted}},
	}).WithFiles(filestore.Folder(t.TempDir()))
	t.Cleanup(loaded.Close)
	return loaded
}

func answered(t testing.TB, p *judge.LoadedProblem, data ...string) (tests []judge.Test) {
	t.Helper()
	for _, input := range data {
		tests = append(tests, judge.Test{Input: signatures.Input{input}, Visible: true})
	}
	tests, err := p.WithAnswers(t.Context(), tests)
	if err != nil {
		t.Fatal(err)
	}
	return tests
}

func submit(t testing.TB, p *judge.LoadedProblem, source string, tests []judge.Test) judge.Outcome {
	t.Helper()
	return judgetest.Judge(t, judge.Task{Problem: p.Problem, Language: problems.SQLLanguage, Code: problems.OneSource(source), Tests: tests, Files: p.Files})
}

type attempt struct {
	source  string
	verdict judge.Verdict
	shows   string
}

func try(t *testing.T, p *judge.LoadedProblem, attempts ...attempt) {
	t.Helper()
	tests := answered(t, p, staff, "")
	for _, a := range attempts {
		outcome := submit(t, p, a.source, tests)
		if words := judgetest.LastWords(outcome); outcome.Verdict != a.verdict || !strings.Contains(words, a.shows) {
			t.Errorf("%s: %s, want %s with %q\n%s", a.source, outcome.Verdict, a.verdict, a.shows, words)
		}
	}
}

func TestAQueryIsJudgedByItsRows(t *testing.T) {
	t.Parallel()
	try(t, load(t, problems.SQL{Schema: company}, "SELECT role, salary FROM emp"),
		attempt{"\ufeff-- mine; all mine\r\nselect role AS r, salary * 1.0 /* ; */ from emp order by id desc;;\r\n-- done", judge.Accepted, ""},
		attempt{"CREATE VIEW v AS SELECT * FROM emp; SELECT 1; SELECT role, salary FROM v; DROP VIEW v", judge.Accepted, ""},
		attempt{"CREATE TEMP TABLE t (a, b); INSERT INTO t SELECT role, salary FROM emp; SELECT * FROM t", judge.Accepted, ""},
		attempt{"SELECT role, value FROM emp, json_each(json_array(salary))", judge.Accepted, ""},
		attempt{"SELECT role, salary FROM emp UNION ALL SELECT 'dev', 2000", judge.WrongAnswer, "has 1 extra row\nrole  | salary\n------+-------\n'dev' | 2000"},
		attempt{"SELECT role, salary FROM emp WHERE id > 1", judge.WrongAnswer, "lacks 1 row"},
		attempt{"SELECT role, salary || '' FROM emp", judge.WrongAnswer, "'3000'"},
		attempt{"SELECT salary, role FROM emp", judge.WrongAnswer, "the right columns, but in another order"},
		attempt{"SELECT role FROM emp", judge.WrongAnswer, "has 1 column, and should have 2"},
		attempt{"SELECT rol FROM emp", judge.CompileError, "no such column: rol"},
		attempt{"SELECT 1;\n\nSELEC 2", judge.CompileError, `line 3: near "SELEC": syntax error`},
		attempt{"-- nothing", judge.CompileError, "no statement"},
		attempt{"CREATE VIEW v AS SELECT 1", judge.CompileError, "no query"},
		attempt{"SELECT role, json(name) FROM emp", judge.RuntimeError, "malformed JSON"},
	)
}

func TestWhatReachesBeyondAQueryIsRefused(t *testing.T) {
	t.Parallel()
	p := load(t, problems.SQL{Schema: company}, "SELECT name FROM emp")
	try(t, p,
		attempt{"pragma table_info(emp)", judge.CompileError, "PRAGMA is not allowed"},
		attempt{"SELECT name FROM pragma_table_info('emp')", judge.RuntimeError, "PRAGMA is not allowed"},
		attempt{"ATTACH '/tmp/x' AS x; SELECT 1", judge.CompileError, "ATTACH is not allowed"},
		attempt{"VACUUM INTO '/tmp/x'", judge.CompileError, "VACUUM is not allowed"},
		attempt{"SELECT load_extension('x')", judge.CompileError, "load_extension is not allowed"},
		attempt{"CREATE VIRTUAL TABLE f USING fts4(a); SELECT 1", judge.CompileError, "VIRTUAL TABLE is not allowed"},
		attempt{".mode column\nSELECT name FROM emp", judge.CompileError, ".mode is a command of the sqlite3 shell"},
		attempt{"DELETE FROM EMP; SELECT name FROM emp", judge.CompileError, "changing the table emp"},
		attempt{"ALTER TABLE emp RENAME TO e; DELETE FROM e; SELECT name FROM e", judge.CompileError, "changing the table emp"},
	)
	const endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "
	try(t, p,
		attempt{endless + "SELECT i FROM n", judge.OutputLimitExceeded, "more than 100000 rows"},
		attempt{"SELECT zeroblob(5000000)", judge.OutputLimitExceeded, "8 MB"},
		attempt{"SELECT length(hex(zeroblob(200000000)))", judge.MemoryLimitExceeded, "memory"},
	)
	p.Limits.TimeMS = 100
	try(t, p, attempt{endless + "SELECT count(*) FROM n", judge.TimeLimitExceeded, "0.1 s"})
}

func TestValuesAreComparedByMeaning(t *testing.T) {
	t.Parallel()
	try(t, load(t, problems.SQL{Schema: company}, "SELECT NULL, 0.3, 9007199254740993, 'a\n|b''', x'00', 1e999"),
		attempt{"SELECT NULL, 0.1 + 0.2000001, 9007199254740993, 'a' || char(10) || '|b''', zeroblob(1), 9e999", judge.Accepted, ""},
		attempt{"SELECT 'NULL', 0.3, 9007199254740993, 'a\n|b''', x'00', 1e999", judge.WrongAnswer, ""},
		attempt{"SELECT NULL, 0.301, 9007199254740993, 'a\n|b''', x'00', 1e999", judge.WrongAnswer, ""},
		attempt{"SELECT NULL, 0.3, 9007199254740992, 'a\n|b''', x'00', 1e999", judge.WrongAnswer, ""},
		attempt{"SELECT NULL, 0.3, 9007199254740993, 'a\n|b''', x'00', 1e300", judge.WrongAnswer, ""},
	)
	try(t, load(t, problems.SQL{Schema: company}, "VALUES (0.5000001, 1.5), (0.5000002, 2.5)"),
		attempt{"VALUES (0.5000002, 1.5), (0.5000001, 2.5)", judge.Accepted, ""})
}

func TestAnyOrderAmongTiesPasses(t *testing.T) {
	t.Parallel()
	for _, reference := range []string{
		"SELECT name FROM emp ORDER BY salary DESC -- the key is not in the result",
		"WITH e AS (SELECT * FROM emp ORDER BY name) SELECT name FROM e ORDER BY -salary LIMIT 10;",
	} {
		try(t, load(t, problems.SQL{Schema: company, Ordered: true}, reference),
			attempt{"SELECT name FROM emp ORDER BY salary DESC, name", judge.Accepted, ""},
			attempt{"SELECT name FROM emp ORDER BY salary DESC, name DESC", judge.Accepted, ""},
			attempt{"SELECT name FROM emp ORDER BY salary", judge.WrongAnswer, "order is not. This should be row 1"},
			attempt{"SELECT name FROM emp ORDER BY id = 3, salary DESC", judge.WrongAnswer, "one of the rows 2 to 3"},
		)
	}
	try(t, load(t, problems.SQL{Schema: company, Ordered: true}, "SELECT name, 1 AS k FROM dept UNION SELECT name, 2 FROM emp ORDER BY k"),
		attempt{"SELECT name, 1 FROM dept UNION SELECT name, 2 FROM emp ORDER BY 2, 1 DESC", judge.Accepted, ""},
		attempt{"SELECT name, 1 FROM dept UNION SELECT name, 2 FROM emp ORDER BY 1", judge.WrongAnswer, "order"})
}

func TestChangesAreJudgedByTheTablesThatTheyLeave(t *testing.T) {
	t.Parallel()
	try(t, load(t, problems.SQL{Schema: company}, "UPDATE emp SET salary = salary + 100 WHERE role = 'ops'"),
		attempt{"BEGIN; UPDATE emp SET salary = 100 + salary WHERE role <> 'dev'; COMMIT; SELECT * FROM emp", judge.Accepted, ""},
		attempt{"UPDATE emp SET salary = salary + 100", judge.WrongAnswer, "Table emp lacks 2 rows"},
		attempt{"UPDATE emp SET salary = salary + 100 WHERE role = 'ops'; CREATE TABLE x (a)", judge.WrongAnswer, "Table x should not be there"},
		attempt{"DELETE FROM dept", judge.RuntimeError, "FOREIGN KEY constraint failed"},
	)
	try(t, load(t, problems.SQL{Schema: company}, "CREATE VIEW rich AS SELECT name FROM emp WHERE salary > 2000"),
		attempt{"CREATE VIEW RICH (who) AS SELECT name FROM emp WHERE NOT salary <= 2000", judge.Accepted, ""},
		attempt{"SELECT name FROM emp WHERE salary > 2000", judge.WrongAnswer, "Table rich is missing"},
	)
}

func TestDataThatTheSchemaRejectsIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	p := load(t, problems.SQL{Schema: company}, "SELECT name FROM dept")
	for data, cause := range map[string]string{
		"INSERT INTO dept VALUES (1, 'a');\nINSERT INTO dept VALUES (2, 'a')":                              "line 2: UNIQUE constraint failed: dept.name",
		"INSERT INTO emp (name, salary, role) VALUES ('a', 5, 'dev')":                                      "CHECK constraint failed: salary >= 1000",
		"INSERT INTO emp (name, salary, role, dept_id) VALUES ('a', 1e4, 'dev', 7)":                        "a row of emp (dept_id = 7) refers to no row of dept",
		"PRAGMA ignore_check_constraints = 1; INSERT INTO emp (name, salary, role) VALUES ('a', 5, 'dev')": "CHECK constraint failed",
		"ATTACH ':memory:' AS m": "ATTACH is not allowed",
	} {
		_, err := p.Solve(t.Context(), []signatures.Input{{data}})
		if fault, _ := errors.AsType[*judge.AuthorError](err); fault == nil || !fault.Refused() || !strings.Contains(fault.Reason, cause) {
			t.Errorf("%s: %v", data, err)
		}
	}
	dump := "PRAGMA foreign_keys=OFF;\nBEGIN TRANSACTION;\nDROP TABLE IF EXISTS dept;" + company + staff + "COMMIT;"
	if tests := answered(t, p, staff, dump); tests[0].Expected != tests[1].Expected {
		t.Errorf("a whole dump gives %v", tests[1].Expected)
	}
	_, err := load(t, problems.SQL{Schema: "CREATE TABLE a (b);\nCREATE TABLE c (d,)"}, "SELECT 1").Solve(t.Context(), []signatures.Input{{""}})
	if err == nil || !strings.Contains(err.Error(), `the schema failed: line 2: near ")": syntax error`) {
		t.Errorf("got %v", err)
	}
}

func TestASchemaMayHaveTableOptionsOfMySQL(t *testing.T) {
	t.Parallel()
	const schema = "CREATE TABLE car (engine TEXT CHECK (engine = 'v8')) Engine = InnoDB DEFAULT CHARSET=utf8;"
	tests := answered(t, load(t, problems.SQL{Schema: schema}, "SELECT * FROM car"), schema+"INSERT INTO car VALUES ('v8')")
	if want := "engine\n------\n'v8'\n"; tests[0].Expected != want {
		t.Errorf("got %q", tests[0].Expected)
	}
}

func TestALargeAnswerIsComparedWhole(t *testing.T) {
	t.Parallel()
	const numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 8000) SELECT i / 7.0, "
	p := load(t, problems.SQL{Schema: company}, numbers+"i FROM n")
	tests := answered(t, p, "")
	if _, isFile := tests[0].Expected.(filestore.File); !isFile || submit(t, p, numbers+"i FROM n ORDER BY -i", tests).Verdict != judge.Accepted {
		t.Error("a large answer is no file, or does not pass")
	}
	result := submit(t, p, numbers+"min(i, 7999) FROM n", tests).Tests[0]
	if !strings.Contains(string(result.Stderr), "| 8000") || !strings.HasSuffix(string(result.Actual), "rows more\n") || len(result.Actual) > judge.KeptAnswerBytes {
		t.Errorf("%s: %s", result.Verdict, result.Stderr)
	}
}

func TestTheCheckTellsWhatTheReferenceLeavesOpen(t *testing.T) {
	t.Parallel()
	for reference, want := range map[string]string{
		"SELECT name FROM emp ORDER BY salary DESC LIMIT 3": "",
		"SELECT name FROM emp ORDER BY salary DESC LIMIT 2": "warning: On 1 test, the reference's LIMIT cuts through a tie",
		"SELECT group_concat(name) FROM emp ORDER BY 1":     "failed: On 1 test, the reference's answer depends on the order",
		"SELECT name FROM emp":                              "failed: The order of rows counts, but",
		"SELECT random() ORDER BY 1":                        "failed: The reference does not give",
		"SELECT date('now') > '2000' ORDER BY 1":            "failed: The reference reads the present time",
	} {
		p := load(t, problems.SQL{Schema: company, Ordered: true}, reference)
		report, err := p.Kind.Verify(t.Context(), answered(t, p, staff, ""), nil)
		var findings []string
		for _, check := range report.Checks {
			if check.Level != judge.Passed {
				findings = append(findings, string(check.Level)+": "+check.Message)
			}
		}
		if found := strings.Join(findings, "\n"); err != nil || !strings.HasPrefix(found, want) || want == "" && found != "" {
			t.Errorf("%s: %s, %v", reference, found, err)
		}
	}
}

// BenchmarkVerdict measures from source to verdict, on 30 small tests.
func BenchmarkVerdict(b *testing.B) {
	const source = "SELECT d.name, count(e.id) FROM dept d LEFT JOIN emp e ON e.dept_id = d.id GROUP BY d.id"
	p := load(b, problems.SQL{Schema: company}, source)
	tests := answered(b, p, slices.Repeat([]string{staff}, 30)...)
	for b.Loop() {
		if outcome := submit(b, p, source, tests); outcome.Verdict != judge.Accepted {
			b.Fatal(judgetest.LastWords(outcome))
		}
	}
}
