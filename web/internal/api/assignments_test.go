package api_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge/worker"
	"gavel/web/internal/api/oapi"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
)

// term is a course whose code is queued and never judged, so that a test decides each verdict.
type term struct{ admin, teacher, assistant, ada, outsider client }

const termAssignments = "/courses/cs/assignments"

func startTerm(t *testing.T) term {
	t.Helper()
	admin := start(t)
	site := admin.site
	teacher, assistant, ada := site.AddUser(t, "teacher", access.Instructor), site.AddUser(t, "helper", access.Student), site.AddUser(t, "ada", access.Student)
	site.Enrol(t, site.AddCourse(t, "cs", teacher, ada), assistant, enrolment.Assistant)
	status := worker.Status{ID: uuid.Max, Sandbox: "some", Languages: []worker.Language{{ID: "python", Ready: true}, {ID: "c", Ready: true}}}
	if _, err := site.Queue().Heartbeat(t.Context(), status, nil, time.Hour); err != nil {
		t.Fatal(err)
	}
	return term{admin, admin.as(teacher.Token), admin.as(assistant.Token), admin.as(ada.Token), admin.user("stranger", "instructor")}
}

func fromNow(d time.Duration) string { return time.Now().Add(d).Format(time.RFC3339) }

// assign sets nim-game for 10 points. Item and rules are further fields of the problem and of the assignment.
func (s term) assign(slug string, due time.Duration, item, rules string) response {
	return s.teacher.post(termAssignments, fmt.Sprintf(
		`{"slug": %q, "title": "Work", "due_at": %q, "problems": [{"problem": "nim-game", "points": 10%s}]%s}`, slug, fromNow(due), item, rules))
}

func codeFor(assignment, language string) string {
	return fmt.Sprintf(`{"problem": "nim-game", "language": %q, "source": "x", "course": "cs", "assignment": %q}`, language, assignment)
}

func TestSettingAssignments(t *testing.T) {
	s := startTerm(t)
	s.assign("one", time.Hour, "", "").want(201, `"keep":"best"`, `"version":1`, `"time_zone":"America/New_York"`)
	s.assign("one", time.Hour, "", "").want(409, "already")
	s.assign("total", time.Hour, `}, {"problem": "nim-game", "points": 1}, {"problem": "no\u0000ne", "points": 1}, {"problem": "predict-the-winner"`,
		`, "keep": "first", "languages": ["cobol"], "late": {"percent_per_day": 101, "max_days": -1}, "opens_at": "2150-01-01T00:00:00Z"`).
		want(422, "gradebook", "twice", "there is no problem", "points of problem 4", "keep must", "cobol", "percent_per_day must", "max_days must", "before opens_at")
	s.assign("later", 2*time.Hour, "", `, "opens_at": "`+fromNow(time.Hour)+`"`).want(201)
	s.ada.get(termAssignments).want(200, `"one"`).without("later")
	s.ada.post("/submissions", codeFor("later", "python")).want(404)
	s.assistant.post("/submissions", codeFor("later", "python")).want(201, `"assignment":"later"`)

	s.teacher.do("PATCH", termAssignments+"/one", `{"exam": true, "max_attempts": 3, "languages": ["c"]}`).want(200, `"title":"Work"`, `"exam":true`, `["c"]`)
	s.teacher.do("PATCH", termAssignments+"/one", `{"exam": false, "languages": []}`).want(200, `"max_attempts":3`, `"exam":false`, `"languages":[]`)
	swap := `{"problems": [{"problem": "predict-the-winner", "points": 2.5}]}`
	s.teacher.do("PATCH", termAssignments+"/one", swap).want(200, "predict-the-winner", "2.5").without("nim-game")
	s.teacher.do("PATCH", termAssignments+"/later", swap).want(409, "has submissions")
	s.teacher.do("DELETE", termAssignments+"/later", "").want(409, "has submissions")
	s.assistant.do("DELETE", termAssignments+"/one", "").want(403)
	s.teacher.do("DELETE", termAssignments+"/one", "").want(204)
	s.teacher.get(termAssignments + "/one").want(404)
}

func TestHalfALatePolicyIsRefused(t *testing.T) {
	s := startTerm(t)
	s.assign("one", time.Hour, "", `, "late": {"percent_per_day": 10}`).want(422, "max_days is missing")
	s.assign("one", time.Hour, "", `, "late": {"percent_per_day": 10, "max_days": 3}`).want(201)
	s.teacher.do("PATCH", termAssignments+"/one", `{"late": {"percent_per_day": 20}}`).want(422, "max_days is missing")
	s.teacher.do("PATCH", termAssignments+"/one", `{"late": {"max_days": 5}}`).want(422, "percent_per_day is missing")
	s.teacher.do("PATCH", termAssignments+"/one", `{"title": "New"}`).want(200, `"percent_per_day":10`, `"max_days":3`)
}

