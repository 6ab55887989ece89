package webtest

import (
	"log/slog"
	"testing"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/store/queue"
)

// StartWorker judges the site's code in the real sandbox until the test ends or the worker is
// stopped. It returns once the languages are offered, and fails the test if one does not work.
func (s *Site) StartWorker(t testing.TB, languages ...string) *worker.Worker {
	t.Helper()
	logger := slog.New(slog.NewTextHandler(t.Output(), nil))
	machine, err := judge.OpenMachine(t.Context(), judge.MachineConfig{Languages: languages, Logger: logger})
	must(t, err)
	t.Cleanup(func() { must(t, machine.Close()) })
	must(t, machine.WaitPrepared(t.Context()))
	for _, toolchain := range machine.Toolchains() {
		if toolchain.State != judge.Ready {
			t.Fatalf("%s is %s: %s", toolchain.Language, toolchain.State, toolchain.Problem)
		}
	}
	w, err := worker.Start(t.Context(), queue.New(s.Store, logger), worker.Config{Machine: machine, Logger: logger})
	must(t, err)
	t.Cleanup(w.Stop)
	return w
}
