package api_test

import (
	"fmt"
	"slices"
	"testing"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
)

// campus has two courses: grace and colin teach ada in cs, with an assistant, and otto teaches bob in maths.
type campus struct{ admin, grace, colin, assistant, ada, otto, bob client }

func campusOf(admin client) campus {
	t, site := admin.t, admin.site
	grace, colin, otto := site.AddUser(t, "grace", access.Instructor), site.AddUser(t, "colin", access.Instructor), site.AddUser(t, "otto", access.Instructor)
	assistant, ada, bob := site.AddUser(t, "alan", access.Instructor), site.AddUser(t, "ada", access.Student), site.AddUser(t, "bob", access.Student)
	cs := site.AddCourse(t, "cs", grace, ada)
	site.Enrol(t, cs, colin, enrolment.Instructor)
	site.Enrol(t, cs, assistant, enrolment.Assistant)
	site.AddCourse(t, "maths", otto, bob)
	as := admin.as
	return campus{admin, as(grace.Token), as(colin.Token), as(assistant.Token), as(ada.Token), as(otto.Token), as(bob.Token)}
}

// changes are all the ways to change a problem that has the test.
func changes(test string) [][3]string {
	return [][3]string{
		{"POST", "/tests", `{"input": "5"}`}, {"POST", "/tests?dry_run=true", `{"input": "5"}`}, {"POST", "/tests/import", "n = 5"},
		{"POST", "/tests/generate", "{}"}, {"PATCH", "/tests/" + test, `{"visible": true}`}, {"DELETE", "/tests/" + test, ""},
		{"PUT", "/groups", twoGroups}, {"PUT", "/definition", `{"version": 2, "title": "T", "signature": {"name": "f", "returns": "int", "params": []}}`},
		{"PUT", "/course", `{"course": ""}`}, {"POST", "/publish", ""}, {"POST", "/unpublish", ""}, {"DELETE", "", ""}, {"DELETE", "/draft", ""},
		{"DELETE", "/unfit-tests", ""}, {"POST", "/versions/1/restore", ""},
	}
}

func TestAnUnrelatedInstructorNeitherChangesNorReadsAProblem(t *testing.T) {
	s := campusOf(start(t))
	const secret = "1987654321"
	ours := s.grace.ourNim()
	test := s.grace.post(ours+"/tests", `{"input": "`+secret+`"}`).want(201).text("id")
	s.otto.assignTo("maths", "borrowed", "our-nim")
	// Nor does it help to appoint its owner, who has not agreed to that.
	s.otto.do("PUT", "/courses/maths/members/grace", `{"role": "instructor"}`).want(200)

	for _, change := range changes(test) {
		s.otto.do(change[0], ours+change[1], change[2]).want(403).without(secret)
	}
	for _, path := range []string{"/definition", "/export", "/versions"} {
		s.otto.get(ours + path).want(403)
	}
	s.otto.post(ours+"/copy", `{"slug": "stolen"}`).want(403)
	s.otto.get(ours+"/tests?limit=500").want(200).without(secret, test)
	s.otto.get(ours + "/tests/" + test + "/input").want(404)
	s.grace.get(ours+"/tests/"+test+"/input").want(200, secret)
}

func TestAnUnrelatedInstructorReadsNoSolutionInAnError(t *testing.T) {
	s := campusOf(startJudging(t))
	s.grace.post("/problems", `{"slug": "root", "title": "Root",
		"signature": {"name": "root", "returns": "int", "params": [{"name": "n", "type": "int", "min": 0, "max": 1000000000}]},
		"solutions": [{"language": "python", "source": "def root(n): return round(n ** 0.5) + 0 // (n - 123456789)"}]}`).want(201)
	s.grace.post("/problems/root/tests/import", "n\n4\n9\n").want(201)
	s.grace.post("/problems/root/publish?wait=60", "").want(200)
	const answer = `{"problem": "root", "input": "123456789", "answer": 1}`
	s.grace.post("/submissions", answer).want(422, "ZeroDivisionError")
	s.otto.post("/submissions", answer).want(503).without("ZeroDivisionError", "round(")
}

func TestTheInstructorsOfItsCourseEditAProblem(t *testing.T) {
	for name, makeItTheCourses := range map[string]func(campus){
		"private":  func(s campus) { s.grace.do("PUT", "/problems/our-nim/course", `{"course": "cs"}`).want(200) },
		"assigned": func(s campus) { s.colin.assignTo("cs", "one", "our-nim") },
		"assigned by an owner who has not accepted the course": func(s campus) {
			s.admin.sql("UPDATE course_members SET accepted = false")
			s.grace.assignTo("cs", "one", "our-nim")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := campusOf(start(t))
			ours := s.grace.ourNim()
			s.colin.get(ours + "/definition").want(403)
			makeItTheCourses(s)
			test := s.colin.post(ours+"/tests", `{"input": "1987654321"}`).want(201).text("id")
			s.colin.edit(ours, "Ours", "Colin's").want(200, `"editable":true`, `"owner":"grace"`)
			s.colin.get("/drafts").want(200, "our-nim")
			s.assistant.get("/drafts").want(200).without("our-nim")
			s.assistant.get(ours+"/definition").want(200, `"editable":false`).without("Colin's")
			s.assistant.get(ours+"/tests?order=newest").want(200, test)
			for _, change := range changes(test) {
				s.assistant.do(change[0], ours+change[1], change[2]).want(403)
			}
			s.colin.post(ours+"/publish", "").want(200)
		})
	}
}

