package rejudges_test

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"

	"gavel/web/internal/app/rejudges"
)

// A wait does not poll, so each way in which a rejudge stops running must wake it.
func TestAWaitEndsWithItsRejudge(t *testing.T) {
	t.Parallel()
	s := newFixture(t)
	wantWoken := func(id uuid.UUID, want rejudges.State, end func()) {
		t.Helper()
		ctx, cancel := context.WithTimeout(s.ctx, time.Minute)
		defer cancel()
		running, ended := must(s.Get(ctx, s.teacher, id)), make(chan rejudges.State)
		go func() {
			r, _ := s.Await(ctx, running, time.Hour)
			ended <- r.State
		}()
		time.Sleep(100 * time.Millisecond) // A wait that starts after the end would pass without being woken.
		end()
		if got := <-ended; running.State != rejudges.Running || got != want {
			t.Errorf("a wait on a rejudge that was %s ended with %q, want %s", running.State, got, want)
		}
	}

	// The submission's own verdict is the last to come.
	submission := s.submit("python")
	own, id := s.claim(submission, time.Hour), s.start()
	var held uuid.UUID
	must(0, s.sql.QueryRow(s.ctx, "UPDATE work SET ticket = gen_random_uuid() WHERE owner_id = $1 RETURNING ticket", id).Scan(&held))
	must(0, s.write(held, accepted))
	wantWoken(id, rejudges.Ready, func() { must(0, s.write(own, accepted)) })
	must(s.Discard(s.ctx, s.teacher, id))

	id = s.start()
	wantWoken(id, rejudges.Discarded, func() { must(s.Discard(s.ctx, s.teacher, id)) })
	wantWoken(s.start(), rejudges.Ready, func() { s.finish(submission, accepted) })
}
