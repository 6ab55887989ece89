// Package storetest gives each test a database of its own on real Postgres.
//
// The first call in a test binary starts a temporary server, which goes away with the binary: no TestMain is needed.
package storetest

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"gavel/store"
	"gavel/store/postgres"
)

const syntaxError = "42601"

var (
	databaseCount atomic.Int64

	// sharedServer also keeps the server reachable; were it collected, its closing pipes would stop Postgres.
	sharedServer = sync.OnceValues(func() (*postgres.Server, error) {
		return postgres.StartTemporary(context.Background())
	})
	migrated = NewTemplate(func(context.Context, *store.Store) error { return nil })
)

// Template is a database that is migrated and filled once, and copied for each test.
type Template struct {
	prepare func() (name string, err error)
}

// NewTemplate returns a template, which fill completes at its first use.
func NewTemplate(fill func(context.Context, *store.Store) error) Template {
	return Template{sync.OnceValues(func() (string, error) {
		ctx, name := context.Background(), newName()
		templateURL, err := createDatabase(ctx, name, "template0")
		if err != nil {
			return "", err
		}
		s, err := store.Open(ctx, templateURL)
		if err != nil {
			return "", err
		}
		defer s.Close()
		if err := s.Migrate(ctx); err != nil {
			return "", err
		}
		return name, fill(ctx, s)
	})}
}

// New returns a store on a fresh, migrated database. Both go when the test ends. Parallel tests may call it.
func New(t testing.TB) *store.Store {
	t.Helper()
	return migrated.New(t)
}

// New returns a store on a copy of the template.
func (from Template) New(t testing.TB) *store.Store {
	t.Helper()
	s, err := store.Open(context.Background(), from.URL(t))
	if err != nil {
		t.Fatalf("open the test database: %v", err)
	}
	t.Cleanup(s.Close)
	return s
}

// URL returns the connection string of a fresh, migrated database, which is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	return migrated.URL(t)
}

// URL returns the connection string of a copy of the template.
func (from Template) URL(t testing.TB) string {
	t.Helper()
	name, err := from.prepare()
	if err != nil {
		t.Fatalf("prepare the template database: %v", err)
	}
	return clone(t, name)
}

// EmptyURL is like [URL], but no migration has run.
func EmptyURL(t testing.TB) string {
	t.Helper()
	return clone(t, "template0")
}

func clone(t testing.TB, template string) string {
	t.Helper()
	name := newName()
	databaseURL, err := createDatabase(context.Background(), name, template)
	if err != nil {
		t.Fatalf("create a test database: %v", err)
	}
	t.Cleanup(func() {
		if err := execute(context.Background(), "DROP DATABASE "+name+" WITH (FORCE)"); err != nil {
			t.Errorf("drop the test database: %v", err)
		}
	})
	return databaseURL
}

func newName() string { return fmt.Sprintf("test_%d", databaseCount.Add(1)) }

func createDatabase(ctx context.Context, name, template string) (string, error) {
	server, err := sharedServer()
	if err != nil {
		return "", err
	}
	address, err := url.Parse(server.URL())
	if err != nil {
		return "", err
	}
	address.Path = "/" + name
	statement := "CREATE DATABASE " + name + " TEMPLATE " + template
	// Copying files takes half as long as writing a log. Before Postgres 15 it is the only way, and has no name.
	err = execute(ctx, statement+" STRATEGY FILE_COPY")
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.Code == syntaxError {
		err = execute(ctx, statement)
	}
	return address.String(), err
}

func execute(ctx context.Context, statement string) error {
	server, err := sharedServer()
	if err != nil {
		return err
	}
	conn, err := pgx.Connect(ctx, server.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, statement)
	return err
}