func TestAnInstructorsTestsOfABuiltInProblemJudgeOnlyTheirCourses(t *testing.T) {
	s := campusOf(startJudging(t))
	const nim, wrongOnOne = "/problems/nim-game", "def canWinNim(n): return n % 4 > 0 and n != 1987654321"
	handIn := func(student client, course, assignment string) response {
		body := fmt.Sprintf(`{"problem": "nim-game", "language": "python", "source": %q, "course": %q, "assignment": %q}`, wrongOnOne, course, assignment)
		return student.post(submitAndWait, body).want(201)
	}
	s.otto.assignTo("maths", "before", "nim-game")
	s.grace.assignTo("cs", "before", "nim-game")
	shipped := s.otto.all(nim+"/tests", "id")
	test := s.grace.post(nim+"/tests", `{"input": "1987654321"}`).want(201).text("id")
	s.grace.do("PUT", nim+"/groups", twoGroups).want(200)
	s.otto.do("PUT", "/courses/maths/members/grace", `{"role": "instructor"}`).want(200) // unasked

	s.otto.assignTo("maths", "after", "nim-game").want(201, `"version":1`)
	s.otto.get("/courses/maths/assignments/before").want(200).without("newer_version")
	s.otto.post("/courses/maths/assignments/before/problems/nim-game/rejudges", `{"reason": "why"}`).want(201, `"problem_version":1`)
	handIn(s.bob, "maths", "after").want(201, `"score":100`)
	s.bob.get(nim+"/groups").want(200, `"groups":[]`)
	if got := s.otto.all(nim+"/tests", "id"); !slices.Equal(got, shipped) {
		t.Errorf("another course has the tests %v", got)
	}
	s.otto.do("PATCH", nim+"/tests/"+test, `{"visible": true}`).want(404)
	s.otto.do("DELETE", nim+"/tests/"+test, "").want(404)
	s.otto.get(nim + "/versions").want(200).without("grace")
	s.otto.post(nim+"/copy", `{"slug": "ottos"}`).want(201, fmt.Sprintf(`"tests":%d`, len(shipped)))

	s.colin.get("/courses/cs/assignments/before").want(200, `"version":1`, `"newer_version":3`)
	s.colin.post("/courses/cs/assignments/before/problems/nim-game/rejudges", `{"reason": "why"}`).want(201, `"problem_version":3`)
	s.colin.assignTo("cs", "after", "nim-game").want(201, `"version":3`)
	s.colin.get(handIn(s.ada, "cs", "after").want(201, `"verdict":"wrong_answer"`).location()).want(200, `{"n":1987654321}`)

	// Somebody in no course meets every instructor's tests, and that shows none of them to another instructor.
	practice := s.admin.user("nobody", "student").post(submitAndWait, pythonFor("nim-game", wrongOnOne)).want(201, `"verdict":"wrong_answer"`)
	s.otto.get(practice.location()).want(200).without(`{"n":1987654321}`)
}

func TestWhoChangesATestOfABuiltInProblem(t *testing.T) {
	s := campusOf(start(t))
	const tests = "/problems/nim-game/tests"
	shipped := tests + "/" + s.grace.all(tests, "id")[0]
	s.grace.do("PATCH", shipped, `{"visible": false}`).want(403, "only an administrator")
	s.grace.do("DELETE", shipped, "").want(403, "copy the problem")
	s.grace.do("PUT", "/problems/nim-game/groups", twoGroups).want(200)
	s.grace.do("PATCH", shipped, `{"group": "small"}`).want(200)
	s.colin.get(tests+"?group=small").want(200, `"group":"small"`)

	graces := tests + "/" + s.grace.post(tests, `{"input": "700001"}`).want(201).text("id")
	s.otto.post(tests, `{"input": "700001", "visible": true}`).want(201)
	s.ada.get(tests).want(200).without("700001")
	s.bob.get(tests).want(200, "700001")
	s.assistant.do("PATCH", graces, `{"visible": true}`).want(403, "grace added this test")
	s.colin.do("PATCH", graces, `{"visible": true}`).want(200)
	s.ada.get(tests).want(200, "700001")

	s.grace.post("/courses", `{"slug": "alone", "title": "Alone", "time_zone": "UTC"}`).want(201)
	s.colin.do("DELETE", graces, "").want(403, "a course that you do not teach")
	s.admin.post(tests, `{"input": "700002", "visible": true}`).want(201)
	s.grace.do("DELETE", graces, "").want(204)
	s.ada.get(tests).want(200, "700002", `"group":"small"`).without("700001")
	s.bob.get(tests).want(200, "700002", "700001").without("group")
	s.admin.get(tests+"?order=newest").want(200, `"added_by":"otto"`)
}
