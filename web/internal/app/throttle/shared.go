package throttle

import (
	"context"
	"time"

	"gavel/store"
)

// Shared is a Limit that is kept in the database, so that neither more servers nor a restart give a guesser more tries.
// Use it outside a transaction.
type Shared struct {
	store        *store.Store
	what         string
	period, cost time.Duration
}

// NewShared allows count per period. The plural noun what appears in refusals, and tells this limit from the others.
func NewShared(db *store.Store, what string, count int, period time.Duration) *Shared {
	return &Shared{store: db, what: what, period: period, cost: period / time.Duration(count)}
}

func (s *Shared) hash(key string) []byte { return store.Hash([]byte(s.what + "\x00" + key)) }

// Take uses one of key's allowance, or refuses and says how long to wait.
func (s *Shared) Take(ctx context.Context, key string) error {
	taken, err := s.store.TakeAllowance(ctx, store.TakeAllowanceParams{
		KeyHash: s.hash(key), CostSeconds: s.cost.Seconds(), PeriodSeconds: s.period.Seconds(),
	})
	if err != nil || taken > 0 {
		return err
	}
	debt, err := s.store.GetAllowanceDebt(ctx, s.hash(key))
	if err != nil {
		return err
	}
	return refuse(s.what, time.Duration(debt*float64(time.Second))+s.cost-s.period)
}

// Refund gives back what one Take used. If that fails, the allowance comes back with time.
func (s *Shared) Refund(ctx context.Context, key string) {
	_ = s.store.RefundAllowance(ctx, store.RefundAllowanceParams{KeyHash: s.hash(key), CostSeconds: s.cost.Seconds()})
}
