package gradebook

import (
	"strings"
	"testing"
	"time"

	"gavel/store"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/grading"
)

// awkwardBook has one closed assignment for each title, and a last one that is still open.
func awkwardBook(titles ...string) Book {
	var assignments []enrolment.Assignment
	for i, slug := range []string{"total", "b", "c", "d"}[:len(titles)] {
		assignments = append(assignments, enrolment.Assignment{
			ID: store.NewID(), Slug: slug, Title: titles[i], Policy: grading.Policy{Zone: time.UTC}, Problems: []enrolment.Assigned{{Points: 1050}},
		})
	}
	assignments[len(titles)-1].Policy.DueAt = time.Now().Add(time.Hour)
	students := []Student{
		{
			ID: store.NewID(), Username: "zoe", Name: "Zoë O'Neil", Email: "zoe@example.edu", Section: "A",
			given: "Zoë", family: "O'Neil", login: "ZON1", number: "007", canvasID: "42",
		},
		{ID: store.NewID(), Username: "eve", Name: `=SUM(1,"2")`},
	}
	found := records{at: time.Now(), overrides: map[cell]*Override{{assignments[0].ID, students[0].ID}: {Points: 725}}}
	return found.book(enrolment.Course{}, students, assignments)
}

func TestExports(t *testing.T) {
	titles := map[string][]string{
		"canvas":      {"Quiz (2)", "Final Score", "Quiz [2]", "Section"},
		"moodle":      {"=Quiz", "Username"},
		"blackboard":  {"Quiz |12", "Total"},
		"brightspace": {"Quiz <1>", "Text Grade"},
		"csv":         {"One", "Two"},
		"excel":       {"One"},
	}
	want := map[string][]string{
		"csv":   {"username,name,email,total [total],b,total", "zoe,Zoë O'Neil,zoe@example.edu,7.25,0,7.25", `eve,"'=SUM(1,""2"")",,0,0,0`},
		"excel": {"\ufeffusername,name,email,total [total],total", "zoe,Zoë O'Neil,zoe@example.edu,7.25,7.25", `eve,"'=SUM(1,""2"")",,0,0`},
		"canvas": {
			"Student,ID,SIS User ID,SIS Login ID,Section,Quiz [2],Final-Score,Quiz [2] [c],Section [d]",
			`"    Points Possible",,,,,10.5,10.5,10.5,10.5`, `"O'Neil, Zoë",42,007,ZON1,A,7.25,0,0,`, `"'=SUM(1,""2"")",,,eve,,0,0,0,`,
		},
		"moodle": {
			"First name,Last name,ID number,Email address,Username,'=Quiz,Username [b]",
			"Zoë,O'Neil,007,zoe@example.edu,ZON1,7.25,", `,"'=SUM(1,""2"")",missing-for-eve,missing-for-eve,eve,0,`,
		},
		"blackboard": {
			`"Last Name","First Name","Username","Student ID","Quiz /12","Total [b]"`,
			`"O'Neil","Zoë","ZON1","007","7.25",""`, `"'=SUM(1,""2"")","","eve","","0",""`,
		},
		"brightspace": {"OrgDefinedId,Username,Quiz (1) Points Grade,Text-Grade Points Grade,End-of-Line Indicator", "#007,#ZON1,7.25,,#", ",#eve,0,,#"},
	}
	for _, format := range Formats {
		if got, want := string(format.write(awkwardBook(titles[format.Name]...))), strings.Join(want[format.Name], "\r\n")+"\r\n"; got != want {
			t.Errorf("%s is\n%s\nwant\n%s", format.Name, got, want)
		}
	}
}

func TestDistributionCountsOnlyThoseWithAGrade(t *testing.T) {
	book := awkwardBook("Closed", "Open")
	if got, want := book.Distribution(0), (Distribution{Graded: 2, Mean: 363, Median: 363, Tenths: [10]int{0: 1, 6: 1}}); got != want {
		t.Errorf("the closed assignment has %+v, want %+v", got, want)
	}
	if got := book.Distribution(1); got != (Distribution{}) {
		t.Errorf("the open assignment has %+v", got)
	}
}
