package web_test

import (
	"os"
	"strings"
	"testing"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
)

func TestStaffWhoSitAnExamElsewhereGetNoAnswers(t *testing.T) {
	const solution = "THE_STUDENTS_SOLUTION"
	s := newTerm(t)
	teacher, pupil := s.AddUser(t, "teacher", access.Instructor), s.AddUser(t, "pupil", access.Student)
	s.create(teacher, "/problems", string(must(os.ReadFile("testdata/secret_sum.json"))))
	s.create(teacher, "/problems/secret-sum/tests", `{"input": "n = 2"}`)
	must(0, s.Store.PublishLatestVersion(t.Context(), must(s.Store.GetProblem(t.Context(), "secret-sum")).ID))
	s.publishedCopy(teacher, "secret-sum", "exam-sum")
	taught := s.AddCourse(t, "taught", teacher, pupil)
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: taught, Slug: "hw"}, "secret-sum")
	const code = `{"problem": "secret-sum", "language": "python", "source": "def add(n): return 1 # ` + solution + `", "course": "taught", "assignment": "hw"}`
	handedIn := s.create(pupil, "/submissions?wait=60", code)
	unrelated := s.create(pupil, "/submissions", `{"problem": "nim-game", "input": "4", "answer": false}`)
	things := map[string][]string{
		"problems": {"secret-sum", "exam-sum"}, "submissions": {handedIn}, "courses": {"taught"}, "assignments": {"hw"}, "gradebook": {"pupil"},
	}

	for role, siteRole := range map[enrolment.Role]access.Role{enrolment.Assistant: access.Student, enrolment.Instructor: access.Instructor} {
		sitter := s.AddUser(t, string(role), siteRole)
		s.Enrol(t, taught, sitter, role)
		s.shows(true, sitter, "/api/v1/submissions/"+handedIn, solution)
		s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.AddCourse(t, "sat-"+string(role), teacher, sitter), Slug: "final", Exam: true}, "exam-sum")

		for _, path := range s.everyGet(things) {
			if status, answer := s.do(sitter, "GET "+path, ""); status >= 500 || strings.Contains(answer, solution) || strings.Contains(answer, examSecret) {
				t.Errorf("%s gives the %s the status %d, with the solution: %t", path, role, status, strings.Contains(answer, solution))
			}
		}
		s.shows(false, sitter, "/api/v1/submissions", handedIn)
		s.shows(true, sitter, "/api/v1/submissions", unrelated)
		s.expect(403, sitter, "POST /api/v1/submissions", code)
		s.expect(403, sitter, "POST /api/v1/courses/taught/assignments/hw/problems/secret-sum/rejudges", `{"reason": "why"}`)
	}
	s.shows(true, teacher, "/api/v1/submissions/"+handedIn, solution)
}
