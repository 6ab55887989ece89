// Package web serves Gavel's pages and its JSON API.
package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/errgroup"

	"gavel/store"
	"gavel/web/internal/api"
	"gavel/web/internal/app"
	"gavel/web/internal/metrics"
	"gavel/web/internal/outbound"
	"gavel/web/internal/pages"
)

const (
	readHeaderTimeout = 10 * time.Second
	readTimeout       = 2 * time.Minute // the largest upload on a slow line
	writeTimeout      = 3 * time.Minute // a stream extends its own
	idleTimeout       = 2 * time.Minute
	drainTimeout      = 15 * time.Second
	maxHeaderBytes    = 64 << 10
)

// Server is the site. It is an http.Handler; Serve adds time-outs, draining and background jobs.
type Server struct {
	echo      *echo.Echo
	app       *app.App
	metrics   *metrics.Metrics
	retention Retention
}

// New builds the site on a migrated database and loads the built-in problems.
func New(ctx context.Context, db *store.Store, config Config) (*Server, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	a, err := app.New(ctx, db, app.Settings{
		PublicURL:            config.origin(),
		AdminToken:           config.AdminToken,
		SignupOpen:           !config.DisableSignup,
		SubmissionsPerMinute: cmp.Or(config.SubmissionsPerMinute, DefaultSubmissionsPerMinute),
		Logger:               slog.New(requestIDHandler{cmp.Or(config.Logger, slog.Default()).Handler()}),
		Outbound:             outbound.New(config.WebhookAllow),
	})
	if err != nil {
		return nil, err
	}
	if err := a.Webhooks.UseKeys(ctx, config.SecretKeys); err != nil {
		return nil, fmt.Errorf("seal webhooks' secrets: %w", err)
	}
	config.OIDC.enable(a)
	crossOrigin, err := refuseCrossOrigin(a.PublicURL)
	if err != nil {
		return nil, err
	}
	counts, err := metrics.New(ctx, db, a)
	if err != nil {
		return nil, err
	}
	e := echo.New()
	s := &Server{echo: e, app: a, metrics: counts, retention: config.Retention}
	e.IPExtractor = clientAddress(config.TrustedProxies)
	e.HTTPErrorHandler = writeError
	e.Use(identifyRequests, noticeUntrustedProxy(config.TrustedProxies, a.Logger), recordRequests(a.Logger, counts), recoverPanics, securityHeaders(a.PublicURL), crossOrigin)
	mountHealth(e, db)
	e.GET(metricsPath, s.showMetrics)
	if err := api.Mount(e, a); err != nil {
		return nil, fmt.Errorf("mount the API: %w", err)
	}
	config.Judge0.mount(e, a)
	pages.Mount(e, a)
	return s, nil
}

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }

func writeError(err error, c echo.Context) {
	switch err := withRequestID(c, err); {
	case c.Response().Committed:
	case isAPI(c.Request()) || c.Path() == metricsPath:
		api.WriteError(c, err)
	default:
		pages.WriteError(c, err)
	}
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.echo.ServeHTTP(w, r) }

// SetupPath makes a one-time link that creates the first administrator, and
// returns its path. It is empty once there is an administrator.
func (s *Server) SetupPath(ctx context.Context) (string, error) { return s.app.Accounts.SetupPath(ctx) }

// Serve answers requests and does background jobs until ctx ends, then lets the requests under way finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer s.app.EndWaits()
	server := s.httpServer(s)
	server.RegisterOnShutdown(s.app.EndWaits)
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.app.RunJobs(ctx, s.retention.orDefaults()) })
	group.Go(func() error { s.app.Webhooks.ShareSecrets(ctx); return nil })
	group.Go(func() error { return serveUntilDone(ctx, server, listener) })
	return group.Wait()
}

func (s *Server) httpServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: readHeaderTimeout,
		ReadTimeout:       readTimeout,
		WriteTimeout:      writeTimeout,
		IdleTimeout:       idleTimeout,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          slog.NewLogLogger(s.app.Logger.Handler(), slog.LevelWarn),
	}
}

func serveUntilDone(ctx context.Context, server *http.Server, listener net.Listener) error {
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if err := server.Shutdown(draining); !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return server.Close()
}
