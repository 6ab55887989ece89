package metrics

import (
	"context"
	"maps"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"gavel/judge"
	"gavel/store"
)

const (
	// Events commit out of the order of their IDs, so the newest are left for the next scrape.
	settleTime = 2 * time.Second
	// After a long time without a scrape, it takes several to catch up.
	eventsPerScrape = 50_000
)

var secondsToVerdict = []float64{.1, .25, .5, 1, 2, 5, 10, 30, 60, 120, 300, 900}

type verdictLabels struct{ kind, verdict string }

// verdictTally counts from the events table, because workers in other processes give the verdicts.
// That costs judging nothing, and a scrape only what has happened since the last.
type verdictTally struct {
	store   *store.Store
	counted int64 // the ID of the last event
	counts  map[verdictLabels]int64

	// Of code only: answers are graded on arrival.
	timed   uint64
	seconds float64
	buckets map[float64]uint64
}

func newVerdictTally(ctx context.Context, db *store.Store) (*verdictTally, error) {
	// An alert on an increase needs the series to exist before the first failure.
	counts := map[verdictLabels]int64{{"code", string(judge.JudgeError)}: 0}
	tally := &verdictTally{store: db, counts: counts, buckets: map[float64]uint64{}}
	for _, bound := range secondsToVerdict {
		tally.buckets[bound] = 0
	}
	var err error
	tally.counted, err = db.GetLastEventID(ctx, 0)
	return tally, err
}

func (t *verdictTally) catchUp(ctx context.Context) error {
	settled, err := t.store.GetLastEventID(ctx, settleTime.Seconds())
	if err != nil || settled <= t.counted {
		return err
	}
	until := min(settled, t.counted+eventsPerScrape)
	rows, err := t.store.TallyVerdicts(ctx, store.TallyVerdictsParams{After: t.counted, Until: until, Bounds: secondsToVerdict})
	if err != nil {
		return err
	}
	t.counted = until
	for _, row := range rows {
		t.counts[verdictLabels{row.Kind, row.Verdict}] += row.Verdicts
		if row.Kind != "code" {
			continue
		}
		t.timed += uint64(row.Verdicts)
		t.seconds += row.Seconds
		for _, bound := range secondsToVerdict[row.Bucket:] {
			t.buckets[bound] += uint64(row.Verdicts)
		}
	}
	return nil
}

func (t *verdictTally) report(out sink) {
	for labels, count := range t.counts {
		out.counter("gavel_verdicts_total", "Verdicts on the whole site since this server started, without rejudges.",
			float64(count), prometheus.Labels{"kind": labels.kind, "verdict": labels.verdict})
	}
	description := prometheus.NewDesc("gavel_time_to_verdict_seconds", "From storing code to storing its verdict.", nil, nil)
	out <- prometheus.MustNewConstHistogram(description, t.timed, t.seconds, maps.Clone(t.buckets))
}
