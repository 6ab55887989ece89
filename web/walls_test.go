package web_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/webtest"
)

const rightNim = `{"language": "python", "source": "def canWinNim(n): return n %% 4 != 0", "problem": %q%s}`

// campus has two courses. Sam studies in red, Both in both, and Loner in none.
type campus struct {
	term
	red, blue, assistant, admin, sam, both, loner webtest.User
	homework                                      store.CreateAssignmentParams // of red
}

func TestCoursesAreWalledOff(t *testing.T) {
	s := campus{term: newTerm(t)}
	s.red, s.blue = s.AddUser(t, "red-teacher", access.Instructor), s.AddUser(t, "blue-teacher", access.Instructor)
	s.assistant, s.admin = s.AddUser(t, "red-assistant", access.Student), s.AddUser(t, "dean", access.Admin)
	s.sam, s.both, s.loner = s.AddUser(t, "sam-of-red", access.Student), s.AddUser(t, "both", access.Student), s.AddUser(t, "loner", access.Student)
	s.homework = store.CreateAssignmentParams{CourseID: s.AddCourse(t, "red", s.red, s.sam, s.both), Slug: "homework"}
	s.Enrol(t, s.homework.CourseID, s.assistant, enrolment.Assistant)
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.AddCourse(t, "blue", s.blue, s.both), Slug: "other"}, "new-21-game")

	things := map[string][]string{"problems": {"nim-game", "red-secret"}, "courses": {"red", "blue"}, "assignments": {"homework"}}
	things["submissions"] = append(s.checkWork(), s.checkPrivateProblem())
	things["hunts"] = []string{s.start("/problems/nim-game/hunts?wait=60", "")}
	things["rejudges"] = []string{s.start("/problems/nim-game/rejudges?wait=60", `{"reason": "a reason of red"}`)}
	s.expect(200, s.red, "POST /api/v1/rejudges/"+things["rejudges"][0]+"/apply", "{}")
	secrets := slices.Concat(things["submissions"], things["hunts"], things["rejudges"], []string{"sam-of-red", "red-secret", "a reason of red"})
	for _, path := range s.everyGet(things) {
		status, answer := s.do(s.blue, "GET "+path, "")
		for _, secret := range secrets {
			if strings.Contains(path, secret) && status < 400 || !strings.Contains(path, secret) && strings.Contains(answer, secret) {
				t.Errorf("%s shows %s to the other course's teacher, with status %d", path, secret, status)
			}
		}
	}
	s.checkAudit()
	s.checkSolved()
}

func (s campus) start(path, body string) string {
	_, answer := s.do(s.red, "POST /api/v1"+path, body)
	_, id, found := strings.Cut(answer, `"id":"`)
	if !found {
		s.Fatalf("%s: %s", path, answer)
	}
	return id[:len(store.NewID().String())]
}

func (s campus) submit(readers []webtest.User, author webtest.User, problem, target string) string {
	id := s.create(author, "/submissions?wait=60", fmt.Sprintf(rightNim, problem, target))
	for _, user := range []webtest.User{s.red, s.blue, s.assistant, s.admin, s.sam, s.both, s.loner} {
		sees := user.ID == author.ID || user.ID == s.admin.ID || slices.ContainsFunc(readers, func(r webtest.User) bool { return r.ID == user.ID })
		s.expect(map[bool]int{true: 200, false: 404}[sees], user, "GET /api/v1/submissions/"+id, "")
		s.shows(sees, user, "/api/v1/submissions", id)
		s.shows(sees, user, "/submissions?user="+author.Username, id)
	}
	return id
}

