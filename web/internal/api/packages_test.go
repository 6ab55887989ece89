package api_test

import (
	"bytes"
	"fmt"
	"mime/multipart"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gavel/problems/formats/icpc"
)

// zipOf packs a package from testdata, with files added or replaced: a name, then its content.
func zipOf(t *testing.T, name string, changes ...string) string {
	t.Helper()
	folder := t.TempDir()
	err := os.CopyFS(folder, os.DirFS(filepath.Join("testdata/packages", name)))
	for i := 0; i < len(changes) && err == nil; i += 2 {
		err = os.WriteFile(filepath.Join(folder, changes[i]), []byte(changes[i+1]), 0o600)
	}
	var zip strings.Builder
	if err == nil {
		err = icpc.ZipFolder(&zip, folder)
	}
	if err != nil {
		t.Fatal(err)
	}
	return zip.String()
}

const (
	sum       = "/problems/sum"
	importSum = "/problems/import?slug=sum"
	rightSum  = "print(sum(map(int, input().split())) + 1e-4)"
	wrongSum  = "print(3)"
)

func TestAPackageFromImportToExport(t *testing.T) {
	admin := startJudging(t)
	grace, ada := admin.user("grace", "instructor"), admin.user("ada", "student")
	large := strings.Repeat("10 ", 200_000) + "\n"
	zip := zipOf(t, "sum", "data/secret/3.in", large)
	grace.post(importSum, zip).want(201, `"published":true`, "sum.hs")
	grace.post(importSum, zip).want(200, `"unchanged":true`, `"published":true`, `"version":2`)

	problem := ada.get(sum).want(200, `"kind":"stdio"`, `"input":"1 2\n"`, "The Gavel maintainers", `"time_ms":1000`).without("7001")
	files := decode[struct{ Images, Attachments []struct{ URL string } }](problem)
	image, tool := ada.get(files.Images[0].URL[len("/api/v1"):]).want(200, "PNG"), ada.get(files.Attachments[0].URL[len("/api/v1"):]).want(200, "alert")
	if got := image.header.Get("Content-Type") + " " + tool.header.Get("Content-Type"); got != "image/png application/octet-stream" ||
		!strings.Contains(image.header.Get("Content-Security-Policy"), "sandbox") {
		t.Errorf("the files are served as %v and %v", image.header, tool.header)
	}

	grace.get(sum+"/tests").want(200, `"name":"secret/2"`, `"expected":"21006\n"`, `"size":600001`).without(large)
	ids := grace.all(sum+"/tests", "id")
	grace.get(sum+"/tests/"+ids[3]+"/input").want(200, large)
	ada.get(sum + "/tests/" + ids[3] + "/input").want(404)
	ada.get(sum+"/tests/"+ids[0]+"/expected").want(200, "3\n")

	ada.post(submitAndWait, pythonFor("sum", rightSum)).want(201, `"verdict":"accepted"`, `"total":4`)
	wrong := ada.post(submitAndWait, pythonFor("sum", wrongSum)).want(201, "wrong_answer", `"actual":"3\n"`, "more than two").without("7001", "21006")
	ada.get(wrong.location()+"/counterexample").want(200, `"status":"none"`, "need a generator")
	grace.get(sum+"/insights").want(200, "7001")
	grace.post(sum+"/tests/generate", "{}").want(422, "need a generator")
	grace.post(sum+"/hunts", "").want(422, "need a generator")
	ada.post(sum+"/sheets", "{}").want(422, "takes only code")
	ada.post("/submissions", `{"problem": "sum", "input": "1 2", "answer": "3"}`).want(422, "takes only code")

	const run = `{"problem": "sum", "language": "python", "source": "print(3)", "inputs": [%s]}`
	ada.post("/runs?wait=60", fmt.Sprintf(run, "")).want(201, `"verdict":"accepted"`)
	ada.post("/runs?wait=60", fmt.Sprintf(run, `"20 22\n"`)).want(201, "wrong_answer", `"expected":"42\n"`)
	ada.post("/runs?wait=60", fmt.Sprintf(run, `"x\n"`)).want(422, "does not allow")
	descriptor := grace.all(sum+"/tests", "input")[3]
	ada.post("/runs", fmt.Sprintf(run, descriptor)).want(422, "the text itself")
	grace.post(sum+"/tests/import", `[{"input": `+descriptor+`}]`).want(422, "the text itself")

	exported := string(grace.get(sum + "/export").want(200).body)
	grace.post(importSum, exported).want(200, `"unchanged":true`)
	admin.user("other", "instructor").post(importSum, exported).want(409, "taken")

	// An edit and a copy keep what the form does not hold, and the answers.
	before := grace.testsOf(sum)
	grace.edit(sum, "Add the", "Sum the", "split())))", "split())) + 1)").want(200, `"tests":4`, "digits.py", "float_tolerance")
	grace.post(sum+"/copy", `{"slug": "copy"}`).want(201, `"kind":"stdio"`)
	grace.wantTests("/problems/copy", before...)
	grace.get("/problems/copy").want(200, "Sum the", "plus.png", "tool.html")

	// In an exam, the validator's account of a run would give the reference's answer away.
	const noisy = `{"problem": "sum", "language": "python", "source": "import sys; print(3); sys.stderr.write('mine')", "inputs": ["500 4321\n"]}`
	ada.post("/runs?wait=60", noisy).want(201, `"stderr":"mine`, `expected \"4821\"`)
	grace.post("/courses", `{"slug": "cs", "title": "CS", "time_zone": "UTC"}`).want(201)
	grace.do("PUT", "/courses/cs/members/ada", `{"role": "student"}`).want(200)
	grace.post("/courses/cs/assignments", `{"slug": "final", "title": "Final", "exam": true, "due_at": "2099-01-01T00:00:00Z",
		"problems": [{"problem": "sum", "points": 1}]}`).want(201)
	ada.post("/runs?wait=60", noisy).want(201, `"stderr":"mine"`).without("expected")
}

