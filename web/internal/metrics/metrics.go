// Package metrics tells Prometheus about this server's requests and connections, and about judging on the whole site.
package metrics

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"gavel/store"
	"gavel/web/internal/app"
)

// Metrics answers scrapes. It checks no credentials.
type Metrics struct {
	http.Handler
	requests  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

// New starts counting.
func New(ctx context.Context, db *store.Store, a *app.App) (*Metrics, error) {
	verdicts, err := newVerdictTally(ctx, db)
	if err != nil {
		return nil, err
	}
	registry := prometheus.NewRegistry()
	m := &Metrics{
		Handler: promhttp.HandlerFor(registry, promhttp.HandlerOpts{ErrorLog: slog.NewLogLogger(a.Logger.Handler(), slog.LevelWarn)}),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "gavel_http_requests_total", Help: "Requests that this server has answered.",
		}, []string{"method", "route", "status"}),
		durations: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "gavel_http_request_duration_seconds", Help: "Time to the end of the answer, waits and streams included.",
			Buckets: []float64{.005, .025, .1, .25, 1, 5, 30},
		}, []string{"method", "route"}),
	}
	registry.MustRegister(m.requests, m.durations, &siteCollector{app: a, store: db, verdicts: verdicts},
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m, nil
}

var methods = []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete, http.MethodHead, http.MethodOptions}

// CountRequest takes the route's pattern, never the path, so that no client can add labels.
func (m *Metrics) CountRequest(method, route string, status int, took time.Duration) {
	if !slices.Contains(methods, method) {
		method = "other"
	}
	if route == "" {
		route = "none"
	}
	m.requests.WithLabelValues(method, route, strconv.Itoa(status)).Inc()
	m.durations.WithLabelValues(method, route).Observe(took.Seconds())
}
