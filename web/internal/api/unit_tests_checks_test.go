package api_test

import (
	"testing"

	"gavel/web/internal/api/oapi"
)

func TestPointsThatAreSetDuringACheckAreKept(t *testing.T) {
	admin := start(t)
	s, worker := shoutTerm{T: t, teacher: admin}, admin.site.StartWorker(t, "python")
	admin.post("/problems", shoutDefinition(visibleTests)).want(201)
	admin.post(publishShout, "").want(200)
	tests := s.wantTests(shoutProblem, "empty 1 true", "word 1 true")
	s.setFiles(visibleTests, hiddenTests)

	worker.Stop()
	check := admin.post(shoutProblem+"/publish?wait=0", "").want(202).text("id")
	admin.do("PATCH", tests["word"], `{"points": 4}`).want(200, `"unpublished":true`)
	admin.site.StartWorker(t, "python")
	admin.get(shoutProblem+"/publications/"+check+"?wait=60").want(200, `"published":true`)
	s.wantTests(shoutProblem, "empty 1 true", "word 4 true", "secret 1 false")
}

const autograder = `#!/bin/bash
score=$(python3 /autograder/submission/shout.py)
cat > /autograder/results/results.json <<END
{"score": $((2 + score)), "output": "OVERALL", "tests": [
  {"name": "Open \u0000one", "score": $score, "max_score": 2, "output": "OPEN-OUTPUT"},
  {"name": "Closed one", "score": $score, "max_score": 2, "output": "` + hiddenValue + `", "visibility": "hidden"}]}
END
`

func TestAGraderReportsItsOwnTests(t *testing.T) {
	s := startShout(t, oapi.SuiteFile{Path: "run_autograder", Content: new(autograder)})
	s.edit(func(d *oapi.Definition) {
		d.Solutions = []oapi.Solution{{Language: "python", Source: new("print(2)")}}
	}).want(200, `"framework":"gradescope"`)
	s.teacher.post(publishShout, "")
	placeholder := s.wantTests(shoutProblem, "The autograder 0 false")["The autograder"]
	s.teacher.do("PATCH", placeholder, `{"visible": true}`).want(422, "grader")
	// The check goes by the total that the instructor has set.
	s.teacher.do("PATCH", placeholder, `{"points": 8}`).want(200)
	s.teacher.post(publishShout, "").want(200, "scores 50%")
	s.teacher.do("PATCH", placeholder, `{"points": 4}`).want(200)
	s.teacher.post(publishShout, "").want(200, "earns every point")

	s.ada.post("/runs", shouting("print(1)", "")).want(422, "no trial run")
	partial := s.ada.post(submitAndWait, shouting("print(1)", "")).
		want(201, `"score":75`, `"total":2`, "OVERALL", "OPEN-OUTPUT", `"name":"Closed one"`, `"earned":1`, `"points":2`).without(hiddenValue)
	s.teacher.get("/submissions/"+partial.text("id")).want(200, hiddenValue)
	failing := decode[oapi.Insights](s.teacher.get(shoutProblem + "/insights").want(200)).FailingTests
	if len(failing) != 2 || failing[0].Name != "Closed one" || failing[0].Visible || !failing[1].Visible || failing[1].Submissions != 1 {
		t.Errorf("the failing tests are %s", jsonOf(failing))
	}
	s.assign(`, "exam": true`)
	s.ada.get("/submissions/"+partial.text("id")).want(200, "Closed one").without("OVERALL", "OPEN-OUTPUT")
}
