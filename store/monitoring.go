package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
)

// Backlog is the unfinished work of one priority that needs the same languages.
type Backlog struct {
	Priority         Priority
	Languages        []string
	Waiting, Running int
	Since            time.Time // when the oldest that waits was accepted; zero if none does
}

// Backlogs returns the queue, most urgent first.
func (q *Queries) Backlogs(ctx context.Context) ([]Backlog, error) {
	rows, err := q.summariseWork(ctx)
	backlogs := make([]Backlog, len(rows))
	for i, row := range rows {
		backlogs[i] = Backlog{Priority: Priority(row.Priority), Languages: row.Languages, Waiting: row.Waiting, Running: row.Running}
		if row.Waiting > 0 {
			backlogs[i].Since = time.Unix(row.Oldest.Time().UnixTime())
		}
	}
	return backlogs, err
}

// PoolStat tells how the connections are used.
func (s *Store) PoolStat() *pgxpool.Stat { return s.pool.Stat() }
