package submissions_test

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/submissions"
)

func TestCodeIsTakenOnlyWhereAWorkerIsLikelyToJudgeIt(t *testing.T) {
	s := newFixture(t)
	try := func() error {
		_, err := s.SubmitCode(t.Context(), s.ada, code("right.py"))
		return err
	}
	wantRefusal(t, try(), fault.Invalid, "no worker is running. Remedy: start gavel worker")
	s.announce(worker.Status{Reason: "this is macOS", Remedy: "use Linux"}, time.Minute)
	wantRefusal(t, try(), fault.Invalid, "code judging is off: this is macOS. Remedy: use Linux")
	s.announcePython(worker.Language{Preparing: true}, time.Minute)
	go s.announcePython(worker.Language{Problem: "not \x00 installed"}, time.Minute)
	wantRefusal(t, try(), fault.Invalid, "gavel doctor on lab-1")
	s.announcePython(worker.Language{Ready: true}, -2*time.Hour)
	wantRefusal(t, try(), fault.Invalid, "no worker is running")

	s.announcePython(worker.Language{Ready: true}, -time.Minute)
	if got := s.submit("right.py"); got.Status != submissions.Queued || got.Progress.QueuePosition != 1 {
		t.Errorf("while its worker is away: %s at %d", got.Status, got.Progress.QueuePosition)
	}
	s.announcePython(worker.Language{Preparing: true, Version: "3.99"}, time.Minute)
	if got := s.submit("right.py"); got.Progress.QueuePosition != 2 {
		t.Errorf("while it is preparing: %s at %d", got.Status, got.Progress.QueuePosition)
	}
	if offered := must(s.App.Languages.List(t.Context(), s.ada)).Offered(); len(offered) != 0 {
		t.Errorf("offered before it is proven: %v", offered)
	}
	var announcing sync.WaitGroup
	defer announcing.Wait()
	announcing.Go(func() { s.announcePython(worker.Language{Ready: true, Version: "3.99"}, time.Minute) })
	if offered := must(s.App.Languages.Await(t.Context(), s.ada, patience)).Offered(); len(offered) != 1 || offered[0].Version != "3.99" {
		t.Errorf("once it is proven: %v", offered)
	}
}

func TestBadCodeIsRefusedWithItsCause(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Minute)
	for text, c := range map[string]struct {
		language string
		source   []byte
		code     fault.Code
	}{
		"empty":               {"python", []byte("\ufeff \r\n"), fault.Invalid},
		"256 KiB":             {"python", bytes.Repeat([]byte("#"), judge.MaxSourceBytes+1), fault.TooLarge},
		`"cobol" is unknown`:  {"cobol", []byte("x"), fault.Invalid},
		"language is missing": {"", []byte("x"), fault.Invalid},
		"control characters":  {"py\x00", []byte("x"), fault.Invalid},
	} {
		_, err := s.SubmitCode(t.Context(), s.ada, submissions.Code{Problem: nim, Language: c.language, Files: problems.OneSource(c.source)})
		wantRefusal(t, err, c.code, text)
		_, err = s.StartRun(t.Context(), s.ada, submissions.NewRun{Problem: nim, Language: c.language, Files: problems.OneSource(c.source)})
		wantRefusal(t, err, c.code, text)
	}
}

func TestARepeatedKeyQueuesOnceAndTheLatestSourceIsKept(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Minute)
	keyed := code("right.py")
	keyed.IdempotencyKey = "k"
	if first, again := must(s.SubmitCode(t.Context(), s.ada, keyed)), must(s.SubmitCode(t.Context(), s.ada, keyed)); first.ID != again.ID {
		t.Error("a repeated key made a second submission")
	}
	last := s.submit("always.py")
	latest := must(s.LatestSources(t.Context(), s.ada, last.Version.ProblemID))
	if last.Progress.QueuePosition != 2 || len(latest) != 1 || !bytes.Equal(latest[0].Code[0].Data, source("always.py")) {
		t.Errorf("position %d, latest %v", last.Progress.QueuePosition, latest)
	}
	if others := must(s.LatestSources(t.Context(), s.teacher, last.Version.ProblemID)); len(others) != 0 {
		t.Errorf("another's sources: %v", others)
	}
}

func TestShutdownEndsWaitsAndStreams(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Minute)
	queued := s.submit("right.py")
	err := s.Watch(t.Context(), s.ada, queued.ID, 0, func(submissions.Update) error { s.App.EndWaits(); return nil })
	if got := must(s.Await(t.Context(), s.ada, queued, time.Hour)); err != nil || got.Status != submissions.Queued {
		t.Errorf("got %s, %v", got.Status, err)
	}
}

func TestInstructorsSeeAndRetryAJudgeError(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Minute)
	submission := s.submit("right.py")
	_, err := s.RetryJudgeError(t.Context(), s.teacher, submission.ID)
	wantRefusal(t, err, fault.Conflict, "judge_error")

	s.FailAttempts(t, "the disk is full")
	own, staffs := s.await(submission), must(s.Get(t.Context(), s.teacher, submission.ID))
	if own.Verdict != judge.JudgeError || own.Fault != "" || staffs.Fault != "the disk is full" {
		t.Fatalf("%s; the student reads %q, staff %q", own.Verdict, own.Fault, staffs.Fault)
	}
	_, err = s.RetryJudgeError(t.Context(), s.ada, submission.ID)
	wantRefusal(t, err, fault.Forbidden, string(access.Instructor))

	retried := must(s.RetryJudgeError(t.Context(), s.teacher, submission.ID))
	_, err = s.RetryJudgeError(t.Context(), s.teacher, submission.ID)
	wantRefusal(t, err, fault.Conflict, "judge_error")
	s.StartWorker(t, "python")
	if got := s.await(retried); got.Verdict != judge.Accepted {
		t.Errorf("after the retry: %s", got.Verdict)
	}
}

func TestAWatchedPlaceMovesWithoutANotification(t *testing.T) {
	s := newFixture(t)
	s.announcePython(worker.Language{Ready: true}, time.Minute)
	s.submit("right.py")
	watched := s.submit("right.py")
	ctx, stop := context.WithTimeout(t.Context(), patience)
	defer stop()
	var places []int
	err := s.Watch(ctx, s.ada, watched.ID, 0, func(update submissions.Update) error {
		if places = append(places, update.Submission.Progress.QueuePosition); len(places) > 1 {
			s.App.EndWaits()
			return nil
		}
		// Owners take turns, so another's first goes ahead of her second.
		_, err := s.SubmitCode(ctx, s.teacher, code("right.py"))
		return err
	})
	if err != nil || !slices.Equal(places, []int{2, 3}) {
		t.Errorf("places %v, %v", places, err)
	}
}
