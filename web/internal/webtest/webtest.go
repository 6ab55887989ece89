// Package webtest starts the real site on a database of its own, for tests.
package webtest

import (
	"context"
	"log/slog"
	"net"
	"testing"

	"gavel/store"
	"gavel/store/storetest"
	"gavel/web"
	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
)

// What every test site and its users start with.
const (
	AdminToken = "an-administrator's-token-for-tests-only"
	SecretKey  = "a-key-to-webhooks'-secrets-for-tests-only" //nolint:gosec // it guards nothing
	Password   = "correct horse battery"
)

// Site is a running server.
type Site struct {
	URL    string
	Server *web.Server
	Store  *store.Store
	// App reaches the same database, for setting things up without HTTP.
	App *app.App
}

// withBuiltins spares each site the solving of the built-in problems' tests.
var withBuiltins = storetest.NewTemplate(func(ctx context.Context, db *store.Store) error {
	useCases, err := app.New(ctx, db, app.Settings{SubmissionsPerMinute: 1, Logger: slog.Default()})
	if err == nil {
		useCases.EndWaits()
	}
	return err
})

// DatabaseURL returns a fresh database for StartOn, for a test that also connects to it by itself.
func DatabaseURL(t testing.TB) string {
	t.Helper()
	return withBuiltins.URL(t)
}

// Start serves a fresh site on loopback until the test ends.
func Start(t testing.TB, configure ...func(*web.Config)) *Site {
	t.Helper()
	return StartOn(t, withBuiltins.New(t), configure...)
}

// StartOn is Start on a given database, which several servers may share.
func StartOn(t testing.TB, db *store.Store, configure ...func(*web.Config)) *Site {
	t.Helper()
	config := web.Config{AdminToken: AdminToken, SecretKeys: []string{SecretKey}, Logger: slog.New(slog.NewTextHandler(t.Output(), nil))}
	for _, change := range configure {
		change(&config)
	}
	server, err := web.New(t.Context(), db, config)
	must(t, err)
	useCases, err := app.New(t.Context(), db, app.Settings{SubmissionsPerMinute: 1e6, Logger: config.Logger})
	must(t, err)
	must(t, useCases.Webhooks.UseKeys(t.Context(), config.SecretKeys))
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- server.Serve(ctx, listener) }()
	t.Cleanup(func() {
		stop()
		must(t, <-stopped)
	})
	return &Site{URL: "http://" + listener.Addr().String(), Server: server, Store: db, App: useCases}
}

// User is an account with Password as its password.
type User struct {
	access.Actor
	Token string
}

// AddUser creates an account and a token with every scope.
func (s *Site) AddUser(t testing.TB, username string, role access.Role) User {
	t.Helper()
	_, err := s.App.Accounts.CreateUser(t.Context(), access.Operator, accounts.NewUser{Username: username, Role: role, Password: Password})
	must(t, err)
	token, err := s.App.Accounts.CreateToken(t.Context(), access.Operator, username, accounts.NewToken{Name: "tests"})
	must(t, err)
	actor, err := s.App.Accounts.TokenActor(t.Context(), token.Secret)
	must(t, err)
	return User{Actor: actor, Token: token.Secret}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
