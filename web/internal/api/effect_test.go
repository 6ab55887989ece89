package api_test

import (
	"strings"
	"testing"
	"time"
)

func TestADryRunSaysWhomAChangeAffectsAndStoresNothing(t *testing.T) {
	s := startTerm(t)
	const one, dry = termAssignments + "/one", "?dry_run=true"
	s.assign("one", time.Hour, "", "").want(201)
	s.teacher.do("DELETE", one+dry, "").want(200, `"user":"ada"`, `"shut_out":true`)
	s.ada.post("/submissions", codeFor("one", "python")).want(201)
	s.admin.sql(`UPDATE judgings SET status = 'done', verdict = 'wrong_answer', score = 75`)

	earlier := `{"due_at": "` + fromNow(-time.Hour) + `"}`
	s.teacher.do("PATCH", one+dry, earlier).want(200, `"points_before":7.5`, `"points_after":0`, `"shut_out":true`)
	s.teacher.do("PATCH", one+dry, `{"max_attempts": -1}`).want(422)
	s.ada.get("/courses/cs/gradebook/ada").want(200, `"total":7.5`)
	s.teacher.do("PATCH", one, earlier).want(200, `"points_after":0`)

	until := func(d time.Duration) string { return `{"users": ["ada"], "due_at": "` + fromNow(d) + `"}` }
	s.assistant.post(one+"/extensions"+dry, until(3*time.Hour)).want(200, `"students":[]`)
	s.assistant.get(one+"/extensions").want(200, `"items":[]`)
	s.assistant.post(one+"/extensions", until(3*time.Hour)).want(201)
	s.assistant.post(one+"/extensions"+dry, until(time.Hour)).want(200, "It is due on", `"shut_out":false`)
	s.assistant.do("DELETE", one+"/extensions/ada"+dry, "").want(200, `"points_after":0`)
	s.ada.get("/courses/cs/gradebook/ada").want(200, `"total":7.5`)
}

func TestAnExportIsPreviewed(t *testing.T) {
	s := startTerm(t)
	s.assign("closed", -time.Hour, "", "").want(201)
	s.assign("open", time.Hour, "", "").want(201)
	s.teacher.do("PUT", "/courses/cs/gradebook/ada/closed/override", `{"points": 12, "reason": "Neat"}`).want(200)
	s.assistant.get("/courses/cs/export?format=moodle").
		want(200, `"assignments":["closed"]`, `"assignment":"open","left_out":true,"ungraded":1`, `"points":12`, "Moodle can stop")
	s.assistant.get("/courses/cs/gradebook?format=moodle").want(422, "extra_credit must be chosen", "ada has 12 of 10")
	file := s.assistant.get("/courses/cs/gradebook?format=moodle&extra_credit=keep").want(200, "ada,12")
	if file.header.Get("Gavel-Left-Out") != "open" || !strings.Contains(file.header.Get("Gavel-Warning"), "Moodle can stop") {
		t.Errorf("the file's headers are %v", file.header)
	}
}

func TestClassmatesWaitForAnExtensionUnlessStaffRelease(t *testing.T) {
	s := startTerm(t)
	const exam, draw, forExam = termAssignments + "/exam", "/problems/nim-game/sheets", `{"course": "cs", "assignment": "exam"}`
	bob := s.admin.user("bob", "student")
	s.admin.sql("INSERT INTO course_members (course_id, user_id, role) SELECT c.id, u.id, 'student' FROM courses c, users u WHERE u.username = 'bob'")
	s.assign("exam", time.Hour, `, "sheet_questions": 1`, `, "exam": true`).want(201)
	result := "/submissions/" + s.ada.post("/submissions", `{"sheet": "`+s.ada.post(draw, forExam).want(201).text("id")+`", "answers": [true]}`).want(201).text("id")
	first := bob.post(draw, forExam).want(201).text("id")
	extend := func(d time.Duration) {
		s.assistant.post(exam+"/extensions", `{"users": ["bob"], "due_at": "`+fromNow(d)+`"}`).want(201)
	}
	extend(2 * time.Hour)
	bob.post(draw, forExam).want(201, first)
	s.assistant.do("PUT", exam+"/release", "").want(409, "closed for the class")

	s.admin.sql("UPDATE assignments SET opens_at = now() - interval '9 hours', due_at = now() - interval '1 hour'")
	s.ada.get(result).want(200, `"withheld":true`).without("expected")
	s.ada.get("/problems/nim-game").want(200, "open for other students").without("expected", "bob")
	s.ada.get("/courses/cs/gradebook/ada/exam").want(200, `"withheld":true`)
	s.assistant.do("PUT", exam+"/release", "").want(204)
	s.ada.get(result).want(200, "expected")
	bob.get("/problems/nim-game").want(200, "closes for you").without("expected")
	s.assistant.do("DELETE", exam+"/release", "").want(204)
	s.ada.get(result).want(200).without("expected")
	s.admin.sql("UPDATE extensions SET due_at = now() - interval '1 minute'")
	s.ada.get(result).want(200, "expected")

	extend(time.Hour)
	bob.post("/submissions", `{"sheet": "`+first+`", "answers": [true]}`).want(409, "draw a fresh one")
	bob.post(draw, forExam).want(201).without(first)
}

func TestEveryWayOfReopeningAnExamGivesAFreshSheet(t *testing.T) {
	s := startTerm(t)
	const exam, draw, forExam = termAssignments + "/exam", "/problems/nim-game/sheets", `{"course": "cs", "assignment": "exam"}`
	s.assign("exam", time.Hour, `, "sheet_questions": 1`, `, "exam": true, "opens_at": "`+fromNow(-9*time.Hour)+`"`).want(201)
	due := func(d time.Duration) string { return `{"due_at": "` + fromNow(d) + `"}` }
	for _, c := range []struct {
		edits []string
		fresh bool
	}{
		{[]string{`{"title": "Final"}`, due(2 * time.Hour)}, false},
		{[]string{due(-time.Hour), due(time.Hour)}, true},
		{[]string{`{"exam": false}`, `{"exam": true}`}, true},
		{[]string{`{"opens_at": "` + fromNow(time.Minute) + `"}`, `{"opens_at": "` + fromNow(-9*time.Hour) + `"}`}, true},
		{[]string{`{"problems": [{"problem": "can-i-win", "points": 1}]}`, `{"problems": [{"problem": "nim-game", "points": 1, "sheet_questions": 1}]}`}, true},
		{[]string{due(-time.Hour), `{"late": {"percent_per_day": 0, "max_days": 1}}`}, true},
	} {
		before := s.ada.post(draw, forExam).want(201).text("id")
		for _, edit := range c.edits {
			s.teacher.do("PATCH", exam, edit).want(200)
		}
		if after := s.ada.post(draw, forExam).want(201).text("id"); (after != before) != c.fresh {
			t.Errorf("after %s the sheet is fresh: %t", c.edits, !c.fresh)
		}
	}
	before := s.ada.post(draw, forExam).want(201).text("id")
	s.teacher.do("DELETE", "/courses/cs/members/ada", "").want(204)
	s.admin.sql("INSERT INTO course_members (course_id, user_id, role) SELECT c.id, u.id, 'student' FROM courses c, users u WHERE u.username = 'ada'")
	s.ada.post(draw, forExam).want(201).without(before)
}