func TestAnImportEndsUnattendedAndABadOneChangesNothing(t *testing.T) {
	admin := start(t)
	ada := admin.user("ada", "student")
	admin.post(importSum, zipOf(t, "sum")).want(201, `"published":false`, "no worker")
	admin.post(submitAndWait, pythonFor("sum", rightSum)).want(409, "no time limit yet")
	admin.site.StartWorker(t, "python").Stop()
	started := admin.post(importSum+"&wait=0", zipOf(t, "sum")).want(202, `"status":"queued"`)
	admin.site.StartWorker(t, "python")
	admin.get(started.location()+"?wait=60").want(200, `"published":true`, "sum.hs")
	ada.post(submitAndWait, pythonFor("sum", wrongSum)).want(201, "wrong_answer")

	admin.post(importSum, zipOf(t, "sum", "data/sample/1.ans", "4\n")).want(201, `"published":false`, `"level":"failed"`)
	ada.wantTests(sum, `"1 2\n" "3\n"`)
	admin.post(importSum, zipOf(t, "sum", "data/secret/2.in", "1 1 1\n")).want(201, `"published":true`)
	admin.post(sum+"/rejudges?wait=60", `{"reason": "A test changed."}`).want(201)

	large := strings.Repeat("1 ", 100_000)
	admin.post("/problems/import?slug=no", zipOf(t, "sum", "data/secret/3.in", large, "problem.yaml", "validation: custom multi-pass\n")).want(422, "multi-pass")
	admin.post("/problems/import?slug=no", zipOf(t, "sum", "data/secret/3.in", large, "problem.yaml", "limits: {memory: 99999}\n")).want(422, "memory")
	admin.post("/problems/import?slug=no", "not a zip").want(422, "zip")
	admin.post("/problems/import?slug=no", "").want(422, "empty")
	admin.post("/problems/import?slug=nim-game", zipOf(t, "sum")).want(409)
	admin.get("/problems/no").want(404)
	if stored := admin.sql("SELECT FROM files WHERE size > 100000"); stored != 0 {
		t.Errorf("refused packages left %d files", stored)
	}
}

