package api_test

import (
	"encoding/json"
	"fmt"
	"path"
	"strings"
	"testing"

	"gavel/judge/judgetest"
)

const (
	idle       = "/problems/idle"
	idleSchema = "CREATE TABLE dept (id INTEGER PRIMARY KEY, name TEXT NOT NULL); CREATE TABLE emp (id INTEGER PRIMARY KEY, dept_id INT REFERENCES dept);"
	notExists  = "SELECT name FROM dept d WHERE NOT EXISTS (SELECT 1 FROM emp WHERE dept_id = d.id)"
	notIn      = "SELECT name FROM dept WHERE id NOT IN (SELECT dept_id FROM emp)"
	idleSample = `{"input": "INSERT INTO dept VALUES (1, 'Lab'), (2, 'Shop'); INSERT INTO emp VALUES (1, 1);", "visible": true}`
)

func queryFor(problem, source string) string {
	return fmt.Sprintf(`{"problem": %q, "language": "sql", "source": %q}`, problem, source)
}

func runOn(data string) string {
	return fmt.Sprintf(`{"problem": "idle", "language": "sql", "source": %q, "inputs": [%q]}`, notIn, data)
}

func idleDefinition(reference string) string {
	return fmt.Sprintf(`{"slug": "idle", "title": "Idle", "statement": "Which departments have nobody?", "kind": "sql", "sql": {"schema": %q},
		"solutions": [{"language": "sql", "source": %q}]}`, idleSchema, reference)
}

func startWithIdle(t *testing.T) (admin, ada client) {
	t.Helper()
	admin = start(t)
	admin.site.StartWorker(t, "sql")
	admin.post("/problems", idleDefinition(notExists)).want(201, `"kind":"sql"`)
	admin.post(idle+"/tests", idleSample).want(201, `"expected":"name\n------\n'Shop'\n"`)
	admin.post(idle+"/tests", `{"input": "INSERT INTO dept VALUES (1, 'Secret');"}`).want(201)
	admin.post(idle+"/publish?wait=60", "").want(200, `"published":true`).without(`"warning"`)
	return admin, admin.user("ada", "student")
}

func TestASQLProblemFromItsFirstTestToARejudge(t *testing.T) {
	admin, ada := startWithIdle(t)
	admin.post(idle+"/tests", `{"input": "INSERT INTO dept VALUES (1, NULL)"}`).want(422, "NOT NULL constraint failed: dept.name")
	ada.get(idle).want(200, `"schema":"CREATE TABLE dept`, `"languages":["sql"]`).without("NOT EXISTS", "Secret", `"python"`)
	ada.post("/runs?wait=60", runOn("INSERT INTO dept VALUES (1, 'x'); INSERT INTO emp VALUES (1, NULL)")).want(201, "wrong_answer", "lacks 1 row")
	ada.post("/runs?wait=60", runOn("INSERT INTO emp VALUES (1, 9)")).want(422, "refers to no row of dept")
	ada.post(submitAndWait, queryFor("idle", "SELECT nam FROM dept")).want(201, "compile_error", "no such column: nam")
	ada.post(submitAndWait, queryFor("idle", "SELECT name FROM dept WHERE name = 'Shop'")).want(201, "wrong_answer").without("Secret")
	webhook := "/webhooks/" + admin.post("/webhooks", `{"url": "https://hooks.invalid/gavel"}`).want(201).text("id")
	admin.do("PATCH", webhook, `{"paused": true}`).want(200) // so nothing is sent
	lucky := ada.post(submitAndWait, queryFor("idle", notIn)).want(201, `"verdict":"accepted"`).location()

	admin.post(idle+"/hunts?wait=60", "").want(201, `"status":"done"`, "NULL")
	admin.post(idle+"/tests/generate", `{"count": 20}`).want(201, `"added":20`, "'Shop'").without("Secret")
	admin.post(idle+"/tests", `{"input": "INSERT INTO dept VALUES (7, 'Hall'); INSERT INTO emp VALUES (1, NULL);"}`).want(201)
	rejudge := admin.post(idle+"/rejudges?wait=60", `{"reason": "More tests."}`).want(201).text("id")
	admin.post("/rejudges/"+rejudge+"/apply", "").want(200)
	ada.get(lucky).want(200, `"verdict":"wrong_answer"`)
	ada.get(lucky+"/counterexample?wait=60").want(200, `"status":"found"`, `"minimal":true`, ", NULL);", "lacks 1 row").without("Secret", "Hall")
	admin.get(webhook+"/deliveries").want(200, `"submission.judged"`, path.Base(lucky))
	admin.get(idle+"/insights").want(200, `"verdict":"wrong_answer"`)
}

