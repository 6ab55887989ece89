package api_test

import (
	"fmt"
	"sync"
	"testing"
	"time"
)

func TestARejudgeMovesThePinAndTakesLaterWorkAlong(t *testing.T) {
	s := startTerm(t)
	const one = termAssignments + "/one"
	const rejudges, why = one + "/problems/nim-game/rejudges", `{"reason": "why"}`
	s.teacher.post("/problems/nim-game/rejudges", why).want(422, "nothing to rejudge")
	s.ada.post("/submissions", `{"problem": "nim-game", "input": "4", "answer": false}`).want(201)
	s.assign("one", time.Hour, "", "").want(201)
	s.assign("empty", time.Hour, "", `, "max_attempts": 1`).want(201)
	// judge ends every unfinished judging, as a worker and the job that follows it would.
	judge := func(verdict string, score int) int64 {
		defer s.admin.sql("SELECT pg_notify('gavel_change', id::text) FROM rejudges")
		return s.admin.sql("UPDATE judgings SET status = 'done', verdict = $1, score = $2, finished_at = now() WHERE status <> 'done'", verdict, score)
	}
	submit := func(version int) string {
		return s.ada.post("/submissions", codeFor("one", "python")).want(201, fmt.Sprintf(`"problem_version":%d`, version)).text("id")
	}
	first := submit(1)
	judge("accepted", 100)
	s.teacher.post("/problems/nim-game/tests", `{"input": "123457"}`).want(201)
	s.teacher.get(one).want(200, `"version":1`, `"newer_version":2`)
	s.ada.get(one+"/problems/nim-game").want(200, `"version":1`)

	s.outsider.post("/problems/nim-game/rejudges", why).want(422, "nothing to rejudge")
	practice := s.teacher.post("/problems/nim-game/rejudges", why).want(201, `"total":1`).text("id")
	s.outsider.get("/rejudges/" + practice + "/items").want(404)
	s.outsider.get("/problems/nim-game/rejudges").want(200).without(practice)
	single := s.teacher.post("/submissions/"+first+"/rejudge", why).want(202, `"problem_version":1`).text("id")
	s.teacher.post("/rejudges/"+single+"/discard", "").want(200)

	s.assistant.post(rejudges, why).want(403)
	path := "/rejudges/" + s.teacher.post(rejudges, why).want(202, `"total":1`, `"problem_version":2`).text("id")
	during := submit(1)
	judge("wrong_answer", 40)
	s.outsider.get(path).want(404)
	s.teacher.get(path+"/grades").want(200, `"from":10`, `"to":4`)
	s.teacher.get(path+"/grades?never_lower=true").want(200, `"items":[]`)
	s.teacher.get(path).want(200, `"missed":1`)
	// decide has the judging that a decision waits for end meanwhile.
	decide := func(decision, verdict string, score int) response {
		var worker sync.WaitGroup
		defer worker.Wait()
		worker.Go(func() {
			for deadline := time.Now().Add(time.Minute); judge(verdict, score) == 0 && time.Now().Before(deadline); {
				time.Sleep(20 * time.Millisecond)
			}
		})
		return s.teacher.post(path+decision, "")
	}
	decide("/apply", "wrong_answer", 30).want(200, `"total":2`).without("missed")
	s.ada.get("/submissions/"+during).want(200, `"problem_version":2`, `"score":30`)
	s.teacher.get(one).want(200, `"version":2`).without("newer_version", `"off_version":1`)
	s.teacher.get(termAssignments+"/empty").want(200, `"version":1`)
	after := submit(2)
	judge("wrong_answer", 10)
	decide("/undo", "accepted", 100).want(200, `"state":"undone"`).without("missed")
	s.ada.get("/submissions/"+during).want(200, `"problem_version":1`, `"score":40`)
	s.ada.get("/submissions/"+after).want(200, `"problem_version":1`, `"score":100`, "back on an earlier version")
	s.ada.get("/submissions/"+first).want(200, `"problem_version":1`, `"score":100`)
	submit(1)
	s.teacher.get(rejudges).want(200, single).without(practice)

	path = "/rejudges/" + s.teacher.post(termAssignments+"/empty/problems/nim-game/rejudges", why).want(201).text("id")
	s.teacher.post(path+"/apply", "").want(200)
	s.teacher.get(termAssignments+"/empty").want(200, `"version":2`)
	s.teacher.do("DELETE", termAssignments+"/empty", "").want(204)
}
