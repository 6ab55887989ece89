package api_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
)

// testsOf lists each test that the client gets as "input expected".
func (c client) testsOf(problem string) (tests []string) {
	c.t.Helper()
	for _, test := range decode[struct {
		Items []struct{ Input, Expected json.RawMessage }
	}](c.get(problem + "/tests").want(200)).Items {
		tests = append(tests, fmt.Sprintf("%s %s", test.Input, test.Expected))
	}
	return tests
}

func (c client) wantTests(problem string, want ...string) {
	c.t.Helper()
	if got := c.testsOf(problem); !slices.Equal(got, want) {
		c.t.Errorf("the tests are %q, want %q", got, want)
	}
}

func TestEditsAndTheirTestsWaitForTheCheck(t *testing.T) {
	admin := startJudging(t)
	grace, ada := admin.user("grace", "instructor"), admin.user("ada", "student")
	const times = "/problems/times"
	grace.post("/problems", `{"slug": "times", "title": "Twice", "solutions": [{"language": "python", "source": "def f(x): return 2 * x"}],
		"signature": {"name": "f", "returns": "int", "params": [{"name": "n", "type": "int", "min": 0, "max": 100}]}}`).want(201)
	grace.post(times+"/tests/import?visible=true", "n\n1\n70\n90\n").want(201)
	grace.post(times+"/publish", "").want(200)
	stale := string(grace.get(times + "/definition").body)

	grace.edit(times, "2 * x", "3 * x", "Twice", "Thrice", `"max":100`, `"max":50`).
		want(200, `"recomputed_tests":1`, `"input":{"n":90}`, "at most 50")
	grace.do("PUT", times+"/definition", stale).want(409, "has been edited since")
	grace.post(times+"/tests", `{"input": "2", "visible": true}`).want(201, `"expected":6`)
	grace.post(times+"/tests", `{"input": "3", "visible": true}`).want(201, `"expected":9`, `"unpublished":true`)
	grace.do("DELETE", times+"/tests/"+grace.all(times+"/tests", "id")[0], "").want(204)
	grace.do("PUT", times+"/groups", `{"groups": [{"name": "all", "points": 1}]}`).want(200, `"unpublished":true`)
	ada.get(times).want(200, "Twice").without("Thrice", `"all"`)
	ada.wantTests(times, `{"n":1} 2`, `{"n":70} 140`, `{"n":90} 180`)
	ada.post(submitAndWait, pythonFor("times", "def f(n): return n + n")).want(201, `"score":100`, `"total":3`)
	grace.wantTests(times, `{"n":2} 6`, `{"n":3} 9`)
	grace.post(times+"/publish", "").want(422, "Unfit test 2 of 2", `{\"n\":70}`)

	// One test fits again, under the parameter's new name; the other is given up.
	grace.edit(times, `"max":50`, `"max":80`).want(200, `"tests":3`)
	grace.edit(times, `"name":"n"`, `"name":"x"`).want(200, `"tests":3`)
	grace.do("DELETE", times+"/unfit-tests", "").want(204)
	ada.get(times).want(200, "Twice")
	grace.post(times+"/publish?wait=60", "").want(200)
	ada.get(times).want(200, "Thrice", `"all"`)
	ada.wantTests(times, `{"x":70} 210`, `{"x":2} 6`, `{"x":3} 9`)
	grace.get(times+"/versions").want(200, "Changed the title, signature, solutions", `"author":"grace"`, `"published":true`)
	if versions := grace.walk(times+"/versions?limit=4", "version", func() {}); versions[0] != fmt.Sprint(len(versions)) {
		t.Errorf("the versions are %v", versions)
	}
}

func TestACheckPublishesUnattendedButOnlyWhatItChecked(t *testing.T) {
	admin := start(t)
	worker := admin.site.StartWorker(t, "python")
	ada := admin.user("ada", "student")
	admin.post("/problems", gapProblem).want(201)
	admin.post(gap+"/tests/import", "nums\n\"[9,1]\"\n\"[1,2]\"\n").want(201)
	admin.post(gap+"/copy", `{"slug": "edited"}`).want(201, `"tests":2`)
	worker.Stop()

	kept := admin.post(gap+"/publish?wait=0", "").want(202, `"status":"queued"`)
	admin.get(kept.location()).want(202)
	admin.do("PATCH", gap+"/tests/"+admin.all(gap+"/tests", "id")[0], `{"visible": true}`).want(200)
	overtaken := admin.post("/problems/edited/publish?wait=0", "").want(202)
	admin.edit("/problems/edited", "First", "Second").want(200)

	admin.site.StartWorker(t, "python")
	admin.get(kept.location()+"?wait=60").want(200, `"published":true`)
	ada.wantTests(gap, `{"nums":[9,1]} 8`)
	admin.get(overtaken.location()+"?wait=60").want(200, `"published":false`, "edited or unpublished during")
	ada.get("/problems/edited").want(404)
}
