// Package store holds all of Gavel's SQL. Queries are written in queries/, a
// file per noun, and sqlc turns them into the methods of Queries.
//
// Queries on busy paths take an array as ANY ((SELECT @name::type[])::type[]). Were its
// length in view, Postgres would plan every call afresh, at several times the cost of running it.
package store

//go:generate sqlc generate

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// Enough to overlap commits, and few enough that several servers and
	// workers fit under Postgres's default of 100. pool_max_conns overrides it.
	defaultConnections    = 16
	defaultConnectTimeout = 10 * time.Second
)

// Store is a connection pool with Gavel's queries.
type Store struct {
	*Queries
	pool *pgxpool.Pool
	open context.Context // ends at Close
	shut context.CancelFunc
}

// Open connects to the database at url and checks that it answers.
func Open(ctx context.Context, url string) (*Store, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("read the database URL: %w", err)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = defaultConnections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = defaultConnectTimeout
	}
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	if err := pool.Ping(ctx); err != nil {
		pool.Close()
		return nil, fmt.Errorf("reach the database: %w", err)
	}
	s := &Store{Queries: New(pool), pool: pool}
	s.open, s.shut = context.WithCancel(context.WithoutCancel(ctx))
	return s, nil
}

// Close waits for running queries and closes every connection.
func (s *Store) Close() {
	s.shut()
	s.pool.Close()
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.pool.Ping(ctx) }

// InTx runs work in one transaction, which commits if work returns nil.
// Work must use only the Queries it is given: waiting for a second connection
// while holding one can deadlock the pool.
func (s *Store) InTx(ctx context.Context, work func(*Queries) error) error {
	return pgx.BeginFunc(ctx, s.pool, func(tx pgx.Tx) error { return work(s.WithTx(tx)) })
}

// InWorkerTx is InTx, but has Postgres end the transaction of a worker that falls silent in it. Its locks would
// otherwise keep its work from being recovered, and its owner from submitting, for as long as it hangs.
func (s *Store) InWorkerTx(ctx context.Context, work func(*Queries) error) error {
	options := pgx.TxOptions{BeginQuery: "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '5s'"}
	return pgx.BeginTxFunc(ctx, s.pool, options, func(tx pgx.Tx) error { return work(s.WithTx(tx)) })
}

// NewID returns a UUIDv7. IDs from one process rise strictly, so they also
// serve as an order and as paging cursors.
func NewID() uuid.UUID { return uuid.Must(uuid.NewV7()) }

// IsNotFound reports whether err says that a query for one row found none.
func IsNotFound(err error) bool { return errors.Is(err, pgx.ErrNoRows) }

// IsDuplicate reports whether err is a violation of the named unique index.
func IsDuplicate(err error, index string) bool {
	const uniqueViolation = "23505"
	pgErr, ok := errors.AsType[*pgconn.PgError](err)
	return ok && pgErr.Code == uniqueViolation && pgErr.ConstraintName == index
}
