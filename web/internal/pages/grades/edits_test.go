package grades_test

import (
	"fmt"
	"html"
	"maps"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"gavel/store"
	"gavel/web/internal/app/assignments"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/webtest"
)

const homework = "/courses/algo/assignments/hw"

var (
	inputTag   = regexp.MustCompile(`<input[^>]*>|<select[^>]*>|<option[^>]* selected`)
	attribute  = regexp.MustCompile(`(\w+)="([^"]*)"`)
	confirmTag = regexp.MustCompile(`name="confirm" value="(\w+)"`)
)

// formIn returns what a browser would send of the form that holds the mark.
func formIn(page, mark string) url.Values {
	at := strings.Index(page, mark)
	form := page[strings.LastIndex(page[:at], "<form") : at+strings.Index(page[at:], "</form>")]
	values, menu := url.Values{}, ""
	for _, tag := range inputTag.FindAllString(form, -1) {
		has := map[string]string{}
		for _, pair := range attribute.FindAllStringSubmatch(tag, -1) {
			has[pair[1]] = html.UnescapeString(pair[2])
		}
		switch {
		case strings.HasPrefix(tag, "<select"):
			menu = has["name"]
		case strings.HasPrefix(tag, "<option"):
			values.Add(menu, has["value"])
		case has["type"] != "checkbox" && has["type"] != "radio" || strings.Contains(tag, " checked"):
			values.Add(has["name"], has["value"])
		}
	}
	return values
}

func (s *fixture) open(user webtest.User, path, mark string) url.Values {
	return formIn(s.call(user, "GET", path, "", 200), mark)
}

// post sends a form with some fields changed, and looks for the texts in the answer.
func (s *fixture) post(user webtest.User, path string, form url.Values, changes string, status int, texts ...string) string {
	s.Helper()
	maps.Copy(form, must(url.ParseQuery(changes)))
	answer := s.call(user, "POST", path, form.Encode(), status)
	for _, text := range texts {
		if text, lacks := strings.CutPrefix(text, "!"); strings.Contains(html.UnescapeString(answer), text) == lacks {
			s.Errorf("%s with %s: has %q is %t\n%.6000s", path, changes, text, lacks, answer)
		}
	}
	return answer
}

func (s *fixture) confirm(user webtest.User, path, held string, status int, texts ...string) string {
	s.Helper()
	return s.post(user, path, formIn(held, `name="confirm"`), "confirm="+confirmTag.FindStringSubmatch(held)[1], status, texts...)
}

func typedTime(at time.Time) string {
	return at.In(must(enrolment.LoadZone("America/New_York"))).Format("2006-01-02T15:04")
}

// noon is the middle of a day in New York, far from any clock change's hour.
func noon(days int) time.Time {
	year, month, day := time.Now().UTC().AddDate(0, 0, days).Date()
	return time.Date(year, month, day, 17, 0, 0, 0, time.UTC)
}

func TestAStaleFormIsStoppedWithItsTextKept(t *testing.T) {
	s := newFixture(t)
	s.member("ada", enrolment.Student)
	s.member("bob", enrolment.Student)
	alan := s.member("alan", enrolment.Instructor)
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "hw", DueAt: noon(5)}, "nim-game")

	const edit, save = homework + "/edit", "Save the assignment"
	mine, theirs := s.open(s.grace, edit, save), s.open(alan, edit, save)
	s.post(alan, edit, theirs, "due_at=2100-01-15T12:00", 200)
	stopped := s.post(s.grace, edit, mine, "title=Mine", 409, "Due is now “15 Jan 2100 12:00”", `value="Mine"`)
	s.see(s.grace, "/api/v1"+homework, `"title":"hw"`)
	s.post(s.grace, edit, formIn(stopped, save), "", 200)
	s.see(s.grace, "/api/v1"+homework, `"title":"Mine"`, `"due_at":"2100-01-15T17:00:00Z"`)

	const extensions, extend = homework + "/extensions", "Give an extension"
	mine, forBob := s.open(s.grace, extensions, extend), s.open(s.grace, extensions, extend)
	s.post(alan, extensions, s.open(alan, extensions, extend), "users=ada&due_at=2100-02-01T12:00&reason=Ill", 200)
	removal := s.open(alan, extensions, ">Remove<")
	s.post(s.grace, extensions, forBob, "users=bob&due_at=2100-02-01T12:00", 200)
	stopped = s.post(s.grace, extensions, mine, "users=ada&due_at=2100-03-01T12:00", 409, "The extension of ada is now “1 Feb 2100 12:00 EST, Ill”", "2100-03-01T12:00")
	s.post(s.grace, extensions, formIn(stopped, extend), "", 200, "1 Mar 2100", "Ill")
	s.post(alan, extensions+"/remove", removal, "", 409, "Nothing was removed", "1 Mar 2100")

	const grade, set = page + "/ada/hw", "Set the grade"
	mine, theirs = s.open(s.grace, grade, set), s.open(alan, grade, set)
	removal = formIn(s.post(alan, grade+"/override", theirs, "points=4&reason=Oral", 200), set)
	stopped = s.post(s.grace, grade+"/override", mine, "points=9&reason=Appeal", 409, "Points is now “4”", `value="Appeal"`)
	s.post(s.grace, grade+"/override", formIn(stopped, set), "", 200, "Appeal")
	s.post(alan, grade+"/remove-override", removal, "", 409, "Points is now “9”")

	const create = "/courses/algo/assignments/new"
	mine = s.open(s.grace, create, save)
	must(s.db.Exec(t.Context(), "UPDATE courses SET time_zone = 'Europe/Prague'"))
	s.post(s.grace, create, mine, "title=New&slug=next&due_at=2100-01-01T12:00", 409, "time zone is now “Europe/Prague”")
}

