package submissions_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gavel/judge"
	"gavel/problems"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/webtest"
)

func TestAStudentSeesNothingOfATestThatWasOrIsHidden(t *testing.T) {
	s := newFixture(t)
	s.StartWorker(t, "python")
	judged := s.await(s.submit("right.py"))
	if judged.Verdict != judge.Accepted || judged.Passed != len(judged.Tests) || !strings.HasPrefix(string(judged.Tests[0].Stdout), "n is") {
		t.Fatalf("got %s: %+v", judged.Verdict, judged.Tests)
	}
	tests := must(s.App.Catalog.ListTests(t.Context(), s.teacher, nim, paging.Request{Limit: paging.MaxLimit})).Items
	visible := slices.DeleteFunc(slices.Clone(tests), func(test catalog.Test) bool { return !test.Visible })
	hidden := tests[slices.IndexFunc(tests, func(test catalog.Test) bool { return !test.Visible })]
	must(s.App.Catalog.SetTestVisible(t.Context(), access.Operator, nim, visible[0].ID, false))
	must(s.App.Catalog.SetTestVisible(t.Context(), access.Operator, nim, hidden.ID, true))

	own, staffs := must(s.Get(t.Context(), s.ada, judged.ID)), must(s.Get(t.Context(), s.teacher, judged.ID))
	if len(own.Tests) != len(tests) || own.ProblemVersion != judged.ProblemVersion {
		t.Fatalf("%d of %d tests, version %d", len(own.Tests), len(tests), own.ProblemVersion)
	}
	for i, all := range staffs.Tests {
		want := all
		if i == 0 || i >= len(visible) {
			want = submissions.TestResult{Verdict: all.Verdict, TimeMS: all.TimeMS, MemoryKB: all.MemoryKB, Group: all.Group, Hidden: true}
		}
		if !reflect.DeepEqual(own.Tests[i], want) || !all.Shown || all.Actual != all.Expected || len(all.Stdout) == 0 {
			t.Errorf("test %d: the student sees %+v, staff %+v", i, own.Tests[i], all)
		}
	}
}

func TestOutputStaysBytes(t *testing.T) {
	s := newFixture(t)
	s.StartWorker(t, "python")
	judged := s.await(s.submit("bytes.py"))
	run := must(s.StartRun(t.Context(), s.ada, submissions.NewRun{Problem: nim, Language: "python", Files: problems.OneSource(source("bytes.py"))}))
	run = must(s.AwaitRun(t.Context(), s.ada, run, patience))
	for _, test := range []submissions.TestResult{judged.Tests[0], run.Tests[0]} {
		if test.Verdict != judge.Accepted || string(test.Stdout) != "\x00\xfe" || string(test.Stderr) != "\xfe\x00" {
			t.Errorf("got %s, %q, %q", test.Verdict, test.Stdout, test.Stderr)
		}
	}
	broken := must(s.SubmitCode(t.Context(), s.ada, submissions.Code{Problem: nim, Language: "python", Files: problems.OneSource("\x00\x1b(")}))
	if got := s.await(broken); got.Verdict != judge.CompileError || len(got.CompileOutput) == 0 {
		t.Errorf("a source of odd bytes: %s, %q", got.Verdict, got.CompileOutput)
	}
}

func TestSleepersDoNotWedgeTheQueue(t *testing.T) {
	s := newFixture(t)
	s.StartWorker(t, "python")
	queued := []submissions.Submission{s.submit("sleep.py"), s.submit("sleep.py"), s.submit("right.py")}
	got := paging.Map(queued, func(q submissions.Submission) judge.Verdict { return s.await(q).Verdict })
	if want := []judge.Verdict{judge.TimeLimitExceeded, judge.TimeLimitExceeded, judge.Accepted}; !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestAWatchResumesOnAnotherServer(t *testing.T) {
	s := newFixture(t)
	other := webtest.StartOn(t, s.Store).App.Submissions
	s.StartWorker(t, "python").Stop()
	id := s.submit("right.py").ID
	var seen []submissions.Event
	hangUp := errors.New("hung up")
	err := s.Watch(t.Context(), s.ada, id, 0, func(update submissions.Update) error { seen = update.Events; return hangUp })
	if !errors.Is(err, hangUp) || len(seen) != 1 || seen[0].Kind != submissions.EventQueued {
		t.Fatalf("got %v, %v", seen, err)
	}
	var last submissions.Submission
	err = other.Watch(t.Context(), s.ada, id, seen[0].ID, func(update submissions.Update) error {
		if last.Status == "" {
			s.StartWorker(t, "python")
		}
		seen, last = append(seen, update.Events...), update.Submission
		return nil
	})
	if all := must(s.Events(t.Context(), s.ada, id, 0)); err != nil || !slices.Equal(seen, all) || last.Verdict != judge.Accepted {
		t.Errorf("saw %v of %v, then %s, %v", seen, all, last.Verdict, err)
	}
}

func TestARunTriesEveryInputAndIsNoSubmission(t *testing.T) {
	s := newFixture(t)
	s.StartWorker(t, "python")
	trial := submissions.NewRun{Problem: nim, Language: "python", Files: problems.OneSource(source("always.py")), Inputs: []catalog.Given{{Text: "n = 8"}, {Text: "9"}}}
	run := must(s.AwaitRun(t.Context(), s.ada, must(s.StartRun(t.Context(), s.ada, trial)), patience))
	if run.Verdict != judge.WrongAnswer || run.Passed != 1 || len(run.Tests) != 2 || run.Tests[0].Expected != false || run.Tests[0].Actual != true {
		t.Errorf("got %s: %+v", run.Verdict, run.Tests)
	}
	if listed := must(s.List(t.Context(), s.ada, submissions.Filter{}, paging.Request{})).Items; len(listed) != 0 {
		t.Errorf("it is listed: %v", listed)
	}
	_, err := s.GetRun(t.Context(), s.teacher, run.ID)
	wantRefusal(t, err, fault.NotFound, "no run")

	trial.Inputs[1].Text = "n = 0"
	_, err = s.StartRun(t.Context(), s.ada, trial)
	wantRefusal(t, err, fault.Invalid, "input 2")
	trial.Inputs = slices.Repeat(trial.Inputs[:1], 11)
	_, err = s.StartRun(t.Context(), s.ada, trial)
	wantRefusal(t, err, fault.Invalid, "at most 10")

	trial.Inputs = nil
	strict := submissions.New(s.Store, s.Store.NewHub(s.App.Logger), s.App.Catalog, s.App.Languages, 1)
	must(strict.StartRun(t.Context(), s.ada, trial))
	_, err = strict.StartRun(t.Context(), s.ada, trial)
	wantRefusal(t, err, fault.TooFrequent, "runs")
}
