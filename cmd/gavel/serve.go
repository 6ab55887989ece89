package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"os"

	"gavel/web"
)

type serveCommand struct {
	Address  addressFlags  `embed:""`
	Database databaseFlags `embed:""`

	Signup               bool       `default:"true" negatable:"" help:"Let anyone create a student account (on)."`
	TrustedProxy         []network  `placeholder:"CIDR" help:"Reverse proxies whose X-Forwarded-For is believed."`
	SubmissionsPerMinute int        `default:"${submissions_per_minute}" placeholder:"N" help:"How often one student may submit (${default})."`
	LogFormat            string     `default:"text" enum:"text,json" help:"Format of the log on standard error: text or json."`
	LogLevel             slog.Level `default:"info" placeholder:"LEVEL" help:"Least level that is logged: debug, info, warn or error (${default})."`
}

func (serveCommand) Help() string {
	return "GAVEL_ADMIN_TOKEN, if set, is an administrator's bearer token for automated set-up, of at least 32 characters. " +
		"It has no flag, because other users of a machine can read arguments."
}

func (c serveCommand) Run() error {
	ctx, stop := untilInterrupted()
	defer stop()
	err := c.serve(ctx)
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil // Interrupted while starting.
	}
	return err
}

func (c serveCommand) serve(ctx context.Context) (err error) {
	// What can be refused cheaply is refused before Postgres starts.
	if c.SubmissionsPerMinute < 1 {
		return errors.New("--submissions-per-minute must be at least 1")
	}
	config := c.config()
	if err := config.Validate(); err != nil {
		return err
	}
	listener, err := c.Address.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()

	db, err := c.Database.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()

	server, err := web.New(ctx, db.store, config)
	if err != nil {
		return err
	}
	if err := c.announce(ctx, server, listener.Addr().String()); err != nil {
		return err
	}
	return db.whileUp(ctx, func(ctx context.Context) error { return server.Serve(ctx, listener) })
}

func (c serveCommand) config() web.Config {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	var handler slog.Handler = slog.NewTextHandler(os.Stderr, options)
	if c.LogFormat == "json" {
		handler = slog.NewJSONHandler(os.Stderr, options)
	}
	config := web.Config{
		PublicURL:            c.Address.PublicURL,
		AdminToken:           os.Getenv("GAVEL_ADMIN_TOKEN"),
		DisableSignup:        !c.Signup,
		SubmissionsPerMinute: c.SubmissionsPerMinute,
		Logger:               slog.New(handler),
	}
	for _, proxy := range c.TrustedProxy {
		config.TrustedProxies = append(config.TrustedProxies, netip.Prefix(proxy))
	}
	return config
}

func (c serveCommand) announce(ctx context.Context, server *web.Server, listening string) error {
	site, err := c.Address.siteURL(listening)
	if err != nil {
		return err
	}
	setupPath, err := server.SetupPath(ctx)
	if err != nil {
		return err
	}
	if c.Address.PublicURL == "" {
		fmt.Printf("Gavel is running at %s\n", site)
	} else {
		fmt.Printf("Gavel is running at %s (listening on %s)\n", site, listening)
	}
	if c.Database.DatabaseURL == "" {
		fmt.Printf("Its data is in %s\n", c.Database.DataDir)
	} else {
		fmt.Println("Its data is in the Postgres named by DATABASE_URL or --database-url.")
	}
	if setupPath != "" {
		fmt.Printf("\nCreate the first administrator with this link, which works once:\n\n    %s%s\n\n", site, setupPath)
	}
	fmt.Println("Ctrl-C stops it.")
	return nil
}
