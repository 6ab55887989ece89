package metrics

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"gavel/store"
	"gavel/web/internal/app"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/operations"
)

const scrapeTimeout = 5 * time.Second

// siteCollector reads the database at each scrape, one scrape at a time.
type siteCollector struct {
	app      *app.App
	store    *store.Store
	mutex    sync.Mutex
	verdicts *verdictTally
}

// Describe says nothing, which lets Collect describe each metric where it is measured.
func (*siteCollector) Describe(chan<- *prometheus.Desc) {}

func (c *siteCollector) Collect(metrics chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTimeout)
	defer cancel()
	c.mutex.Lock()
	defer c.mutex.Unlock()
	out := sink(metrics)
	out.pool(c.store)
	overview, err := c.app.Operations.Overview(ctx, access.Operator)
	if err == nil {
		out.overview(overview)
		err = c.verdicts.catchUp(ctx)
	}
	c.verdicts.report(out)
	up := 1.0
	if err != nil {
		up = 0
		c.app.Logger.WarnContext(ctx, "cannot read the metrics from the database", "error", err)
	}
	out.gauge("gavel_database_up", "Whether the database answered this scrape.", up, nil)
}

type sink chan<- prometheus.Metric

func (out sink) gauge(name, help string, value float64, labels prometheus.Labels) {
	out <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, labels), prometheus.GaugeValue, value)
}

func (out sink) counter(name, help string, value float64, labels prometheus.Labels) {
	out <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, labels), prometheus.CounterValue, value)
}

func (out sink) pool(db *store.Store) {
	pool := db.PoolStat()
	out.gauge("gavel_pool_connections_in_use", "This server's database connections that are busy.", float64(pool.AcquiredConns()), nil)
	out.gauge("gavel_pool_connections_max", "How many it may open.", float64(pool.MaxConns()), nil)
	out.counter("gavel_pool_wait_seconds_total", "Time spent waiting for a connection.", pool.EmptyAcquireWaitTime().Seconds(), nil)
}

func (out sink) overview(o operations.Overview) {
	workers, slots := o.Capacity()
	out.gauge("gavel_workers", "Live workers that have a sandbox.", float64(workers), nil)
	out.gauge("gavel_worker_slots", "Programs that they can judge at once.", float64(slots), nil)
	out.gauge("gavel_judge_errors", "Submissions whose verdict is judge_error now.", float64(o.JudgeErrors), nil)
	out.gauge("gavel_webhook_backlog", "Webhook events and callbacks still to be sent.", float64(o.Deliveries.Pending), nil)
	out.gauge("gavel_webhook_oldest_seconds", "Age of the oldest of them.", o.Deliveries.OldestSeconds, nil)

	var queues [len(operations.Priorities)]struct{ waiting, running, oldest float64 }
	stranded := 0
	for _, backlog := range o.Queue {
		queue := &queues[backlog.Priority]
		queue.waiting += float64(backlog.Waiting)
		queue.running += float64(backlog.Running)
		if backlog.Waiting > 0 {
			queue.oldest = max(queue.oldest, time.Since(backlog.Since).Seconds())
		}
		if o.Stranded(backlog) {
			stranded += backlog.Waiting
		}
	}
	for i, queue := range queues {
		labels := prometheus.Labels{"priority": operations.Priorities[i]}
		out.gauge("gavel_queue_waiting", "Jobs that wait for a worker.", queue.waiting, labels)
		out.gauge("gavel_queue_running", "Jobs that hold a slot.", queue.running, labels)
		out.gauge("gavel_queue_oldest_seconds", "Age of the oldest job that waits.", queue.oldest, labels)
	}
	out.gauge("gavel_queue_stranded", "Waiting jobs whose languages no live worker has ready.", float64(stranded), nil)
}
