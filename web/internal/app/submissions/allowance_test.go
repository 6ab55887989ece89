package submissions_test

import (
	"log/slog"
	"testing"
	"time"

	"gavel/judge/worker"
	"gavel/web/internal/app"
	"gavel/web/internal/app/fault"
)

func TestARefusalBecauseJudgingIsOffCostsNoAllowance(t *testing.T) {
	s := newFixture(t)
	strict := must(app.New(t.Context(), s.Store, app.Settings{SubmissionsPerMinute: 1, Logger: slog.New(slog.DiscardHandler)}))
	try := func() error {
		_, err := strict.Submissions.SubmitCode(t.Context(), s.ada, code("right.py"))
		return err
	}
	wantRefusal(t, try(), fault.Invalid, "code judging is off")
	s.announcePython(worker.Language{Ready: true}, time.Minute)
	must(0, try())
	wantRefusal(t, try(), fault.TooFrequent, "too many submissions")
}
