package jobs

import (
	"context"
	"log/slog"
	"regexp"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
)

func migrator(pool *pgxpool.Pool) (*rivermigrate.Migrator[pgx.Tx], error) {
	return rivermigrate.New(riverpgxv5.New(pool), &rivermigrate.Config{Logger: slog.New(slog.DiscardHandler)})
}

// Migrate brings River's tables up to date. It takes no lock.
func Migrate(ctx context.Context, pool *pgxpool.Pool) error {
	m, err := migrator(pool)
	if err != nil {
		return err
	}
	if _, err := m.Migrate(ctx, rivermigrate.DirectionUp, nil); err != nil {
		return err
	}
	// Release b11ac50 kept a job in this queue beside each row of work. The rows alone suffice.
	return deleteQueue(ctx, pool, "judge")
}

// Clear deletes the jobs that wait, after a restore has replaced their subjects.
func Clear(ctx context.Context, pool *pgxpool.Pool) error {
	return deleteQueue(ctx, pool, river.QueueDefault)
}

func deleteQueue(ctx context.Context, pool *pgxpool.Pool, queue string) error {
	client, err := river.NewClient(riverpgxv5.New(pool), &river.Config{})
	for more := err == nil; more; {
		var deleted *river.JobDeleteManyResult
		deleted, err = client.JobDeleteMany(ctx, river.NewJobDeleteManyParams().Queues(queue).First(batch))
		more = err == nil && len(deleted.Jobs) == batch
	}
	return err
}

var created = regexp.MustCompile(`CREATE (?:OR REPLACE |UNLOGGED )?(?:TABLE|TYPE|FUNCTION) (?:IF NOT EXISTS )?(?:/\*.*?\*/)?(\w+)`)

// SchemaObjects names the tables, types and functions that River's migrations create.
func SchemaObjects() (names []string, err error) {
	m, err := migrator(nil)
	if err != nil {
		return nil, err
	}
	for _, migration := range m.AllVersions() {
		for _, match := range created.FindAllStringSubmatch(migration.SQLUp, -1) {
			names = append(names, match[1])
		}
	}
	return names, nil
}

// InsertTargets lists, for a GRANT, the tables and the sequences that Insert writes to. It finds them by the locks
// of a trial that it rolls back, so tx must not have written to any table of the schema.
func InsertTargets(ctx context.Context, tx pgx.Tx) (tables, sequences string, err error) {
	trial, err := tx.Begin(ctx)
	if err != nil {
		return "", "", err
	}
	if err := Insert(ctx, trial, Job{Kind: "trial"}); err != nil {
		return "", "", err
	}
	err = trial.QueryRow(ctx, `
		SELECT string_agg(c.oid::regclass::text, ', ') FILTER (WHERE c.relkind = 'r'), string_agg(c.oid::regclass::text, ', ') FILTER (WHERE c.relkind = 'S')
		FROM pg_locks l JOIN pg_class c ON c.oid = l.relation
		WHERE l.pid = pg_backend_pid() AND l.mode = 'RowExclusiveLock' AND c.relnamespace = quote_ident(current_schema())::regnamespace`,
	).Scan(&tables, &sequences)
	if err != nil {
		return "", "", err
	}
	return tables, sequences, trial.Rollback(ctx)
}
