// Package storetest gives each test a database of its own on real Postgres.
//
// The first call in a test binary starts a temporary server, which goes away with the binary: no TestMain is needed.
package storetest

import (
	"context"
	"fmt"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"gavel/store"
	"gavel/store/postgres"
)

const migratedTemplate = "migrated"

var (
	databaseCount atomic.Int64

	// sharedServer also keeps the server reachable; were it collected, its closing pipes would stop Postgres.
	sharedServer = sync.OnceValues(func() (*postgres.Server, error) {
		return postgres.StartTemporary(context.Background())
	})
	prepareTemplate = sync.OnceValue(func() error { return migrateTemplate(context.Background()) })
)

// New returns a store on a fresh, migrated database. Both go when the test ends. Parallel tests may call it.
func New(t testing.TB) *store.Store {
	t.Helper()
	s, err := store.Open(context.Background(), URL(t))
	if err != nil {
		t.Fatalf("open the test database: %v", err)
	}
	t.Cleanup(s.Close)
	return s
}

// URL returns the connection string of a fresh, migrated database, which is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	if err := prepareTemplate(); err != nil {
		t.Fatalf("prepare the template database: %v", err)
	}
	return clone(t, migratedTemplate)
}

// EmptyURL is like [URL], but no migration has run.
func EmptyURL(t testing.TB) string {
	t.Helper()
	return clone(t, "template0")
}

func clone(t testing.TB, template string) string {
	t.Helper()
	name := fmt.Sprintf("test_%d", databaseCount.Add(1))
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

func migrateTemplate(ctx context.Context) error {
	templateURL, err := createDatabase(ctx, migratedTemplate, "template0")
	if err != nil {
		return err
	}
	s, err := store.Open(ctx, templateURL)
	if err != nil {
		return err
	}
	defer s.Close()
	return s.Migrate(ctx)
}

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
	return address.String(), execute(ctx, "CREATE DATABASE "+name+" TEMPLATE "+template)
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
