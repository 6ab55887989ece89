package counterexamples_test

import (
	"encoding/json"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/counterexamples"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/app/waiting"
	"gavel/web/internal/webtest"
)

const patience = time.Minute

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fixture is a site whose worker has one slot.
type fixture struct {
	*testing.T
	*webtest.Site
	student access.Actor
	queue   worker.Queue
	worker  *worker.Worker
}

func newFixture(t *testing.T) fixture {
	t.Parallel()
	site, logger := webtest.Start(t), slog.New(slog.NewTextHandler(t.Output(), nil))
	machine := must(judge.OpenMachine(t.Context(), judge.MachineConfig{Languages: []string{"python"}}))
	t.Cleanup(func() { must(0, machine.Close()) })
	must(0, machine.WaitPrepared(t.Context()))
	s := fixture{T: t, Site: site, student: site.AddUser(t, "ada", access.Student).Actor, queue: site.Queue()}
	s.worker = must(worker.Start(t.Context(), s.queue, worker.Config{Machine: machine, Slots: 1, Logger: logger}))
	t.Cleanup(s.worker.Stop)
	return s
}

func (s fixture) judged(name string, want judge.Verdict) submissions.Submission {
	s.Helper()
	submission := must(s.App.Submissions.SubmitCode(s.Context(), s.student, submissions.Code{
		Problem: "nim-game", Language: "python", Files: problems.OneSource(must(os.ReadFile("testdata/" + name))),
	}))
	if submission = must(s.App.Submissions.Await(s.Context(), s.student, submission, patience)); submission.Verdict != want {
		s.Fatalf("%s got %q, want %s", name, submission.Verdict, want)
	}
	return submission
}

func (s fixture) expect(actor access.Actor, of submissions.Submission, wait time.Duration, want counterexamples.Status) counterexamples.Counterexample {
	s.Helper()
	_, found, err := s.App.Counterexamples.Get(s.Context(), actor, of.ID, wait)
	if err != nil || found.Status != want {
		s.Fatalf("got %+v (%v), want %s", found, err, want)
	}
	return found
}

func TestTheNextSubmissionPreemptsASearch(t *testing.T) {
	s := newFixture(t)
	wrong := s.judged("slowly_false.py", judge.WrongAnswer)
	// Nobody has asked for it, so the verdict queued it.
	id := *must(s.Store.GetCounterexample(s.Context(), wrong.ID)).TaskID
	hub := s.Store.NewHub(slog.Default())
	defer hub.Close()
	must(0, waiting.Until(s.Context(), hub, id, patience, func() (bool, error) {
		task, err := s.Store.GetTask(s.Context(), store.GetTaskParams{ID: id, Kind: worker.CounterexampleKind})
		return task.Status != "queued", err
	}))

	s.judged("right.py", judge.Accepted)
	s.expect(s.student, wrong, 0, counterexamples.Searching)
	s.expect(s.student, wrong, patience, counterexamples.Found)
}

func TestALostSearchEnds(t *testing.T) {
	s := newFixture(t)
	must(0, s.App.Counterexamples.SetEnabled(s.Context(), access.Operator, "nim-game", false))
	wrong := s.judged("slowly_false.py", judge.WrongAnswer)
	if row := must(s.Store.GetCounterexample(s.Context(), wrong.ID)); row.TaskID != nil {
		t.Error("a search was queued while the setting was off")
	}
	s.worker.Stop()
	must(0, s.App.Counterexamples.SetEnabled(s.Context(), access.Operator, "nim-game", true))
	s.expect(s.student, wrong, 0, counterexamples.Searching)

	s.FailAttempts(t, "the disk is full")
	s.expectFault(wrong, "the disk is full")
}

func TestAFailingGeneratorEndsTheSearch(t *testing.T) {
	s := newFixture(t)
	s.useGenerator(problems.Program{Language: "python", Code: problems.OneSource("def (: # the author's")})
	s.expectFault(s.judged("slowly_false.py", judge.WrongAnswer), "generator failed")

	s.useGenerator(problems.Program{Language: "rust", Code: problems.OneSource("// No worker has this language.")})
	found := s.expect(s.student, s.judged("slowly_false.py", judge.WrongAnswer), 0, counterexamples.None)
	if !strings.Contains(found.Reason, "No judge can") {
		t.Errorf("got %+v", found)
	}
}

// useGenerator goes round the publishing check, as does a program that fails only now and then.
func (s fixture) useGenerator(generator problems.Program) {
	version := must(s.App.Catalog.Current(s.Context(), access.Operator, "nim-game"))
	version.Generator = &generator
	must(s.Store.AddProblemVersion(s.Context(), store.AddProblemVersionParams{
		ProblemID: version.ProblemID, Definition: must(json.Marshal(version.Problem)), Reference: judge.ReferenceID(version.Problem),
	}))
	must(0, s.Store.PublishLatestVersion(s.Context(), version.ProblemID))
}

func (s fixture) expectFault(of submissions.Submission, cause string) {
	s.Helper()
	if found := s.expect(s.student, of, patience, counterexamples.None); found.Fault != "" || !strings.Contains(found.Reason, "could not be completed") {
		s.Errorf("the student is told %+v", found)
	}
	if found := s.expect(access.Operator, of, 0, counterexamples.None); !strings.Contains(found.Fault, cause) {
		s.Errorf("staff are told %+v", found)
	}
}
