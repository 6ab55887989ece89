package api_test

import "testing"

func TestARejudgeIsReadyAtOnceForAnAnswerAndPolledForCode(t *testing.T) {
	s := startTerm(t)
	answer := s.ada.post("/submissions", nimAnswer).want(201).text("id")
	ready := "/rejudges/" + s.teacher.post("/submissions/"+answer+"/rejudge", `{"reason": "To be sure"}`).want(201, `"ready"`).text("id")
	s.teacher.get(ready+"/items").want(200, answer, `"unchanged"`)
	s.teacher.post(ready+"/discard", "").want(200)

	s.ada.post("/submissions", code(t, "right.py")).want(201)
	s.admin.sql(`UPDATE judgings SET status = 'done', verdict = 'accepted' WHERE status = 'queued'`)
	running := s.teacher.post("/problems/nim-game/rejudges?wait=0", `{"reason": "New tests"}`).want(202, `"running"`)
	path := "/rejudges/" + running.text("id")
	if location := running.header.Get("Location"); location != "/api/v1"+path {
		t.Errorf("Location is %q", location)
	}
	s.teacher.get(path).want(200, `"running"`, "New tests")
	s.teacher.post(path+"/apply", "{}").want(409, "still running")
}
