package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"time"

	"golang.org/x/sync/errgroup"

	"gavel/web"
)

type serveCommand struct {
	Address  addressFlags   `embed:""`
	Database databaseFlags  `embed:""`
	Judging  judgingFlags   `embed:""`
	SignOn   signOnFlags    `embed:""`
	Judge0   judge0Flags    `embed:""`
	Keep     retentionFlags `embed:"" prefix:"keep-"`

	Signup               bool      `default:"true" negatable:"" help:"Let anyone create a student account (on)."`
	TrustedProxy         []network `placeholder:"CIDR" help:"Reverse proxies whose X-Forwarded-For is believed."`
	HostIsGateway        bool      `help:"In a container: a trusted proxy at 127.0.0.1 means one on the host, which connects from the default gateway."`
	WebhookAllow         []network `placeholder:"CIDR" help:"Private or loopback addresses that webhooks and Judge0 callbacks may reach."`
	SubmissionsPerMinute int       `default:"${submissions_per_minute}" placeholder:"N" help:"How often one student may submit (${default})."`
	MetricsListen        string    `placeholder:"HOST:PORT" help:"Also serve /metrics here, without asking for a token."`

	Log logFlags `embed:""`
}

// retentionFlags has the fields of web.Retention.
type retentionFlags struct {
	Runs            time.Duration `placeholder:"DURATION" help:"How long a trial run is kept (24h)."`
	Events          time.Duration `placeholder:"DURATION" help:"How long the events of a judging's progress are kept (168h)."`
	IdempotencyKeys time.Duration `placeholder:"DURATION" help:"How long a repeated request is recognised (168h)."`
}

func (serveCommand) Help() string {
	return "GAVEL_ADMIN_TOKEN, if set, is an administrator's bearer token for automated set-up, of at least 32 characters. " +
		workerPasswordVariable + ", if set, creates the workers' database role with that password. " +
		secretKeyVariable + ", if set, opens webhooks' secrets; otherwise a key is made and kept in the data folder. " +
		"Like GAVEL_OIDC_CLIENT_SECRET they have no flag, because other users of a machine can read arguments."
}

func (c serveCommand) Run() error { return runUntilInterrupted(c.serve) }

func (c serveCommand) serve(ctx context.Context) (err error) {
	// What can be refused cheaply is refused before Postgres starts.
	if c.SubmissionsPerMinute < 1 {
		return errors.New("--submissions-per-minute must be at least 1")
	}
	config := c.config()
	if err := errors.Join(config.Validate(), c.Judging.validate()); err != nil {
		return err
	}
	if c.HostIsGateway {
		if config.TrustedProxies, err = withGateway(config.TrustedProxies, "/proc/net/route"); err != nil {
			return err
		}
	}
	listener, err := c.Address.listen(ctx)
	if err != nil {
		return err
	}
	defer listener.Close()
	var metrics net.Listener
	if c.MetricsListen != "" {
		if metrics, err = listenOn(ctx, "--metrics-listen", c.MetricsListen); err != nil {
			return err
		}
		defer metrics.Close()
	}

	db, err := c.Database.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()
	if password := os.Getenv(workerPasswordVariable); password != "" {
		if err := db.store.SetWorkerRole(ctx, password); err != nil {
			return fmt.Errorf("%s: %w", workerPasswordVariable, err)
		}
	}

	server, err := c.newServer(ctx, db, config)
	if err != nil {
		return err
	}
	judging, err := c.Judging.open(ctx, config.Logger)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, judging.close()) }()

	return db.whileUp(ctx, func(ctx context.Context) error {
		return judging.during(ctx, db, func() error {
			if err := c.announce(ctx, server, listener, metrics, judging); err != nil {
				return err
			}
			return serveBoth(ctx, server, listener, metrics)
		})
	})
}

// newServer goes on without a key if none can be kept, since only webhooks need one.
func (c serveCommand) newServer(ctx context.Context, db *database, config web.Config) (*web.Server, error) {
	var err error
	if config.SecretKeys, err = c.Database.ensureSecretKeys(); err != nil {
		fmt.Printf("Webhooks cannot be created here, because Gavel can keep no key for their secrets: %v\n"+
			"Remedy: set %s to 32 or more random characters, or give a --data-dir that it can write to.\n", err, secretKeyVariable)
	}
	server, err := web.New(ctx, db.store, config)
	if err != nil {
		return nil, err
	}
	return server, c.Database.reportLockedWebhooks(ctx, db.store, config.SecretKeys)
}

// serveBoth ends when either listener fails. Metrics may be nil.
func serveBoth(ctx context.Context, server *web.Server, site, metrics net.Listener) error {
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return server.Serve(ctx, site) })
	if metrics != nil {
		group.Go(func() error { return server.ServeMetrics(ctx, metrics) })
	}
	return group.Wait()
}

func (c serveCommand) config() web.Config {
	config := web.Config{
		PublicURL:            c.Address.PublicURL,
		AdminToken:           os.Getenv("GAVEL_ADMIN_TOKEN"),
		DisableSignup:        !c.Signup,
		Judge0:               c.Judge0.config(),
		Retention:            web.Retention(c.Keep),
		OIDC:                 c.SignOn.config(),
		SubmissionsPerMinute: c.SubmissionsPerMinute,
		Logger:               c.Log.logger(),
	}
	for _, proxy := range c.TrustedProxy {
		config.TrustedProxies = append(config.TrustedProxies, netip.Prefix(proxy))
	}
	for _, allowed := range c.WebhookAllow {
		config.WebhookAllow = append(config.WebhookAllow, netip.Prefix(allowed))
	}
	return config
}

func (c serveCommand) announce(ctx context.Context, server *web.Server, listener, metrics net.Listener, judging judging) error {
	listening := listener.Addr().String()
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
	if metrics != nil {
		fmt.Printf("Its metrics are open at http://%s/metrics\n", metrics.Addr())
	}
	fmt.Println(judging.describe())
	if setupPath != "" {
		fmt.Printf("\nCreate the first administrator with this link, which works once:\n\n    %s%s\n\n", site, setupPath)
	}
	fmt.Println("Ctrl-C stops it.")
	return nil
}
