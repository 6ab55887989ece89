package queue_test

import (
	"slices"
	"testing"
	"time"

	"gavel/judge/worker"
	"gavel/store"
)

// BenchmarkQueue reports what the queue adds to a judging that takes no time, on an idle worker.
func BenchmarkQueue(b *testing.B) {
	s := newFixture(b)
	_, machine := s.startWorker(worker.Config{}, "python")
	routing := store.Routing{Owner: s.user()}
	var starts, verdicts []time.Duration
	for b.Loop() {
		begin := time.Now()
		id := s.submit("a", routing)
		machine.accept(b)
		starts = append(starts, time.Since(begin))
		s.history(id, "verdict")
		verdicts = append(verdicts, time.Since(begin))
	}
	for unit, times := range map[string][]time.Duration{"median-ms-to-start": starts, "median-ms-to-verdict": verdicts} {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2].Seconds()*1000, unit)
	}
}