func TestAnAssignmentIsFoundByTheSlugThatMadeIt(t *testing.T) {
	s := startTerm(t)
	s.assign("HW1", time.Hour, "", "").want(201, `"slug":"hw1"`)
	s.ada.get(termAssignments + "/HW1").want(200)
	s.ada.post("/submissions", codeFor("HW1", "python")).want(201, `"assignment":"hw1"`)
}

func TestDeadlinesExtensionsAndAttempts(t *testing.T) {
	s := startTerm(t)
	s.assign("past", -time.Hour, "", "").want(201)
	s.assign("late", -25*time.Hour, "", `, "late": {"percent_per_day": 10, "max_days": 3}, "max_attempts": 2, "languages": ["python"]`).want(201)
	s.ada.post("/submissions", codeFor("past", "python")).want(403, "closed for you on")
	s.outsider.post("/submissions", codeFor("late", "python")).want(404)
	s.ada.post("/submissions", codeFor("late", "c")).want(422, "use python", "due on")
	s.ada.post("/submissions", codeFor("", "c")).want(422, "assignment is missing")
	s.ada.post("/submissions", `{"problem": "nim-game", "input": "4", "answer": false, "course": "cs", "assignment": "late"}`).want(422, "cannot count")

	extensions, until := termAssignments+"/past/extensions", fromNow(time.Hour)
	s.assistant.post(extensions, `{"users": ["ada", "stranger"], "due_at": "`+until+`"}`).want(422, "stranger")
	s.assistant.get(extensions).want(200, `"items":[]`)
	s.assistant.post(extensions, `{"users": [" ADA"], "due_at": "`+until+`"}`).want(201, `"ada"`)
	if got := decode[oapi.Assignment](s.ada.get(termAssignments + "/past").want(200)); !got.OwnDueAt.After(time.Now()) || got.DueAt.After(time.Now()) {
		t.Errorf("due %s, and for ada %s", got.DueAt, got.OwnDueAt)
	}
	keyed := s.ada.with("Idempotency-Key", "k")
	first := keyed.post("/submissions", codeFor("past", "python")).want(201).text("id")
	s.assistant.do("DELETE", extensions+"/ada", "").want(204)
	s.ada.post("/submissions", codeFor("past", "python")).want(403)
	keyed.post("/submissions", codeFor("past", "python")).want(201, first)
	keyed.post("/submissions", codeFor("late", "python")).want(422, "different submission")

	taken := slices.DeleteFunc(s.ada.race("/submissions", codeFor("late", "python")), func(r response) bool { return r.status != 201 })
	if len(taken) != 2 {
		t.Fatalf("%d parallel submissions were taken, with a limit of 2", len(taken))
	}
	s.ada.post("/submissions", codeFor("late", "python")).want(403, "no attempts left")
	id := taken[0].text("id")
	s.admin.sql("UPDATE judgings SET status = 'done', verdict = 'judge_error', finished_at = now() WHERE submission_id = $1", id)
	s.teacher.post("/problems/nim-game/tests", `{"input": "123457"}`).want(201)
	s.ada.post("/submissions", codeFor("late", "python")).want(201, `"problem_version":1`)
	s.assistant.post("/submissions/"+id+"/retry", "").want(200, `"problem_version":1`, taken[0].text("created_at"))
}

func TestAnExamSheetIsDrawnOnceAndUnmarked(t *testing.T) {
	s := startTerm(t)
	const draw, forExam = "/problems/nim-game/sheets", `{"course": "cs", "assignment": "exam"}`
	practice := s.ada.post(draw, `{"from": "random", "count": 1}`).want(201).text("id")
	s.assign("exam", time.Hour, `, "sheet_questions": 2`, `, "exam": true, "max_attempts": 1`).want(201)
	s.ada.post(draw, `{"from": "random"}`).want(403, "exam")
	s.ada.post("/submissions", `{"sheet": "`+practice+`", "answers": [true]}`).want(403, "exam")
	s.ada.post("/submissions", `{"sheet": "`+practice+`", "answers": [true], "course": "cs", "assignment": "exam"}`).want(422, "not drawn for")
	s.ada.post("/submissions", `{"problem": "nim-game", "input": "4", "answer": false}`).want(403, "exam")
	s.ada.post("/submissions", `{"problem": "nim-game", "language": "python", "source": "x"}`).want(403, "exam")
	s.ada.post("/submissions", codeFor("exam", "python")).want(422, "answer sheet")
	s.ada.post(draw, `{"from": "tests", "course": "cs", "assignment": "exam"}`).want(422, "always random")

	drawn := s.ada.race(draw, forExam)
	sheet := drawn[0].text("id")
	for _, r := range drawn {
		r.want(201, sheet)
	}
	id := s.ada.post("/submissions", `{"sheet": "`+sheet+`", "answers": [true, false]}`).
		want(201, `"assignment":"exam"`).without("expected", "accepted", "wrong_answer").text("id")
	s.ada.post(draw, forExam).want(403, "no attempts left")
	s.teacher.do("PATCH", termAssignments+"/exam", `{"due_at": "`+fromNow(-time.Hour)+`"}`).want(200)
	s.ada.get("/submissions/"+id).want(200, "expected")
}