func TestAnInteractiveProblemKeepsItsSecrets(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	var form bytes.Buffer
	upload := multipart.NewWriter(&form)
	file, _ := upload.CreateFormFile("package", "double.zip") // a buffer takes anything
	_, _ = file.Write([]byte(zipOf(t, "double")))
	_ = upload.Close()
	admin.with("Content-Type", upload.FormDataContentType()).post("/problems/import?slug=double", form.String()).want(201, `"published":true`)

	const double = "/problems/double"
	ada.get(double).want(200, `"interactive":true`, `"samples":[]`, `"dialogues"`, `"languages":["python"]`).without(`"rust"`)
	ada.post("/submissions", `{"problem": "double", "language": "c", "source": "int main(){}"}`).want(422, "does not allow C")
	partial := ada.post(submitAndWait, pythonFor("double", "print(6)")).want(201, `"score":30`, `"points":30`).without(`9001\n`, "FOR-JUDGES")
	admin.get(partial.location()).want(200, `9001\n`, "FOR-JUDGES")
	admin.do("PATCH", double+"/tests/"+admin.all(double+"/tests", "id")[0], `{"visible": true}`).want(422, "cannot be visible")
	admin.post(double+"/tests", `{"input": "3\n"}`).want(422, "group is missing")
	admin.post(double+"/tests", `{"input": "3\n", "group": "secret/2-large"}`).want(201)
	admin.do("PUT", double+"/groups", twoGroups).want(422, "package's groups")
}

func TestAStandardInputProblemWithoutAPackage(t *testing.T) {
	admin := startJudging(t)
	ada := admin.user("ada", "student")
	admin.post("/problems", `{"slug": "sum", "title": "Sum", "kind": "stdio", "stdio": {"validator_flags": ["float_tolerance", "0.01"]},
		"solutions": [{"language": "python", "source": "print(sum(map(int, input().split())))"}],
		"generator": {"language": "python", "source": "import sys; print(int(sys.argv[1]) % 1000, sys.argv[2])"}}`).want(201, `"kind":"stdio"`)
	admin.post(sum+"/tests", `{"input": "1 2\n", "expected": "3.001", "visible": true}`).want(201, `"expected":"3\n"`)
	admin.post(sum+"/tests", `{"input": "2 2\n", "expected": "5"}`).want(422, `"field":"expected"`)
	admin.post(sum+"/tests", fmt.Sprintf(`{"input": %q}`, strings.Repeat("1 ", 50_000))).want(201, `"size":100000`, `"expected":"50000\n"`)
	admin.post(sum+"/tests/import", "\ufeffInput;Expected\r\n4 5;9\r\n").want(201, `"input":"4 5\n"`)
	admin.post(sum+"/tests/import", "{\"input\": \"6\"}\n{\"expected\": \"7\"}").want(422, `"line":2`)
	admin.post(sum+"/tests/import", `[{"input": "6"}`).want(422, "never closed")
	admin.post(sum+"/tests/generate", `{"count": 2}`).want(201, `"added":2`)
	admin.post(sum+"/publish", "").want(200)
	wrong := ada.post(submitAndWait, pythonFor("sum", wrongSum)).want(201, "wrong_answer")
	ada.get(wrong.location()+"/counterexample?wait=60").want(200, `"status":"found"`, `"actual":"3\n"`)
	admin.edit(sum, `"kind":"stdio"`, `"kind":"function"`).want(422)
}

func TestBuiltInProblemsSurviveExportAndImport(t *testing.T) {
	admin := start(t)
	for _, slug := range admin.all("/problems", "slug") {
		original, again := "/problems/"+slug, "/problems/again-"+slug
		admin.post("/problems/import?slug=again-"+slug, string(admin.get(original+"/export").want(200).body)).want(201, `"published":true`, `"skipped":[]`)
		for _, field := range []string{"input", "expected", "visible"} {
			if !slices.Equal(admin.all(original+"/tests", field), admin.all(again+"/tests", field)) {
				t.Errorf("the tests of %s came back with another %s", slug, field)
			}
		}
		for _, field := range []string{"title", "summary", "statement", "signature", "comparison", "limits"} {
			was, is := decode[map[string]any](admin.get(original))[field], decode[map[string]any](admin.get(again))[field]
			if fmt.Sprint(was) != fmt.Sprint(is) {
				t.Errorf("the %s of %s came back as %v, not %v", field, slug, is, was)
			}
		}
	}
}