func TestATieAtALimitOutlastsAnExport(t *testing.T) {
	admin := start(t)
	admin.site.StartWorker(t, "sql")
	const shortest = "SELECT name FROM dept ORDER BY length(name)"
	admin.post("/problems", idleDefinition(shortest+" LIMIT 1")).want(201)
	admin.post(idle+"/tests", `{"input": "INSERT INTO dept VALUES (1, 'Lab'), (2, 'Den'), (3, 'Shop')", "visible": true}`).want(201, "Tied for row 1")
	admin.post(idle+"/publish?wait=60", "").want(200, `"published":true`, "cuts through a tie")
	admin.post("/problems/import?slug=again&wait=60", string(admin.get(idle+"/export").want(200).body)).want(201, `"published":true`)
	for _, slug := range []string{"idle", "again"} {
		admin.post(submitAndWait, queryFor(slug, shortest+", name LIMIT 1")).want(201, `"verdict":"accepted"`)
		admin.post(submitAndWait, queryFor(slug, shortest+" DESC LIMIT 1")).want(201, `"verdict":"wrong_answer"`)
	}
}

func TestOnlySQLProblemsTakeSQL(t *testing.T) {
	admin := start(t)
	admin.post("/problems", strings.Replace(idleDefinition(notIn), `"language": "sql"`, `"language": "python"`, 1)).want(422, "must be sql")
	admin.post("/problems", strings.Replace(idleDefinition(notIn), idleSchema, "", 1)).want(422, `"field":"sql.schema"`)
	admin.post("/problems", `{"slug": "e", "title": "E", "kind": "stdio", "solutions": [{"language": "sql", "source": "SELECT 1"}]}`).want(422, "only for SQL problems")
	admin.post("/problems", `{"slug": "e", "title": "E", "kind": "stdio"}`).want(201)
	admin.get("/problems/e").want(200, `"python"`).without(`"sql"`)
	for _, slug := range []string{"e", "nim-game"} {
		admin.post("/submissions", queryFor(slug, "SELECT 1")).want(422, "SQL can be used only for SQL problems")
	}
	admin.post("/problems", idleDefinition(notIn)).want(201)
	admin.post("/submissions", pythonFor("idle", "print(1)")).want(422, "use one of sql")
}

func TestAnUploadedDatabaseOutlastsASweepAndAnExport(t *testing.T) {
	admin, ada := startWithIdle(t)
	_, database := judgetest.SQLiteFile(t, idleSchema+
		"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 5000) INSERT INTO dept SELECT i, 'department ' || i FROM n; INSERT INTO emp VALUES (1, NULL);")
	admin.post(idle+"/tests/import", string(database[:5000])).want(422, "damaged")
	imported := decode[struct {
		Items []struct{ Input, Expected json.RawMessage }
	}](admin.post(idle+"/tests/import", string(database)).want(201, `"added":1`))
	if test := imported.Items[0]; !strings.Contains(string(test.Input), "sha256") || !strings.Contains(string(test.Expected), "sha256") {
		t.Fatalf("a large test is not held as files: %.200s", test)
	}
	admin.post(idle+"/tests/import", "\ufeff-- a dump\r\nBEGIN;\r\nINSERT INTO dept VALUES (3, 'Den');\r\nCOMMIT;\r\n").want(201, `"added":1`, "'Den'")
	admin.sql("DELETE FROM tasks WHERE id NOT IN (SELECT id FROM work)")
	for range 2 {
		admin.sql("UPDATE unused_files SET since = since - interval '2 hours'")
		if deleted, err := admin.site.Store.DeleteUnusedFiles(t.Context()); deleted != 0 || err != nil {
			t.Fatalf("%d files were deleted: %v", deleted, err)
		}
	}

	exported := string(admin.get(idle + "/export").want(200).body)
	admin.post("/problems/import?slug=idle&wait=60", exported).want(200, `"unchanged":true`)
	admin.post("/problems/import?slug=again&wait=60", exported).want(201, `"published":true`)
	ada.post(submitAndWait, queryFor("again", notExists)).want(201, `"verdict":"accepted"`, `"total":4`)
	ada.post(submitAndWait, queryFor("again", notIn)).want(201, `"verdict":"wrong_answer"`, `"passed":2`)
}

func TestAnExamShowsAQuerysRowsButNoDifference(t *testing.T) {
	admin, ada := startWithIdle(t)
	admin.post("/courses", `{"slug": "cs", "title": "CS", "time_zone": "UTC"}`).want(201)
	admin.do("PUT", "/courses/cs/members/ada", `{"role": "student"}`).want(200)
	admin.post("/courses/cs/assignments", `{"slug": "final", "title": "Final", "exam": true, "due_at": "2099-01-01T00:00:00Z",
		"problems": [{"problem": "idle", "points": 1}]}`).want(201)
	ada.post("/runs?wait=60", queryFor("idle", "SELECT name FROM dept")).want(201, "'Lab'").without("expected", "extra", "wrong_answer")
	ada.post("/runs?wait=60", runOn("INSERT INTO emp VALUES (1, 9)")).want(422, "refers to no row of dept")
	ada.post(submitAndWait, queryFor("idle", "SELECT name FROM dept")).want(201, `"assignment":"final"`).without("extra", "'Shop'")
}
