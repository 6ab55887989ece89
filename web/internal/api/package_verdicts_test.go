package api_test

import (
	"archive/zip"
	"fmt"
	"maps"
	"strings"
	"testing"
)

// doubling packs a problem whose solution prints twice its input, with files added or replaced.
func doubling(changes map[string]string) string {
	files := map[string]string{
		"problem.yaml": "name: \"Double\tit\"\n", ".timelimit": "2", "problem_statement/problem.md": "Double it.",
		"data/sample/1.in": "2\n", "data/sample/1.ans": "4\n", "data/secret/1.in": "5\n", "data/secret/1.ans": "10\n",
		"submissions/accepted/a.py": twice,
	}
	maps.Copy(files, changes)
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for name, text := range files {
		file, _ := archive.Create("double/" + name) // a builder takes anything
		_, _ = file.Write([]byte(text))
	}
	_ = archive.Close()
	return out.String()
}

const twice = "print(2 * int(input()))"

func TestAnImportAsksBeforeItReplacesAndForAnEncoding(t *testing.T) {
	admin := startJudging(t)
	admin.post("/problems/import", doubling(nil)).want(201, `"published":true`)
	admin.post("/problems/import", doubling(nil)).want(200, `"unchanged":true`)
	changed := doubling(map[string]string{"problem_statement/problem.md": "Dvo\xf8\xe1k", "data/secret/1.in": "\uFEFF5\r\n"})
	admin.post("/problems/import?slug=double", changed).want(422, `"field":"encoding"`, "problem.md: line 1 is not UTF-8")
	admin.post("/problems/import?encoding=windows-1250", changed).want(409, `"field":"slug"`, "give the slug double")
	admin.get("/problems/double").want(200, `"title":"Double it"`, `"version":1`)
	admin.post("/problems/import?encoding=windows-1250&slug=double&only_imported=true", changed).want(201, `"published":true`)
	admin.get("/problems/double").want(200, "Dvořák")

	admin.post("/problems/double/tests", `{"input": "7"}`).want(201)
	admin.post("/problems/import?slug=double&only_imported=true", doubling(nil)).want(409, "give the slug double")
}

func TestAProblemWrittenHereComparesLines(t *testing.T) {
	admin := startJudging(t)
	const rows = "n = int(input())\nprint(*((' ' * (n - i) + '*' * (2 * i - 1)) for i in range(1, n + 1)), sep=%q)"
	admin.post("/problems", fmt.Sprintf(`{"slug": "star-rows", "title": "Stars", "kind": "stdio", "solutions": [{"language": "python", "source": %q}]}`,
		fmt.Sprintf(rows, "\n"))).want(201, `"compare":"lines"`)
	const stars = "/problems/star-rows"
	admin.post(stars+"/tests", `{"input": "3\n", "visible": true}`).want(201, `"  *\n ***\n*****\n"`)
	admin.post(stars+"/tests", `{"input": "4\n"}`).want(201)
	admin.post(stars+"/publish", "").want(200)
	export := admin.get(stars + "/export").want(200)
	if name := export.header.Get("Content-Disposition"); !strings.Contains(name, "starrows.zip") {
		t.Errorf("the export is sent as %s", name)
	}
	admin.post("/problems/import?slug=again", string(export.body)).want(201, `"published":true`, `"skipped":[]`)
	for _, slug := range []string{"star-rows", "again"} {
		admin.post(submitAndWait, pythonFor(slug, fmt.Sprintf(rows, " "))).want(201, "wrong_answer", "expected the line to end")
		admin.post(submitAndWait, pythonFor(slug, fmt.Sprintf(rows, " \r\n"))).want(201, `"verdict":"accepted"`)
	}
	admin.edit(stars, `"compare":"lines"`, `"compare":"words"`).want(422, "lines or tokens")
	admin.edit(stars, `"compare":"lines"`, `"compare":"tokens"`).want(200, `"compare":"tokens"`)
	admin.edit(stars, `"compare":"tokens"`, `"interactive":false`, "Stars", "More stars").want(200, `"compare":"tokens"`)
	admin.post(stars+"/publish", "").want(200)
	admin.post(submitAndWait, pythonFor("star-rows", fmt.Sprintf(rows, " "))).want(201, `"verdict":"accepted"`)
}

func TestASampleShowsItsArgumentsAndFilesAndRuns(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	const source = "import sys; print(int(input()) * int(sys.argv[1]) + int(open('more.txt').read()))"
	admin.post("/problems/import", doubling(map[string]string{
		"problem.yaml": "problem_format_version: 2025-09\nname: Times", "submissions/accepted/a.py": source,
		"data/sample/1.yaml": "args: ['2']", "data/sample/1.files/more.txt": "0\n",
		"data/sample/2.in": "2\n", "data/sample/2.ans": "7\n", "data/sample/2.yaml": "args: ['3']", "data/sample/2.files/more.txt": "1\n",
		"data/secret/1.yaml": "args: ['1']", "data/secret/1.files/more.txt": "5\n",
	})).want(201, `"published":true`)

	problem := decode[struct {
		Samples []struct{ Files []struct{ URL string } }
	}](ada.get("/problems/double").want(200, `"arguments":["3"]`).without(`["1"]`))
	ada.get(problem.Samples[1].Files[0].URL[len("/api/v1"):]).want(200, "1\n")
	ada.get("/problems/double/files?name=secret/1.files/more.txt").want(404)

	const run = `{"problem": "double", "language": "python", "source": %q, "inputs": [%s]}`
	ada.post("/runs?wait=60", fmt.Sprintf(run, source, "")).want(201, `"passed":2`, `"actual":"7\n"`)
	ada.post("/runs?wait=60", fmt.Sprintf(run, source, `"2\n", "21\n"`)).want(201, `"passed":2`, `"expected":"42\n"`)
}

func TestACrashingValidatorFailsOnceAndCostsNoAttempt(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	admin.post("/problems/import", doubling(map[string]string{
		"problem.yaml": "validation: custom", "output_validators/v.py": "import sys\nsys.exit(42 if int(input()) == int(open(sys.argv[2]).read()) else 43)",
	})).want(201, `"published":true`)
	admin.post("/courses", `{"slug": "cs", "title": "CS", "time_zone": "UTC"}`).want(201)
	admin.do("PUT", "/courses/cs/members/ada", `{"role": "student"}`).want(200)
	admin.post("/courses/cs/assignments", `{"slug": "one", "title": "One", "due_at": "2099-01-01T00:00:00Z", "max_attempts": 1,
		"problems": [{"problem": "double", "points": 1}]}`).want(201)

	const handIn = `{"problem": "double", "language": "python", "source": %q, "course": "cs", "assignment": "one"}`
	failed := ada.post(submitAndWait, fmt.Sprintf(handIn, "print('x')")).want(201, "judge_error").without("ValueError")
	admin.get(failed.location()).want(200, "the output validator failed", "ValueError")
	if queued := admin.sql("SELECT FROM events WHERE kind = 'queued'"); queued != 1 {
		t.Errorf("the submission was queued %d times", queued)
	}
	ada.post(submitAndWait, fmt.Sprintf(handIn, twice)).want(201, `"verdict":"accepted"`)
}
