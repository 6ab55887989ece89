package web

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"log/slog"
	"net"

	"gavel/store"
	"gavel/web/internal/demo"
	"gavel/web/internal/pages/site"
)

// ServeDemo serves a made-up course until ctx ends. It needs a migrated database without accounts, on which a worker
// has been started if code is to be judged. It tells out how to sign in, and how far the course is filled.
func ServeDemo(ctx context.Context, db *store.Store, listener net.Listener, out io.Writer, logger *slog.Logger) error {
	server, err := New(ctx, db, Config{DisableSignup: true, SecretKeys: []string{rand.Text() + rand.Text()}, Logger: logger})
	if err != nil {
		return err
	}
	server.echo.Use(site.Announce(demo.Notice))
	course, err := demo.Open(ctx, server.app, db)
	if err != nil {
		return err
	}
	say := func(line string) { _, _ = fmt.Fprintln(out, line) }
	say(fmt.Sprintf("The demo is running at http://%s\n%s\n\n    Username    Password", listener.Addr(), demo.Notice))
	for _, login := range course.Logins {
		say(fmt.Sprintf("    %-11s %s", login.Username, login.Password))
	}
	say("\nCtrl-C stops it. Look around while the sample students hand in their work.")

	ctx, stop := context.WithCancel(ctx)
	filled := make(chan struct{})
	go func() {
		defer close(filled)
		// A visitor may change what a later step needs. That is no reason to take the site from them.
		switch err := course.Fill(ctx, say); {
		case err == nil:
			say("The sample course is complete.")
		case ctx.Err() == nil:
			say(fmt.Sprintf("The sample course stays incomplete: %v", err))
		}
	}()
	err = server.Serve(ctx, listener)
	stop()
	<-filled
	return err
}
