package app

import (
	"context"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/store/jobs"
	"gavel/web/internal/app/operations"
)

// RunJobs does the servers' background work until ctx ends. Which job follows which result is in store/follow_ups.go.
func (a *App) RunJobs(ctx context.Context, keep operations.Retention) error {
	defer a.Webhooks.StopSending()
	deleteUnusedFiles := func(ctx context.Context, _ uuid.UUID) error {
		_, err := a.store.DeleteUnusedFiles(ctx)
		return err
	}
	return a.store.RunJobs(ctx, a.hub, map[jobs.Kind]jobs.Handler{
		store.AnnounceVerdicts: {Do: a.Webhooks.AnnounceVerdicts},
		store.CallBack:         {Do: a.Webhooks.CallBack},
		store.Deliver:          {Do: a.Webhooks.Deliver},
		store.EndRejudge:       {Do: a.Rejudges.End},
		store.FinishCheck:      {Do: a.Catalog.FinishCheck},
		store.AdvanceHunt:      {Do: a.Insights.AdvanceHunt},
		store.DeleteOldRows:    {Every: time.Minute, Do: func(ctx context.Context, _ uuid.UUID) error { return a.Operations.Sweep(ctx, keep) }},
		store.DeleteOldFiles:   {Every: time.Hour, Do: deleteUnusedFiles}, // less often, because it reads all that may name a file
	}, a.Logger)
}