func TestAnEditThatIsOvertakenIsMadeAgainOnTheResult(t *testing.T) {
	s, ctx := newFixture(t), t.Context()
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "hw"}, "nim-game")
	overtake := sync.OnceFunc(func() { s.call(s.grace, "PATCH", "/api/v1"+homework, `{"max_attempts": 7}`, 200) })
	saved := must(s.App.Assignments.Update(ctx, s.grace.Actor, "algo", "hw", func(r *assignments.Rules) {
		overtake()
		r.Title = "Mine"
	}))
	if saved.Title != "Mine" || saved.Policy.MaxAttempts != 7 {
		t.Errorf("the two edits left %+v", saved.Assignment)
	}
}

func TestAnEditSaysWhomItAffectsBeforeSaving(t *testing.T) {
	s := newFixture(t)
	ada, bob := s.member("ada", enrolment.Student), s.member("bob", enrolment.Student)
	hw := s.AddAssignment(t, store.CreateAssignmentParams{
		CourseID: s.course, Slug: "hw", DueAt: noon(-2), LatePercentPerDay: 10, LateMaxDays: 5, MaxAttempts: 5,
	}, "nim-game", "can-i-win")
	s.submit(ada, hw, "nim-game", noon(-4), "accepted", 100)
	s.submit(ada, hw, "nim-game", noon(-3), "wrong_answer", 50)
	s.submit(bob, hw, "nim-game", noon(-2).Add(time.Hour), "accepted", 100)
	const edit, save = homework + "/edit", "Save the assignment"
	before := s.call(s.grace, "GET", api, "", 200)
	for change, said := range map[string][]string{
		"due_at=" + typedTime(noon(-5)) + "&late.max_days=1":               {"affects 2 students", "10 of 20 to 9 of 20", "9 of 20 to 0 of 20", "can no longer hand in"},
		"due_at=" + typedTime(noon(9)):                                     {"affects 1 student", "<strong>bob<", "9 of 20 to 10 of 20"},
		"opens_at=" + typedTime(noon(3)) + "&due_at=" + typedTime(noon(9)): {"10 of 20 to none", "cannot see it"},
		"max_attempts=2":            {"limited to 2. They have no attempts left at Nim Game", "<strong>ada<"},
		"keep=last":                 {"10 of 20 to 5 of 20"},
		"late.percent_per_day=50":   {"9 of 20 to 5 of 20"},
		"late.max_days=4":           {"Work is taken until"},
		"languages=c":               {"lose a language"},
		"problems[0].points=20":     {"10 of 20 to 20 of 30"},
		"problems[1].problem=":      {"10 of 20 to 10 of 10", "can no longer hand in Can I Win"},
		"max_attempts=0&keep=first": nil,
	} {
		if said == nil {
			s.post(s.grace, edit, s.open(s.grace, edit, save), change, 422, "!Whom this affects")
		} else {
			s.post(s.grace, edit, s.open(s.grace, edit, save), change, 409, said...)
		}
	}
	if after := s.call(s.grace, "GET", api, "", 200); after != before {
		t.Fatalf("an edit was saved unconfirmed:\n%s\n%s", before, after)
	}
	s.post(s.grace, edit, s.open(s.grace, edit, save), "title=Harmless&max_attempts=6&late.max_days=6", 200, "!Whom this affects")

	held := s.post(s.grace, edit, s.open(s.grace, edit, save), "keep=last", 409)
	s.submit(bob, hw, "nim-game", noon(-2).Add(2*time.Hour), "wrong_answer", 0)
	held = s.confirm(s.grace, edit, held, 409, "no longer the one that you confirmed", "9 of 20 to 0 of 20")
	s.confirm(s.grace, edit, held, 200)
	s.see(s.grace, api+"?format=csv", "ada,,,5,5", "bob,,,0,0")
}

