package web

import (
	"context"
	"net"
	"net/http"

	"github.com/labstack/echo/v4"

	"gavel/web/internal/api"
	"gavel/web/internal/app/access"
)

const metricsPath = "/metrics"

func (s *Server) showMetrics(c echo.Context) error {
	actor, err := api.BearerActor(c, s.app)
	if err == nil {
		err = actor.Require(access.Admin, access.Read)
	}
	if err != nil {
		return err
	}
	s.metrics.ServeHTTP(c.Response(), c.Request())
	return nil
}

// ServeMetrics serves /metrics and nothing else until ctx ends, to anyone who can reach the listener.
func (s *Server) ServeMetrics(ctx context.Context, listener net.Listener) error {
	routes := http.NewServeMux()
	routes.Handle("GET "+metricsPath, s.metrics)
	return serveUntilDone(ctx, s.httpServer(routes), listener)
}
