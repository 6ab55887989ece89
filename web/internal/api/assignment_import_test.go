package api_test

import (
	"archive/zip"
	"errors"
	"strings"
	"testing"
	"testing/fstest"
)

// folderOf zips files, given as a name and then its content.
func folderOf(t *testing.T, files ...string) string {
	t.Helper()
	folder := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		folder[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	var zipped strings.Builder
	archive := zip.NewWriter(&zipped)
	if err := errors.Join(archive.AddFS(folder), archive.Close()); err != nil {
		t.Fatal(err)
	}
	return zipped.String()
}

const (
	rightAdd = "def add(a, b): return a + b\n"
	addTests = "import unittest\nfrom calc import add\nclass Sums(unittest.TestCase):\n    def test_small(self): self.assertEqual(add(1, 2), 3)\n"
)

func TestAnAssignmentFromImportToExport(t *testing.T) {
	admin := startJudging(t)
	grace, ada := admin.user("grace", "instructor"), admin.user("ada", "student")
	folder := folderOf(t, "hw/README.md", "# Sums\nAdd.", "hw/starter/calc.py", "def add(a, b): pass\n", "hw/starter/test_calc.py", addTests,
		"hw/solution/calc.py", rightAdd, "hw/hidden/big.txt", strings.Repeat("7", 200_000),
		"hw/hidden/test_more.py", strings.NewReplacer("small", "large", "2), 3", "7001), 7002").Replace(addTests))
	grace.post(importSum, folder).want(201, `"published":true`, `{"name":"calc.py","path":"solution/calc.py","role":"solution"}`)
	grace.post(importSum, folder).want(200, `"unchanged":true`, `"role":"hidden_tests"`)
	ada.get(sum).want(200, `"title":"Sums"`, "test_calc.py", "pass").without("7001", "a + b", "big.txt")

	grace.do("PATCH", sum+"/tests/"+grace.all(sum+"/tests", "id")[1], `{"points": 3}`).want(200)
	grace.post(importSum, folder).want(200, `"unchanged":true`)
	exported := string(grace.get(sum + "/export").want(200).body)
	grace.post(importSum, exported).want(200, `"unchanged":true`)
	grace.post("/problems/import?slug=copy", exported).want(201, `"published":true`)
	grace.post("/problems/import?slug=copy", exported).want(200, `"unchanged":true`)
	ada.post(submitAndWait, pythonFor("copy", "def add(a, b): return 3")).want(201, `"score":25`)

	buggy := folderOf(t, "calc.py", "def add(a, b): return a - b\n", "test_calc.py", addTests)
	grace.post("/problems/import?slug=bug", buggy).want(201, `"published":false`, "say that the code is the starter")
	grace.post("/problems/import?slug=bug&code=starter", buggy).want(201, `"published":true`, `"level":"warning"`)
	grace.post("/problems/import?slug=bug&code=other", buggy).want(422, "starter or solution")
}

func TestAGradescopeZipBecomesADraft(t *testing.T) {
	admin := startJudging(t)
	grace, ada := admin.user("grace", "instructor"), admin.user("ada", "student")
	autograder := folderOf(t, "setup.sh", "#!/bin/sh\r\n", "run_autograder", "#!/bin/sh\r\ngrep -q + /autograder/submission/calc.py && n=2\r\n"+
		`echo "{\"tests\": [{\"name\": \"Adds\", \"score\": ${n:-0}, \"max_score\": 2}]}" > /autograder/results/results.json`+"\r\n")
	grace.post(importSum, autograder).want(201, `"published":false`, "is a draft").without(`"failed"`)
	ada.get(sum).want(404)
	grace.post(sum+"/publish?wait=60", "").want(200, `"published":true`, `"level":"warning"`)
	ada.post(submitAndWait, pythonFor("sum", rightAdd)).want(201, `"score":100`, "Adds")
	grace.post(importSum, autograder).want(200, `"unchanged":true`, `"published":true`)
}
