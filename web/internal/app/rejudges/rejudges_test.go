package rejudges_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/rejudges"
	"gavel/web/internal/app/submissions"
)

func TestNothingChangesUntilItIsAppliedAndUndoTakesItBack(t *testing.T) {
	t.Parallel()
	s := newFixture(t)
	up, down, other, same, fails, mended := s.judged(wrong), s.judged(accepted), s.judged(wrong), s.judged(accepted), s.judged(wrong), s.judged(broken)
	inC, late := s.submit("c"), s.submit("python")
	s.finish(inC, accepted)
	s.offer("python")
	must(s.App.Catalog.AddTest(s.ctx, s.teacher, nim, catalog.NewTest{Input: catalog.Given{Text: "123456"}}))
	id := s.start()
	if place := s.read(s.submit("python")).Progress.QueuePosition; place != 2 {
		t.Errorf("a new submission is at place %d", place)
	}

	lost := s.claim(up, -time.Second)
	must(s.queue.Recover(s.ctx))
	after := map[uuid.UUID]result{up: accepted, down: wrong, other: slow, same: accepted, fails: broken, mended: accepted}
	for submission, r := range after {
		s.finish(submission, r)
	}
	if err := s.write(lost, slow); !errors.Is(err, worker.ErrLost) {
		t.Errorf("the lost worker wrote: %v", err)
	}
	first := s.claim(late, time.Hour)
	must(s.sql.Exec(s.ctx, "UPDATE judgings SET status = 'done', verdict = 'accepted', score = 100 WHERE submission_id = $1 AND NOT is_current", late))
	s.refusal(fault.Conflict, "still running, with 7 of 8 done")(s.Apply(s.ctx, s.teacher, id, false))
	must(0, s.write(first, accepted))
	want := counts{rejudges.Raised: 2, rejudges.Lowered: 1, rejudges.Changed: 1, rejudges.Unchanged: 2, rejudges.Failed: 1, rejudges.NoLanguage: 1}
	s.wantRejudge(id, rejudges.Ready, want)
	before := map[uuid.UUID]result{up: wrong, down: accepted, other: wrong, same: accepted, fails: wrong, mended: broken, inC: accepted}
	s.wantResults(before)
	lowered := must(s.Items(s.ctx, s.teacher, id, []rejudges.Outcome{rejudges.Lowered}, paging.Request{})).Items
	if len(lowered) != 1 || lowered[0].Submission != down || lowered[0].Old != accepted || lowered[0].New != wrong || len(s.read(down).Changes) != 0 {
		t.Errorf("the preview: %+v", lowered)
	}

	must(s.Apply(s.ctx, s.teacher, id, false))
	after[fails] = wrong
	s.wantResults(after)
	s.wantRejudge(id, rejudges.Applied, want)
	if got := s.read(down).Changes; len(got) != 1 || got[0].From != accepted || got[0].To != wrong || got[0].Reason != "a test was wrong" {
		t.Errorf("the student reads %+v", got)
	}
	if got := s.read(same); len(got.Changes) != 0 || got.ProblemVersion != must(s.App.Catalog.Current(s.ctx, access.Operator, nim)).Number {
		t.Errorf("the same result: version %d, %+v", got.ProblemVersion, got.Changes)
	}
	if events := must(s.App.Submissions.Events(s.ctx, s.ada, down, 0)); len(events) != 1 || events[0].Kind != submissions.EventVerdict {
		t.Errorf("its events: %+v", events)
	}

	must(s.Undo(s.ctx, s.teacher, id))
	before[mended] = accepted
	s.wantResults(before)
	if got := s.read(down).Changes; len(got) != 2 || !got[0].Undone || got[0].To != accepted {
		t.Errorf("after the undo the student reads %+v", got)
	}
	s.refusal(fault.Conflict, "it has been undone")(s.Undo(s.ctx, s.teacher, id))
	entries := must(s.App.Audit.List(s.ctx, s.teacher, audit.Filter{Actor: "Teacher", Problem: nim}, paging.Request{})).Items
	if got := paging.Map(entries, func(e audit.Entry) string { return e.Action }); !slices.Equal(got, []string{"rejudge_undone", "rejudge_applied", "version_added"}) {
		t.Errorf("the audit log: %+v", entries)
	}
}

