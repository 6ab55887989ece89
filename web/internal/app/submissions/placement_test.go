package submissions_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/webtest"
)

type rules = store.CreateAssignmentParams

// enrol makes a student with a course of the same name, whose assignments a0, a1 and so on have nim-game as code.
func (s fixture) enrol(name string, assignments ...rules) (student access.Actor, course uuid.UUID) {
	user := s.AddUser(s.t, name, access.Student)
	course = s.AddCourse(s.t, name, webtest.User{Actor: s.teacher}, user)
	for i, row := range assignments {
		row.CourseID, row.Slug = course, fmt.Sprint("a", i)
		s.AddAssignment(s.t, row, nim)
	}
	return user.Actor, course
}

// counted returns the assignment of each of a student's submissions, in the order of their names.
func (s fixture) counted(student access.Actor) []string {
	page := must(s.List(s.t.Context(), student, submissions.Filter{User: student.Username}, paging.Request{}))
	return slices.Sorted(slices.Values(paging.Map(page.Items, func(s submissions.Summary) string { return s.Assignment })))
}

func TestCodeThatNamesNoAssignment(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Hour)
	hourAgo, soon := time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	for name, c := range map[string]struct {
		assignments []rules
		counted     []string // nil if it is refused
		says        string
	}{
		"none":     {nil, []string{""}, submissions.JustPractice},
		"open":     {[]rules{{}}, []string{"a0"}, "This counts for a0 (open/a0)."},
		"two":      {[]rules{{}, {}}, []string{"a0", "a1"}, "This counts for a0 (two/a0). This counts for a1 (two/a1)."},
		"late":     {[]rules{{DueAt: hourAgo, LateMaxDays: 1, LatePercentPerDay: 10}}, []string{"a0"}, "loses 10%"},
		"closed":   {[]rules{{DueAt: hourAgo, MaxAttempts: 1}}, []string{""}, "does not count for a0 (closed/a0), which closed"},
		"unopened": {[]rules{{OpensAt: soon, MaxAttempts: 1}}, []string{""}, submissions.JustPractice},
		"exam":     {[]rules{{Exam: true}}, []string{"a0"}, "This counts for a0"},
		"limited":  {[]rules{{MaxAttempts: 3}}, nil, "--course limited --assignment a0"},
		"mixed":    {[]rules{{}, {MaxAttempts: 3}}, nil, "a1 (mixed/a1) limits attempts"},
		"java":     {[]rules{{Languages: []string{"java"}}}, nil, "a0 (java/a0) takes this problem only as code in java"},
		"either":   {[]rules{{Languages: []string{"java"}}, {}}, []string{"a1"}, "does not count for a0 (either/a0), which takes this problem as code in java"},
	} {
		student, _ := s.enrol(name, c.assignments...)
		keyed := code("right.py")
		keyed.IdempotencyKey = "once"
		for range 2 {
			submission, err := s.SubmitCode(t.Context(), student, keyed)
			if c.counted == nil {
				wantRefusal(t, err, fault.Forbidden, c.says)
			} else if err != nil || !strings.Contains(submission.Notice, c.says) || name == "unopened" && submission.Notice != c.says {
				t.Errorf("%s: %q, %v", name, submission.Notice, err)
			}
		}
		if got := s.counted(student); !slices.Equal(got, c.counted) {
			t.Errorf("%s: it counts for %q, want %q", name, got, c.counted)
		}
	}
}

func TestNamedCodeAlsoCountsWhereThatIsFreeWithinTheCourse(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Hour)
	student, _ := s.enrol("bob", rules{MaxAttempts: 1}, rules{}, rules{MaxAttempts: 1}, rules{Keep: "last"})
	other := s.AddCourse(t, "other", webtest.User{Actor: s.teacher}, webtest.User{Actor: student})
	s.AddAssignment(t, rules{CourseID: other, Slug: "foreign"}, nim)
	named := code("right.py")
	named.For = submissions.Target{Course: "bob", Assignment: "a0"}
	submission := must(s.SubmitCode(t.Context(), student, named))
	_, err := s.SubmitCode(t.Context(), student, named)
	wantRefusal(t, err, fault.Forbidden, "no attempts left")
	if got := s.counted(student); submission.Assignment != "a0" || !slices.Equal(got, []string{"a0", "a1"}) ||
		strings.Count(submission.Notice, "hand it in there as well") != 3 {
		t.Errorf("it counts for %q: %s", got, submission.Notice)
	}
}

