package store

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/jackc/pgx/v5/pgconn"
)

var errSharedSessions = errors.New("the URL leads to a connection pooler, such as PgBouncer, in transaction or statement mode, " +
	"and Gavel needs whole sessions: connect directly to Postgres, or put the pooler in session mode")

// refuseSharedSessions fails if one connection is served by two backends, or two by one.
func (s *Store) refuseSharedSessions(ctx context.Context) error {
	var conns [2]*pgconn.PgConn
	var backends []string
	for i := range conns {
		var err error
		if conns[i], err = pgconn.ConnectConfig(ctx, &s.pool.Config().ConnConfig.Config); err != nil {
			return err
		}
		defer func() { _ = conns[i].Close(ctx) }() // It has only read.
		for range 2 - i {
			results, err := conns[i].Exec(ctx, "SELECT pg_backend_pid()").ReadAll()
			if err != nil {
				return err
			}
			backends = append(backends, string(results[0].Rows[0][0]))
		}
		// Postgres itself tells a client the process that serves it. A pooler makes a number up.
		if backends[0] == strconv.Itoa(int(conns[0].PID())) {
			return nil
		}
	}
	if backends[0] != backends[1] || backends[1] == backends[2] {
		return errSharedSessions
	}
	return nil
}

// blamePooler names the cause of the errors that shared sessions give.
func blamePooler(err error) error {
	const duplicateStatement, unknownStatement = "42P05", "26000"
	if !errors.Is(err, errSharedSessions) && (hasCode(err, duplicateStatement) || hasCode(err, unknownStatement)) {
		return fmt.Errorf("%w (%w)", errSharedSessions, err)
	}
	return err
}

func hasCode(err error, code string) bool {
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == code
}