func TestStartingTwiceAndDiscarding(t *testing.T) {
	t.Parallel()
	s := newFixture(t)
	done, running, waiting := s.judged(slow), s.judged(slow), s.judged(slow)
	s.judged(accepted)
	for reason, text := range map[string]string{" ": "missing", "a\x00": "plain text", "\xfe": "plain text", strings.Repeat("x", 501): "at most 500"} {
		s.refusal(fault.Invalid, text)(s.StartSubmission(s.ctx, s.teacher, done, reason))
	}
	s.refusal(fault.Invalid, "not one of")(s.StartProblem(s.ctx, s.teacher, nim, "\x00", "why"))
	s.refusal(fault.Invalid, "nothing to rejudge")(s.StartProblem(s.ctx, s.teacher, nim, judge.CompileError, "why"))

	var clicks sync.WaitGroup
	var refused atomic.Int32
	for range 4 {
		clicks.Go(func() {
			if _, err := s.StartProblem(s.ctx, s.teacher, nim, judge.TimeLimitExceeded, "why"); err != nil && fault.From(err).Code == fault.Conflict {
				refused.Add(1)
			}
		})
	}
	clicks.Wait()
	if refused.Load() != 3 || s.count("work") != 3 {
		t.Fatalf("%d starts refused, %d judgings queued", refused.Load(), s.count("work"))
	}
	id := must(s.List(s.ctx, s.teacher, nim, paging.Request{})).Items[0].ID
	s.finish(done, accepted)
	ticket := s.claim(running, time.Hour)
	must(s.Discard(s.ctx, s.teacher, id))
	if err := s.write(ticket, accepted); !errors.Is(err, worker.ErrLost) || s.count("work")+s.count("judgings WHERE status <> 'done'") != 0 {
		t.Errorf("work outlived the discard: %v", err)
	}
	s.wantRejudge(id, rejudges.Discarded, counts{rejudges.Raised: 1, rejudges.Dropped: 2})
	s.refusal(fault.Conflict, "it has been discarded")(s.Apply(s.ctx, s.teacher, id, false))
	s.wantResults(map[uuid.UUID]result{done: slow, running: slow, waiting: slow})
	s.wantRejudge(s.start(), rejudges.Running, counts{rejudges.Pending: 4})
}

// Whatever the order of undoing, a submission has the result of the last rejudge that took effect on it and still stands.
func TestResultsFollowTheRejudgesThatStand(t *testing.T) {
	t.Parallel()
	s, random := newFixture(t), rand.New(rand.NewPCG(4, 8))
	type layer struct {
		rejudge uuid.UUID
		result
	}
	layers := map[uuid.UUID][]layer{}
	ids := []uuid.UUID{s.judged(slow), s.judged(slow), s.judged(slow)}
	for _, id := range ids {
		layers[id] = []layer{{result: slow}}
	}
	top := func(id uuid.UUID) result { return layers[id][len(layers[id])-1].result }
	var standing []uuid.UUID
	for range 40 {
		if len(standing) > 1 && random.IntN(2) == 0 {
			i := random.IntN(len(standing))
			must(s.Undo(s.ctx, s.teacher, standing[i]))
			for _, id := range ids {
				layers[id] = slices.DeleteFunc(layers[id], func(l layer) bool { return l.rejudge == standing[i] })
			}
			standing = slices.Delete(standing, i, i+1)
		} else {
			rejudge, neverLower := s.start(), random.IntN(2) == 0
			for _, id := range ids {
				r := result{Verdict: judge.TimeLimitExceeded, Score: float64(20 * random.IntN(5))}
				if random.IntN(5) == 0 {
					r = broken
				}
				if s.finish(id, r); r != broken && (!neverLower || r.Score >= top(id).Score) {
					layers[id] = append(layers[id], layer{rejudge, r})
				}
			}
			standing = append(standing, must(s.Apply(s.ctx, s.teacher, rejudge, neverLower)).ID)
		}
		s.wantResults(map[uuid.UUID]result{ids[0]: top(ids[0]), ids[1]: top(ids[1]), ids[2]: top(ids[2])})
	}
}