func TestUnnamedCodeEarnsPointsAndLosesNone(t *testing.T) {
	s := newFixture(t)
	s.StartWorker(t, "python")
	student, _ := s.enrol("bob", rules{Keep: "last"}, rules{})
	judged := func(program submissions.Code) judge.Verdict {
		t.Helper()
		submission := must(s.SubmitCode(t.Context(), student, program))
		for _, own := range must(s.List(t.Context(), student, submissions.Filter{}, paging.Request{})).Items {
			must(s.Await(t.Context(), student, submissions.Submission{Summary: own}, patience))
		}
		return must(s.Get(t.Context(), student, submission.ID)).Verdict
	}
	right := code("right.py")
	right.IdempotencyKey = "once"
	if got := []judge.Verdict{judged(code("always.py")), judged(right), judged(right)}; got[0] != judge.WrongAnswer || got[2] != judge.Accepted {
		t.Fatalf("got %v", got)
	}
	_, err := s.SubmitCode(t.Context(), student, code("always.py"))
	wantRefusal(t, err, fault.Forbidden, "a0 (bob/a0) counts your last attempt")
	for _, assignment := range []string{"a0", "a1"} {
		if grade := must(s.App.Gradebook.Standing(t.Context(), student, "bob", assignment)); grade.Computed() != 1000 {
			t.Errorf("%s: %s points", assignment, grade.Computed())
		}
	}
}

func TestNoPracticeWhileAttemptsAreLimited(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Hour)
	student, course := s.enrol("bob")
	early := must(s.CreateSheet(t.Context(), student, nim, submissions.NewSheet{From: submissions.FromRandom, Count: 1}))
	s.AddAssignment(t, rules{CourseID: course, Slug: "quiz", MaxAttempts: 1}, nim)
	_, assisted := s.enrol("cyd", rules{})
	s.Enrol(t, assisted, webtest.User{Actor: student}, enrolment.Assistant)
	named, trial := code("right.py"), code("right.py")
	named.For, trial.For = submissions.Target{Course: "bob", Assignment: "quiz"}, submissions.Target{Course: "cyd", Assignment: "a0"}
	must(s.SubmitCode(t.Context(), student, named))

	refused := func(_ any, err error) {
		t.Helper()
		wantRefusal(t, err, fault.Forbidden, "quiz (bob/quiz) limits attempts")
	}
	refused(s.SubmitCode(t.Context(), student, code("right.py")))
	refused(s.SubmitCode(t.Context(), student, trial))
	refused(s.CreateSheet(t.Context(), student, nim, submissions.NewSheet{From: submissions.FromRandom}))
	refused(s.CreateSheet(t.Context(), student, nim, submissions.NewSheet{From: submissions.FromTests}))
	refused(s.SubmitSheet(t.Context(), student, submissions.SheetAnswers{Sheet: early.ID, Answers: []catalog.Given{{Text: "true"}}}))
	refused(s.SubmitAnswer(t.Context(), student, submissions.Answer{Problem: nim, Input: catalog.Given{Text: "4"}, Answer: catalog.Given{Text: "no"}}))
	must(s.StartRun(t.Context(), student, submissions.NewRun{Problem: nim, Language: "python", Files: problems.OneSource(source("right.py"))}))
}

func TestARandomSheetIsTheAssignments(t *testing.T) {
	s := newFixture(t)
	student, course := s.enrol("bob")
	draw := func(from string) (submissions.Sheet, error) {
		return s.CreateSheet(t.Context(), student, nim, submissions.NewSheet{From: from, Count: 1})
	}
	s.AssignSheet(t, s.AddAssignment(t, rules{CourseID: course, Slug: "week"}), nim, 3)
	sheet := must(draw(submissions.FromRandom))
	if sheet.For.Assignment != "week" || len(sheet.Questions) != 3 || must(draw(submissions.FromRandom)).ID != sheet.ID {
		t.Errorf("drawn for %q with %d questions, or twice", sheet.For, len(sheet.Questions))
	}
	if warmUp := must(draw(submissions.FromTests)); !warmUp.For.IsPractice() || !strings.Contains(warmUp.Placement.Notice(), "does not count for week") {
		t.Errorf("the visible tests: %s", warmUp.Placement.Notice())
	}
	s.AssignSheet(t, s.AddAssignment(t, rules{CourseID: course, Slug: "review"}), nim, 2)
	_, err := draw(submissions.FromRandom)
	wantRefusal(t, err, fault.Forbidden, "--assignment review")
}

func TestNoCourseWaitsForAnothersLock(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Hour)
	locked, course := s.enrol("bob")
	assignment := s.AddAssignment(t, rules{CourseID: course, Slug: "week"}, nim)
	free, _ := s.enrol("cyd", rules{})
	const waiting = 30 // more than there are slots or connections
	var senders sync.WaitGroup
	gone, leave := context.WithCancel(t.Context())
	err := s.Store.InTx(t.Context(), func(q *store.Queries) error {
		must(0, q.LockAssignment(t.Context(), assignment))
		for range waiting {
			senders.Go(func() { must(s.SubmitCode(gone, locked, code("right.py"))) })
		}
		for range 5 {
			must(s.SubmitCode(t.Context(), free, code("right.py")))
		}
		leave()
		return nil
	})
	senders.Wait()
	if got := s.counted(locked); err != nil || len(got) != waiting {
		t.Errorf("%d of %d were stored after their senders had left: %v", len(got), waiting, err)
	}
}
