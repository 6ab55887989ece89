package rig

import (
	"context"

	"gavel/store/postgres"
)

// StartPostgres starts Postgres again after it has ended, and returns once it has recovered.
func (r *Rig) StartPostgres(ctx context.Context) (err error) {
	r.postgres, err = postgres.Start(ctx, r.config.DataDir)
	return err
}
