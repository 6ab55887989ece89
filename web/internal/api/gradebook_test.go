package api_test

import (
	"testing"
	"time"
)

func TestGradesAndOverrides(t *testing.T) {
	s := startTerm(t)
	s.assign("one", time.Hour, "", "").want(201)
	s.ada.post("/submissions", codeFor("one", "python")).want(201)
	s.admin.sql(`UPDATE judgings SET status = 'done', verdict = 'wrong_answer', score = 75`)
	const book = "/courses/cs/gradebook"
	s.teacher.get(book).want(200, `"username":"ada"`, `"total":7.5`).without("helper")
	s.ada.get(book+"/ada/one").want(200, `"points":7.5`)

	s.ada.do("PUT", book+"/ada/one/override", `{"points": 10, "reason": "Mine"}`).want(403)
	s.assistant.do("PUT", book+"/ada/one/override", `{"points": 9, "reason": "Oral exam"}`).want(200, "Oral exam")
	s.ada.get(book+"/ada").want(200, `"total":9`, "Oral exam")
	s.teacher.do("DELETE", book+"/ada/one/override", "").want(204)
	s.ada.get(book+"/ada").want(200, `"total":7.5`).without("Oral exam")
	s.outsider.get(book).want(404)
}

func TestAProblemIsMadePrivateAndPublicAgain(t *testing.T) {
	s := startTerm(t)
	s.teacher.post("/problems/nim-game/copy", `{"slug": "ours"}`).want(201)
	s.teacher.post("/problems/ours/publish", "").want(200)
	s.teacher.do("PUT", "/problems/ours/course", `{"course": "cs"}`).want(200, `"course":"cs"`)
	s.assistant.get("/problems/ours").want(200)
	s.ada.get("/problems/ours").want(404)
	s.outsider.get("/problems/ours").want(404)
	s.teacher.do("PUT", "/problems/ours/course", `{"course": ""}`).want(200)
	s.outsider.get("/problems/ours").want(200)
}
