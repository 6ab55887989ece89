// Package throttle limits how often something is done per key.
package throttle

import (
	"maps"
	"sync"
	"time"

	"gavel/web/internal/app/fault"
)

// Limit allows a burst of so many per period, and refills evenly over that period. Each server counts its own.
type Limit struct {
	what   string
	period time.Duration
	cost   time.Duration
	now    func() time.Time

	mu      sync.Mutex
	fullAt  map[string]time.Time // when each key has its whole burst back
	sweptAt time.Time
}

// New allows count per period. The plural noun what appears in refusals.
func New(what string, count int, period time.Duration) *Limit {
	return &Limit{
		what: what, period: period, cost: period / time.Duration(count),
		now: time.Now, fullAt: map[string]time.Time{},
	}
}

// Take uses one of key's allowance, or refuses and says how long to wait.
func (l *Limit) Take(key string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := l.now()
	if now.Sub(l.sweptAt) > l.period {
		maps.DeleteFunc(l.fullAt, func(_ string, at time.Time) bool { return at.Before(now) })
		l.sweptAt = now
	}
	debt := max(l.fullAt[key].Sub(now), 0) + l.cost
	if debt > l.period {
		return refuse(l.what, debt-l.period)
	}
	l.fullAt[key] = now.Add(debt)
	return nil
}

func refuse(what string, wait time.Duration) error {
	wait = max((wait + time.Second - 1).Truncate(time.Second), time.Second)
	refusal := fault.New(fault.TooFrequent, "too many %s: try again in %s", what, wait)
	refusal.RetryAfter = wait
	return refusal
}

// Refund gives back what one Take used. Taking first and refunding on success
// counts only failures, yet cannot be outrun by parallel requests.
func (l *Limit) Refund(key string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if at, ok := l.fullAt[key]; ok {
		l.fullAt[key] = at.Add(-l.cost)
	}
}