func TestTakingTimeAwayIsConfirmed(t *testing.T) {
	s := newFixture(t)
	ada := s.member("ada", enrolment.Student)
	hw := s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "hw", DueAt: noon(-3)}, "nim-game")
	s.extend(ada, hw, noon(5))
	s.post(s.grace, homework+"/delete", url.Values{}, "", 409, "<strong>ada<", "Their extension is deleted. They can no longer hand in.")

	s.submit(ada, hw, "nim-game", noon(-1), "accepted", 100)
	const extensions, extend = homework + "/extensions", "Give an extension"
	held := s.post(s.grace, extensions, s.open(s.grace, extensions, extend), "users=ada&due_at="+typedTime(noon(3)), 409, "It is due on")
	s.confirm(s.grace, extensions, held, 200, "!Whom this affects")
	held = s.post(s.grace, extensions+"/remove", s.open(s.grace, extensions, ">Remove<"), "", 409, "10 of 10 to 0 of 10")
	s.see(s.grace, api+"?format=csv", "ada,,,10,10")
	s.confirm(s.grace, extensions+"/remove", held, 200)
	s.see(s.grace, api+"?format=csv", "ada,,,0,0")

	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "spare"}, "nim-game")
	const remove = "/courses/algo/assignments/spare/delete"
	s.confirm(s.grace, remove, s.post(s.grace, remove, url.Values{}, "", 409), 200, "!spare")
}

func TestAnotherTimeZoneSaysWhoseLateDaysMove(t *testing.T) {
	s, ctx := newFixture(t), t.Context()
	ada, bob := s.member("ada", enrolment.Student), s.member("bob", enrolment.Student)
	due := must(time.Parse(time.RFC3339, "2025-11-01T21:00:00-04:00"))
	hw := s.AddAssignment(t, store.CreateAssignmentParams{
		CourseID: s.course, Slug: "hw", OpensAt: due.AddDate(0, -1, 0), DueAt: due, LatePercentPerDay: 10, LateMaxDays: 3,
	}, "nim-game")
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "next"}, "nim-game")
	s.submit(ada, hw, "nim-game", due.Add(24*time.Hour+30*time.Minute), "accepted", 100)
	s.submit(bob, hw, "nim-game", due.Add(time.Hour), "accepted", 100)
	course := must(s.App.Assignments.Taught(ctx, s.grace.Actor, "algo"))
	if same := must(gradebook.ZoneEffect(ctx, s.Store.Queries, course, course.Zone)); !same.IsEmpty() {
		t.Errorf("the same zone has the effect %+v", same)
	}
	effect := must(gradebook.ZoneEffect(ctx, s.Store.Queries, course, time.UTC))
	if got := fmt.Sprint(effect.Notes); len(effect.Students) != 1 || effect.Students[0].From != 900 || effect.Students[0].To != 800 || !strings.HasPrefix(got, "[next stays due") {
		t.Errorf("the effect is %+v", effect)
	}
}

func TestErrorsOfTheFormsNameFieldsByLabel(t *testing.T) {
	s := newFixture(t)
	s.member("ada", enrolment.Student)
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: s.course, Slug: "hw"}, "nim-game")
	errorText, internal := regexp.MustCompile(`class="field-error"[^>]*>([^<]*)|role="alert"(?s:.*?)<p>([^<]*)`), regexp.MustCompile(`(?i)\w_\w|\bslug\b|\bkeep\b|\busers\b|\]\.`)
	const create, filled = "/courses/algo/assignments/new", "title=T&slug=t&due_at=2100-01-01T12:00&problems[0].problem=nim-game&problems[0].points=1"
	for _, c := range []struct{ path, change string }{
		{create, "max_attempts=5000&late.max_days=-1&late.percent_per_day=101&opens_at=2101-01-01T12:00&slug=%3F&title=&keep=x&problems[0].points=-1"},
		{create, "max_attempts=x&late.max_days=x&late.percent_per_day=x&due_at=&problems[0].points=&problems[0].sheet_questions=x"},
		{create, "slug=total&due_at=1900-01-01T12:00&problems[0].problem="},
		{homework + "/extensions", "due_at=2000-01-01T12:00"},
	} {
		found := errorText.FindAllStringSubmatch(s.post(s.grace, c.path, must(url.ParseQuery(filled)), c.change, 422), -1)
		if len(found) < 3 {
			t.Errorf("%s has only the errors %q", c.change, found)
		}
		for _, match := range found {
			if text := match[1] + match[2]; internal.MatchString(text) {
				t.Errorf("an error names an internal field: %s", text)
			}
		}
	}
}