// checkWork returns the submissions that blue may not see.
func (s campus) checkWork() []string {
	staff := []webtest.User{s.red, s.assistant}
	practice := s.submit(staff, s.sam, "nim-game", "")
	s.submit(append(staff, s.blue), s.both, "nim-game", "")
	s.submit([]webtest.User{s.red, s.blue}, s.loner, "nim-game", "")
	s.AddAssignment(s.T, s.homework, "nim-game")
	counted := s.submit(staff, s.both, "nim-game", "")
	s.shows(true, s.red, "/submissions?course=red&assignment=homework", counted)
	s.shows(false, s.red, "/submissions?course=red&assignment=homework", practice)
	s.shows(true, s.red, "/api/v1/problems/nim-game/statistics", `"submissions":4`)
	s.shows(true, s.blue, "/api/v1/problems/nim-game/statistics", `"submissions":2`)
	s.shows(true, s.blue, "/api/v1/problems/nim-game/insights", `"submissions":2`)
	s.shows(true, s.assistant, "/api/v1/problems/nim-game/tests", `"visible":false`)
	s.shows(true, s.assistant, "/problems/nim-game/tests", "Hidden")
	s.shows(false, s.assistant, "/api/v1/problems/new-21-game/tests", `"visible":false`)
	return []string{practice, counted}
}

// checkPrivateProblem returns practice on it by a student of both courses.
func (s campus) checkPrivateProblem() string {
	const path = "/api/v1/problems/red-secret"
	s.publishedCopy(s.red, "nim-game", "red-secret")
	s.expect(422, s.red, "PUT "+path+"/course", `{"course": "blue"}`)
	s.expect(200, s.red, "PUT "+path+"/course", `{"course": "red"}`)
	readers := func(students bool) {
		for user, sees := range map[*webtest.User]bool{&s.assistant: true, &s.admin: true, &s.sam: students, &s.blue: false, &s.loner: false} {
			s.expect(map[bool]int{true: 200, false: 404}[sees], *user, "GET "+path, "")
			s.shows(sees, *user, "/problems", "red-secret")
		}
	}
	s.homework.Slug, s.homework.OpensAt = "next-week", time.Now().Add(time.Hour)
	s.AddAssignment(s.T, s.homework, "red-secret")
	readers(false)
	s.homework.Slug, s.homework.OpensAt = "this-week", time.Now().Add(-time.Hour)
	s.AddAssignment(s.T, s.homework, "red-secret")
	readers(true)
	s.expect(404, s.blue, "POST "+path+"/copy", `{"slug": "stolen"}`)
	s.expect(422, s.blue, "POST /api/v1/courses/blue/assignments",
		`{"slug": "stolen", "title": "Stolen", "due_at": "2099-01-01T00:00:00Z", "problems": [{"problem": "red-secret", "points": 1}]}`)
	s.expect(409, s.admin, "PUT "+path+"/course", `{"course": "blue"}`)
	s.publishedCopy(s.red, "red-secret", "red-copy")
	s.expect(404, s.blue, "GET /api/v1/problems/red-copy", "")
	return s.submit([]webtest.User{s.red, s.assistant}, s.both, "red-secret", "")
}

func (s campus) checkAudit() {
	const path = "/api/v1/problems/red-copy"
	s.expect(200, s.red, "POST "+path+"/unpublish", "")
	s.expect(200, s.red, "POST "+path+"/publish?wait=60", "")
	s.expect(200, s.red, "PUT "+path+"/counterexamples", `{"enabled": false}`)
	for _, action := range []string{`"unpublished"`, `"published"`, `"counterexamples_off"`, `"made_private"`, "a reason of red"} {
		s.shows(true, s.red, "/api/v1/audit?actor=red-teacher", action)
		s.shows(false, s.blue, "/api/v1/audit", action)
	}
}

func (s campus) checkSolved() {
	newcomer := s.AddUser(s.T, "newcomer", access.Student)
	s.shows(true, newcomer, "/api/v1/submissions/"+s.create(newcomer, "/submissions", `{"problem": "nim-game", "input": "4", "answer": false}`), "accepted")
	s.shows(false, newcomer, "/problems", "Solved")
	s.shows(true, s.loner, "/problems", "Solved")
}
