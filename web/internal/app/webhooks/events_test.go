package webhooks_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/store"
	"gavel/web"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/rejudges"
	"gavel/web/internal/app/submissions"
	"gavel/web/internal/app/webhooks"
)

func TestVerdictsAndChangesAreSentButPreviewsAreNot(t *testing.T) {
	s, ctx := newFixture(t), t.Context()
	s.StartWorker(t, "python")
	hook, teacher := s.receiver(s.teacher), s.teacher.Actor
	want := func(line string) {
		t.Helper()
		e := hook.accept()
		if got := fmt.Sprint(e.Type, " ", e.Data.ID, " ", e.Data.Previous.Verdict, ">", e.Data.Verdict); got != line {
			t.Errorf("got %q, want %q", got, line)
		}
	}
	answer := s.answer(s.ada)
	want(fmt.Sprintf("submission.judged %s >accepted", answer))
	code := must(s.App.Submissions.SubmitCode(ctx, s.ada.Actor, submissions.Code{
		Problem: "nim-game", Language: "python", Files: problems.OneSource(must(os.ReadFile("testdata/one_hole.py"))),
	})).ID
	want(fmt.Sprintf("submission.judged %s >accepted", code))

	must(s.App.Catalog.AddTest(ctx, teacher, "nim-game", catalog.NewTest{Input: catalog.Given{Text: "123457"}}))
	unchanged := must(s.App.Rejudges.StartSubmission(ctx, teacher, answer, "why")).ID
	must(s.App.Rejudges.Apply(ctx, teacher, unchanged, false))
	changed := must(s.App.Rejudges.StartSubmission(ctx, teacher, code, "why")).ID
	s.until("the preview is ready", func() bool { return must(s.App.Rejudges.Get(ctx, teacher, changed)).State == rejudges.Ready })
	hook.wantStored(2)

	must(s.App.Rejudges.Apply(ctx, teacher, changed, false))
	want(fmt.Sprintf("submission.verdict_changed %s accepted>wrong_answer", code))
	must(s.App.Rejudges.Undo(ctx, teacher, changed))
	want(fmt.Sprintf("submission.verdict_changed %s wrong_answer>accepted", code))
	hook.wantStored(4)
}

func TestAWebhookGetsOnlyWhatItsOwnerMaySee(t *testing.T) {
	s, ctx := newFixture(t), t.Context()
	stranger := s.AddUser(t, "stranger", access.Instructor)
	course := s.AddCourse(t, "algo", s.teacher, s.ada)
	own, foreign, all := s.receiver(s.teacher), s.receiver(stranger), s.receiver(s.AddUser(t, "root", access.Admin))
	must(s.hooks.SetPaused(ctx, own.owner, own.ID, new(true)))
	submission := s.answer(s.ada)
	if all.accept().Data.ID != submission {
		t.Error("the administrator got another submission")
	}
	own.wantStored(1)
	foreign.wantStored(0)

	// An event that waited is not sent once its reader has lost the right to it.
	s.Enrol(t, course, s.teacher, enrolment.Student)
	must(s.hooks.SetPaused(ctx, own.owner, own.ID, new(false)))
	s.until("the event fails", func() bool { return s.exec("SELECT FROM deliveries WHERE state = 'failed'") == 1 })
	if len(own.requests) > 0 || len(own.log("")) > 0 {
		t.Error("the former teacher got the event")
	}

	// Nor is a verdict that an exam withholds from its owner.
	must(s.hooks.SetPaused(ctx, own.owner, own.ID, new(true)))
	s.answer(s.teacher)
	own.await(1, webhooks.Pending)
	s.AddAssignment(t, store.CreateAssignmentParams{CourseID: course, Slug: "final", Exam: true}, "nim-game")
	must(s.hooks.SetPaused(ctx, own.owner, own.ID, new(false)))
	s.until("that event fails too", func() bool { return s.exec("SELECT FROM deliveries WHERE state = 'failed'") == 2 })
	if len(own.requests) > 0 || len(own.log("")) > 0 {
		t.Error("the exam's problem was told of")
	}

	s.answer(stranger)
	foreign.wantStored(1)
	must(0, web.NewOperator(s.Store).SetDisabled(ctx, "stranger", true))
	s.answer(stranger)
	foreign.wantStored(1)
	all.wantStored(4)
}

func TestARepeatedJobAnnouncesNothingAgainNorWhatCameBeforeTheWebhook(t *testing.T) {
	s := newFixture(t)
	before := s.answer(s.ada)
	hook := s.receiver(s.teacher)
	after := s.answer(s.ada)
	for _, submission := range []uuid.UUID{before, after, after} {
		must(0, s.hooks.AnnounceVerdicts(t.Context(), submission))
	}
	if hook.wantStored(1); hook.accept().Data.ID != after {
		t.Error("the webhook was told of a verdict from before its time")
	}
}

func TestAnEventDoesNotWaitForAWebhookThatIsBeingDeleted(t *testing.T) {
	s := newFixture(t)
	leaving, staying := s.receiver(s.teacher), s.receiver(s.teacher)
	s.exec("BEGIN")
	s.exec("DELETE FROM webhooks WHERE id = $1", leaving.ID)
	s.answer(s.ada)
	staying.accept()
	s.exec("COMMIT")
	staying.await(1, webhooks.Delivered)
}
