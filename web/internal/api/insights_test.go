package api_test

import (
	"testing"
	"time"

	"gavel/judge"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
	"gavel/web/internal/webtest"
)

func TestInsightsCountStudentsCurrentWork(t *testing.T) {
	const path = "/problems/" + webtest.Winner + "/insights"
	admin := startJudging(t)
	site := admin.site
	admin.get(path).want(200, `"groups":[]`, `"failing_tests":[]`, `"verdicts":[]`, `"hunt":null`)
	ada, bob := site.AddUser(t, "ada", access.Student), site.AddUser(t, "bob", access.Student)
	submit := func(user webtest.User, program string, want judge.Verdict) string {
		id := site.SubmitWinner(t, user, program, want).ID.String()
		admin.get("/submissions/"+id+"/counterexample?wait=60").want(200, `"status":"found"`)
		return id
	}
	older := submit(ada, "tie_loses", judge.WrongAnswer)
	newer := submit(ada, "tie_loses", judge.WrongAnswer)
	submit(bob, "tie_loses", judge.WrongAnswer)
	crash := submit(bob, "crash", judge.RuntimeError)
	staff := submit(site.AddUser(t, "ida", access.Instructor), "crash", judge.RuntimeError)
	site.SubmitWinner(t, ada, "right", judge.Accepted)
	admin.as(bob.Token).post("/submissions", `{"problem": "predict-the-winner", "input": "[1]", "answer": false}`).want(201)

	class := decode[oapi.Insights](admin.get(path).want(200, newer, crash,
		`{"students":2,"submissions":3,"verdict":"wrong_answer"}`, `{"students":1,"submissions":1,"verdict":"runtime_error"}`).without(older, staff))
	if class.Code.Submissions != 5 || class.Code.Solvers != 1 || class.ByHand.Submissions != 1 || len(class.Groups) != 2 {
		t.Fatalf("got %+v", class)
	}
	if tie := class.Groups[0]; *tie.Mistake != "tie-loses" || tie.Students != 2 || tie.Submissions != 3 || tie.Unsolved != 1 || class.Groups[1].Mistake != nil {
		t.Errorf("the groups are %+v", class.Groups)
	}
	if tests := class.FailingTests; len(tests) != 2 || tests[0].Submissions != 3 || tests[0].Students != 2 {
		t.Errorf("the failing tests are %+v", tests)
	}

	admin.sql("UPDATE judgings SET verdict = 'judge_error' WHERE submission_id = $1", crash)
	admin.sql("UPDATE judgings SET is_current = false WHERE submission_id = $1", newer)
	admin.sql("DELETE FROM counterexamples WHERE judging_id IN (SELECT id FROM judgings WHERE submission_id = $1)", older)
	admin.get(path).want(200, `"unexplained":1`, `{"students":2,"submissions":2,"verdict":"wrong_answer"}`).without(crash, newer, "judge_error")
}

func TestGroupsOutlastARejudge(t *testing.T) {
	const problem = "/problems/" + webtest.Winner
	admin := start(t)
	site := admin.site
	worker := site.StartWorker(t, "python")
	site.MakeHole(t)
	ada := site.AddUser(t, "ada", access.Student)
	admin.get("/submissions/"+site.SubmitWinner(t, ada, "greedy", judge.WrongAnswer).ID.String()+"/counterexample?wait=60").want(200, `"greedy"`)
	site.SubmitWinner(t, ada, "tie_loses", judge.Accepted)
	admin.post(problem+"/tests", `{"input": "[4,4]"}`).want(201)
	rejudge := admin.post(problem+"/rejudges?wait=60", `{"reason": "A tie"}`).want(201).location()

	worker.Stop()
	admin.post(rejudge+"/apply", "").want(200)
	admin.get(problem+"/insights").want(200, `"mistake":"greedy"`, `"unexplained":1`)
	if queued := admin.sql("SELECT FROM work"); queued != 1 {
		t.Errorf("%d searches are queued for one new failure", queued)
	}
	site.StartWorker(t, "python")
	for deadline := time.Now().Add(2 * time.Minute); admin.sql("SELECT FROM work") > 0 && time.Now().Before(deadline); {
		time.Sleep(100 * time.Millisecond)
	}
	admin.get(problem+"/insights").want(200, `"mistake":"greedy"`, `"mistake":"tie-loses"`, `"unexplained":0`)
	admin.post(rejudge+"/undo", "").want(200)
	admin.get(problem+"/insights").want(200, `"mistake":"greedy"`, `"unexplained":0`).without("tie-loses")
}
