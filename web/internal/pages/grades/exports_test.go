package grades_test

import (
	"testing"
	"time"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
)

const exportPage = "/courses/algo/export"

func TestAnExportErasesAScoreOnlyWhenAsked(t *testing.T) {
	s := newFixture(t)
	ada := s.member("ada", enrolment.Student)
	s.member("bob", enrolment.Student)
	open := s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "open", Title: "Quiz"}, "nim-game")
	s.submit(ada, open, "nim-game", time.Now(), "accepted", 100)
	const canvas = api + "?format=canvas"
	s.see(s.grace, canvas, "ada,,,ada,,10\r\n", "!bob")

	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "closed", Title: "Quiz", DueAt: noon(-2)}, "nim-game")
	s.see(s.grace, canvas, "Section,Quiz [closed]\r\n", "ada,,,ada,,0\r\nbob,,,bob,,0\r\n")
	s.see(s.grace, canvas+"&assignment=open", "Section,Quiz\r\n", "ada,,,ada,,10\r\n", "!bob")
	s.see(s.grace, canvas+"&ungraded=zero", "ada,,,ada,,0,10\r\nbob,,,bob,,0,0\r\n")
	s.see(s.grace, page+"?format=canvas&ungraded=empty", "ada,,,ada,,0,10\r\nbob,,,bob,,0,\r\n")
	s.see(s.grace, exportPage+"?format=canvas", "The file lacks this assignment", "Export its 1 grade alone", "student ID for ada, bob, so Canvas")
	s.call(s.grace, "GET", canvas+"&ungraded=no", "", 422)
	s.call(s.grace, "GET", canvas+"&assignment=none", "", 404)
	s.call(s.grace, "GET", page+"?format=xls", "", 422)
}

func TestExtraCreditIsSettledBeforeMoodleSeesIt(t *testing.T) {
	s := newFixture(t)
	s.member("ada", enrolment.Student)
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "hw"}, "nim-game")
	s.call(s.grace, "PUT", api+"/ada/hw/override", `{"points": 112, "reason": "Neat"}`, 200)
	s.call(s.grace, "GET", api+"?format=moodle", "", 422)
	s.call(s.grace, "GET", page+"?format=moodle", "", 422)
	s.see(s.grace, exportPage+"?format=moodle", "Moodle can stop the whole import", "above 100", "ada has 112 of 10", "! checked")
	s.see(s.grace, api+"?format=moodle&extra_credit=cap", "ada,10\r\n")
	s.see(s.grace, page+"?format=moodle&extra_credit=keep", "ada,112\r\n")
	s.see(s.grace, api+"?format=canvas", "ada,,112\r\n")
}
