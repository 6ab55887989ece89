package throttle

import (
	"testing"
	"time"

	"gavel/web/internal/app/fault"
)

func TestBurstThenRefill(t *testing.T) {
	now := time.Unix(1e9, 0)
	limit := New("tries", 3, time.Minute)
	limit.now = func() time.Time { return now }
	for i := range 3 {
		if err := limit.Take("a"); err != nil {
			t.Fatalf("take %d: %v", i, err)
		}
	}
	refusal := fault.From(limit.Take("a"))
	if refusal.Code != fault.TooFrequent || refusal.RetryAfter != 20*time.Second {
		t.Fatalf("fourth take: %+v", refusal)
	}
	if err := limit.Take("b"); err != nil {
		t.Errorf("another key: %v", err)
	}
	now = now.Add(refusal.RetryAfter)
	if err := limit.Take("a"); err != nil {
		t.Errorf("after waiting as told: %v", err)
	}
	limit.Refund("a")
	if limit.Take("a") != nil || limit.Take("a") == nil {
		t.Error("a refund should give back exactly one")
	}
	now = now.Add(time.Hour)
	_ = limit.Take("c")
	if len(limit.fullAt) != 1 {
		t.Errorf("idle keys are kept: %v", limit.fullAt)
	}
}
