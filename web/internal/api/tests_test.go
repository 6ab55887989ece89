package api_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gavel/web/internal/api/oapi"
)

const nimTests = "/problems/nim-game/tests"

func nimVersion(c client) int {
	c.t.Helper()
	return decode[oapi.Problem](c.get("/problems/nim-game").want(200)).Version
}

func TestInstructorAddsHidesAndRemovesATest(t *testing.T) {
	admin := start(t)
	teacher, ada := admin.user("teacher", "instructor"), admin.user("ada", "student")
	const secret, body = "987654320", `{"input": "n = 987654320"}`
	version := nimVersion(ada)

	teacher.post(nimTests+"?dry_run=true", body).want(200, `"expected":false`).without(`"id"`)
	teacher.post(nimTests+"?dryrun=true", body).want(422, "dryrun")
	teacher.post(nimTests+"?dry_run", body).want(422, "true or false")
	ada.post(nimTests, body).want(403)
	id := teacher.post(nimTests, body).want(201, `"input":{"n":987654320}`, `"expected":false`, `"visible":false`).text("id")
	teacher.post(nimTests, `{"input": {"n": 987654320}, "expected": "No"}`).want(200, id)
	if got := nimVersion(ada); got != version+1 {
		t.Errorf("version %d after one change to %d", got, version)
	}

	ada.get(nimTests+"?limit=500").want(200).without(secret, id, `"visible":false`)
	ada.get("/problems/nim-game").want(200).without(secret)
	ada.get("/problems").want(200).without(secret)
	ada.post("/problems/nim-game/sheets", `{"from": "tests"}`).want(201).without(secret)

	path := nimTests + "/" + id
	ada.do("PATCH", path, `{"visible": true}`).want(403).without(secret)
	teacher.do("PATCH", path, `{"visible": true}`).want(200, `"visible":true`, id)
	teacher.do("PATCH", path, `{}`).want(422, `"field":"visible"`)
	ada.get(nimTests).want(200, secret)
	teacher.do("PATCH", path, `{"visible": false}`).want(200, `"visible":false`)
	ada.get(nimTests).want(200).without(secret)

	ada.do("DELETE", path, "").want(403)
	teacher.do("DELETE", "/problems/can-i-win/tests/"+id, "").want(404)
	teacher.do("DELETE", path, "").want(204)
	teacher.do("DELETE", path, "").want(404)
	teacher.get(nimTests + "?limit=500").want(200).without(secret)
}

func TestUnsoundTestsAreRefused(t *testing.T) {
	admin := start(t)
	admin.post(nimTests, `{"input": {"n": 8}, "expected": true}`).want(422, `"field":"expected"`, "true", "false")
	admin.post(nimTests, `{"input": {"n": 9007199254740993}}`).want(422, "9007199254740993")
	admin.post(nimTests, `{"visible": true}`).want(422, `"field":"input"`)
	admin.post("/problems/can-i-win/tests", `{"input": {"maxChoosableInteger": 21, "desiredTotal": 5}}`).
		want(422, "maxChoosableInteger", "20")
}

func TestImport(t *testing.T) {
	admin := start(t)
	before := admin.all(nimTests, "id")
	const path = nimTests + "/import"
	admin.post(path, "n\n70001\n0\nmany\n").want(422, `"line":3`, `"line":4`).without(`"line":2`)
	admin.post(path, "n,expected\n70001,true\n70004,true\n").want(422, `"line":3`, "reference").without(`"line":2`)
	admin.post(path, "").want(422)
	for _, file := range []string{
		"\ufeffN;Expected\r\n70004;FALSE\r\n\r\n70001;\r\n",
		`[{"n": 70004}, {"input": {"n": 70001}, "expected": true}]`,
		"Input: n = 70004\nOutput: false\n\nInput: n = 70001\nOutput: true\n",
	} {
		admin.post(path+"?dry_run=true", file).
			want(200, `"items":[{"expected":false,"input":{"n":70004},"visible":false},{"expected":true,"input":{"n":70001}`, `"added":2`)
	}
	const part = "--b\r\nContent-Disposition: form-data; name=f; filename=t.csv\r\n\r\nn\n70004\n\r\n"
	form := admin.with("Content-Type", "multipart/form-data; boundary=b")
	form.post(path+"?dry_run=true", part+"--b--\r\n").want(200, `{"n":70004}`, `"added":1`)
	form.post(path, part+part+"--b--\r\n").want(422, "one file")
	form.post(path, part).want(422, "one file")
	if after := admin.all(nimTests, "id"); !slices.Equal(before, after) {
		t.Fatal("a refused import or a dry run stored tests")
	}
	ada := admin.user("ada", "student")
	ada.post(path, "n\n70004\n").want(403)
	admin.post(path+"?visible=true", "n\n70004\n70004\n").want(201, `"added":1`)
	ada.get(nimTests).want(200, "70004")
}

func TestImportTenThousandRows(t *testing.T) {
	admin := start(t)
	const rows, first = 10_000, 555_000_000
	before, version := len(admin.all(nimTests, "id")), nimVersion(admin)
	var file strings.Builder
	file.WriteString("n\n")
	for i := range rows {
		fmt.Fprintln(&file, first-i)
	}
	result := decode[oapi.TestImport](admin.post(nimTests+"/import", file.String()).want(201))
	if len(result.Items) != rows || result.Added != rows {
		t.Fatalf("%d items, %d added", len(result.Items), result.Added)
	}
	for i, test := range result.Items {
		if n := first - i; string(test.Input) != fmt.Sprintf(`{"n":%d}`, n) || string(test.Expected) != fmt.Sprint(n%4 != 0) {
			t.Fatalf("row %d is %s → %s", i, test.Input, test.Expected)
		}
	}
	ids := admin.all(nimTests, "id")
	slices.Sort(ids)
	if distinct := len(slices.Compact(ids)); distinct != before+rows || nimVersion(admin) != version+1 {
		t.Errorf("%d distinct tests, want %d in one new version", distinct, before+rows)
	}
}
