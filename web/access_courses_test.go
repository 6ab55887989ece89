package web_test

import (
	"fmt"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/courses"
)

func init() { areas = append(areas, coursesArea) }

// The owner is a student of this course, and the classmate is outside it.
func coursesArea(s *fixture) []step {
	const studentID = "00-A-STUDENT-ID"
	ctx, teacher, use := s.Context(), s.users[instructor].Actor, s.App.Courses
	s.AddCourse(s.T, "rostered", s.users[instructor], s.users[owner])
	s.AddCourse(s.T, "coded", s.users[instructor], s.users[owner])
	s.AddCourse(s.T, "open-to-all", s.users[admin])
	must(use.ImportRoster(ctx, teacher, "rostered", courses.Import{Data: []byte("login,student id\nnewcomer," + studentID)}))
	s.secrets[studentID] = []visitor{instructor, admin}
	s.secrets[must(use.RenewJoinCode(ctx, teacher, "rostered")).JoinCode] = []visitor{instructor, admin}
	s.thing("rostered", "rostered")
	s.thing("coded", "coded")
	s.thing("newcomer", "newcomer")
	s.thing("join-code", must(use.RenewJoinCode(ctx, access.Operator, "open-to-all")).JoinCode)
	made := 0
	fresh := func() string { made++; return fmt.Sprint("fresh-for-courses-", made) }
	s.things["course-slug"] = fresh
	s.things["outsider"] = func() string {
		return must(s.App.Accounts.CreateUser(ctx, access.Operator, accounts.NewUser{Username: fresh()})).Username
	}
	s.things["leaver"] = func() string {
		return must(use.Add(ctx, teacher, "rostered", s.things["outsider"](), "student")).Username
	}
	teachers := func(ok int) statuses { return statuses{401, 404, 403, ok, ok} }

	return []step{
		{"GET /api/v1/courses", "", signedIn(200)},
		{"POST /api/v1/courses", `{"slug": "{course-slug}", "title": "T", "time_zone": "UTC"}`, staff(201)},
		{"GET /api/v1/courses/{rostered}", "", ownerAndStaff(200)},
		{"PATCH /api/v1/courses/{rostered}", `{"title": "T"}`, teachers(200)},
		{"POST /api/v1/courses/{coded}/join-code", "", teachers(201)},
		{"DELETE /api/v1/courses/{coded}/join-code", "", teachers(204)},
		{"POST /api/v1/enrolments", `{"code": "{join-code}"}`, signedIn(201)},
		{"DELETE /api/v1/courses/{coded}/acceptance", "", ownerAndStaff(204)},
		{"PUT /api/v1/courses/{coded}/acceptance", "", ownerAndStaff(204)},
		{"GET /api/v1/courses/{rostered}/members", "", teachers(200)},
		{"PUT /api/v1/courses/{rostered}/members/{newcomer}", `{"role": "student"}`, teachers(200)},
		{"DELETE /api/v1/courses/{rostered}/members/{leaver}", "", teachers(204)},
		{"POST /api/v1/courses/{rostered}/roster", "login\nnewcomer", teachers(201)},
		{"POST /api/v1/courses/{rostered}/sign-in-links", "", teachers(201)},

		{"GET /courses", "", signedIn(200)},
		{"POST /courses", "slug={course-slug}&title=T&time_zone=UTC", staff(303)},
		{"GET /join", "", signedIn(200)},
		{"POST /join", "code={join-code}", signedIn(303)},
		{"GET /courses/{rostered}/settings", "", teachers(200)},
		{"POST /courses/{rostered}/settings", "title=T&time_zone=UTC", teachers(303)},
		{"POST /courses/{coded}/join-code", "", teachers(303)},
		{"GET /courses/{rostered}/people", "", teachers(200)},
		{"POST /courses/{rostered}/people", "username={outsider}&role=student", teachers(303)},
		{"POST /courses/{coded}/acceptance", "", ownerAndStaff(303)},
		{"GET /courses/{rostered}/people/{newcomer}", "", teachers(200)},
		{"POST /courses/{rostered}/people/{newcomer}", "do=link", teachers(200)},
		{"POST /courses/{rostered}/people/{leaver}", "do=remove", teachers(303)},
		{"POST /courses/{rostered}/sign-in-links", "renew=true", teachers(200)},
		{"GET /courses/{rostered}/roster", "", teachers(200)},
		{"POST /courses/{rostered}/roster", "text=login%0Anewcomer", teachers(200)},
	}
}
