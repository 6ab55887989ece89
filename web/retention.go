package web

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"gavel/web/internal/app/operations"
)

// Retention says how long passing things are kept. A zero field takes the default given beside it.
type Retention struct {
	Runs            time.Duration // a day
	Events          time.Duration // of a judging's progress; a week
	IdempotencyKeys time.Duration // a week
}

func (r Retention) orDefaults() operations.Retention {
	const day = 24 * time.Hour
	return operations.Retention{Runs: cmp.Or(r.Runs, day), Events: cmp.Or(r.Events, 7*day), IdempotencyKeys: cmp.Or(r.IdempotencyKeys, 7*day)}
}

func (r Retention) validate() error {
	check := func(name string, kept time.Duration) error {
		if kept < time.Hour {
			return fmt.Errorf("--keep-%s is %v, and must be at least 1h", name, kept)
		}
		return nil
	}
	keep := r.orDefaults()
	return errors.Join(check("runs", keep.Runs), check("events", keep.Events), check("idempotency-keys", keep.IdempotencyKeys))
}
