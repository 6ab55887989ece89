package throttle_test

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gavel/store/storetest"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/throttle"
)

func TestServersCountGuessesTogether(t *testing.T) {
	db, ctx := storetest.New(t), t.Context()
	newServer := func() *throttle.Shared { return throttle.NewShared(db, "guesses", 10, 10*time.Hour) }
	var allowed atomic.Int32
	var guessers sync.WaitGroup
	for range 40 {
		guessers.Go(func() {
			if newServer().Take(ctx, "ada") == nil {
				allowed.Add(1)
			}
		})
	}
	guessers.Wait()
	refusal := fault.From(newServer().Take(ctx, "ada"))
	if allowed.Load() != 10 || refusal.Code != fault.TooFrequent || refusal.RetryAfter.Round(time.Hour) != time.Hour {
		t.Errorf("%d guesses were allowed, and then: %v", allowed.Load(), refusal)
	}
	newServer().Refund(ctx, "ada")
	for what, err := range map[string]error{
		"a refunded guess": newServer().Take(ctx, "ada"),
		"another key":      newServer().Take(ctx, "bob"),
		"another limit":    throttle.NewShared(db, "codes", 1, time.Hour).Take(ctx, "ada"),
	} {
		if err != nil {
			t.Errorf("%s: %v", what, err)
		}
	}
}
