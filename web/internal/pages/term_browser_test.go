package pages_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"gavel/web/internal/app/access"
	"gavel/web/internal/browsertest"
	"gavel/web/internal/webtest"
)

// term gives each person a browser of their own. Its zone is far from UTC and has no clock changes.
type term struct {
	t        *testing.T
	zone     *time.Location
	teacher  *browsertest.Browser
	students map[string]*browsertest.Browser
}

// standing is a student's points for week 1, for week 2 and in total. A week is empty while it has no grade yet.
type standing struct{ username, week1, week2, total string }

func TestATermInBrowser(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	site.StartWorker(t, "python")
	site.MakeHole(t)
	site.AddUser(t, "ida", access.Instructor)
	zone, err := time.LoadLocation("Asia/Kolkata")
	must(t, err)
	b := openAs(t, site, "ida", "/courses")
	c := term{t, zone, b, map[string]*browsertest.Browser{}}

	b.Fill("Title", "Algorithms")
	b.Fill("Short name", "algo")
	b.Fill("Time zone", zone.String())
	b.Click("Create course")
	for _, row := range c.importRoster("\ufeffName,Username,Email\r\nZoë Adler,zoe,zoe@example.edu\r\nBob Brown,bob,bob@example.edu\r\n") {
		student := browsertest.New(t, site.URL)
		student.Visit(row["link"])
		student.Fill("Password", webtest.Password)
		student.PressEnter()
		c.students[row["username"]] = student
	}
	c.assign("week-1", "10", -36*time.Hour)
	c.submit("zoe", "week-1", "right.py")
	c.submit("bob", "week-1", "tie_loses.py")
	c.students["bob"].See("2 days late at 10% a day takes 20%", "10 − 2 = 8")

	// Week 2 has the same problem. Had it been open, the code above would have counted for it too.
	c.assign("week-2", "20", 2*time.Hour)
	bob := standing{"bob", "8", "", "8"}
	c.expect("assigning", standing{"zoe", "8", "", "8"}, bob)
	c.submit("zoe", "week-2", "tie_loses.py")
	c.expect("submitting", standing{"zoe", "8", "20", "28"}, bob)

	b.Visit("/courses/algo/assignments/week-1")
	b.Click("Extensions")
	b.Toggle("[value=zoe]")
	b.Set("due_at", c.clock(time.Hour))
	b.Click("Extend")
	c.expect("the extension", standing{"zoe", "10", "20", "30"}, bob)

	b.Visit("/problems/" + webtest.Winner + "/tests")
	b.Fill("nums", "[7, 7]")
	b.Click("Add test")
	b.Visit("/courses/algo/assignments/week-2")
	b.See("has been published")
	b.Click("Rejudge")
	b.Fill("Reason", "No test had a tie")
	b.PressEnter()
	b.Await("Change in grades")
	if got := strings.Join(strings.Fields(b.Texts("tbody")[0]), " "); got != "Zoë Adler 20 0" {
		t.Errorf("the preview of grades shows %q", got)
	}
	c.expect("the preview", standing{"zoe", "10", "20", "30"}, bob)

	b.Visit("/courses/algo/assignments/week-2")
	b.Click("Rejudge")
	b.Click("No test had a tie")
	b.Click("Apply")
	// Bob has the same mistake, but week 1 still pins the old version.
	c.expect("the rejudge", standing{"zoe", "10", "0", "10"}, bob)
	var canvas []string
	b.Visit("/courses/algo/gradebook")
	b.Click("Canvas")
	b.Toggle("[name=ungraded][value=empty]")
	for _, row := range c.download("Download") {
		canvas = append(canvas, strings.Join([]string{row["SIS Login ID"], row["week-1"], row["week-2"]}, ","))
	}
	if want := []string{",10,20", "bob,8,", "zoe,10,0"}; !slices.Equal(canvas, want) {
		t.Errorf("the file for Canvas has %q, want %q", canvas, want)
	}
}

func (c term) clock(fromNow time.Duration) string {
	return time.Now().Add(fromNow).In(c.zone).Format("2006-01-02T15:04")
}

// importRoster returns the rows of the file of sign-in links.
func (c term) importRoster(content string) []map[string]string {
	c.t.Helper()
	path := filepath.Join(c.t.TempDir(), "roster.csv")
	must(c.t, os.WriteFile(path, []byte(content), 0o600))
	c.teacher.Click("People")
	c.teacher.Click("Import a roster")
	c.teacher.Upload("Roster file", path)
	c.teacher.Click("Preview")
	c.teacher.See("2 students read", "Zoë Adler")
	c.teacher.Click("Confirm import")
	return c.download("Download 2 new links")
}

func (c term) assign(slug, points string, dueIn time.Duration) {
	c.t.Helper()
	c.teacher.Visit("/courses/algo/assignments/new")
	for name, value := range map[string]string{
		"title": slug, "slug": slug, "due_at": c.clock(dueIn), "late.max_days": "3", "late.percent_per_day": "10",
		"problems[0].problem": webtest.Winner, "problems[0].points": points,
	} {
		c.teacher.Set(name, value)
	}
	c.teacher.Click("Save the assignment")
	c.teacher.See("Asia/Kolkata", "IST")
}

// submit starts from the student's home page, and ends on the assignment's.
func (c term) submit(username, assignment, program string) {
	c.t.Helper()
	source, err := os.ReadFile("../webtest/testdata/" + program)
	must(c.t, err)
	b := c.students[username]
	b.Visit("/")
	b.Click(assignment)
	b.Click("Predict the Winner")
	b.PasteCode(string(source))
	b.Toggle("#submit-code")
	b.Await("Accepted")
	b.Click("Back to the assignment")
}

// download returns the rows of the instructor's CSV file, each by header.
func (c term) download(control string) (rows []map[string]string) {
	c.t.Helper()
	records, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(c.teacher.Download(control), []byte("\ufeff")))).ReadAll()
	must(c.t, err)
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, header := range records[0] {
			row[header] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// expect checks that the gradebook, its export and each student's own page all show these points.
func (c term) expect(step string, standings ...standing) {
	c.t.Helper()
	c.teacher.Visit("/courses/algo/gradebook")
	exported := map[string][]string{}
	for _, row := range c.download("Plain CSV") {
		exported[row["username"]] = []string{row["total"], row["week-1"], row["week-2"]}
	}
	for _, s := range standings {
		same := func(where string, got []string, noGrade string) {
			c.t.Helper()
			if want := []string{s.total, cmp.Or(s.week1, noGrade), cmp.Or(s.week2, noGrade)}; !slices.Equal(got, want) {
				c.t.Fatalf("after %s, %s gives %s the total and weeks %q, want %q", step, where, s.username, got, want)
			}
		}
		cells := c.teacher.Texts(`.book tr:has(a[href$="/` + s.username + `"]) td`)
		for j, cell := range cells {
			cells[j] = strings.Trim(cell, "LE \n") // the marks for late and extended
		}
		same("the gradebook", cells, "–")
		same("the export", exported[s.username], "0")
		student := c.students[s.username]
		student.Visit("/courses/algo/gradebook")
		same("their own page", student.Texts(".standing strong, .ledger .sum strong"), "0")
	}
}
