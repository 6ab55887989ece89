package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/problems"
)

const (
	defaultLease  = 15 * time.Second
	defaultDrain  = 15 * time.Second
	beatsPerLease = 5
	retryDelay    = 250 * time.Millisecond
)

// Machine is what a worker needs of a *judge.Machine.
type Machine interface {
	Judge(ctx context.Context, task judge.Task) (judge.Outcome, error)
	Load(problem problems.Problem) *judge.LoadedProblem
	Toolchains() []judge.Toolchain
	Changed() <-chan struct{}
	Sandbox() (mode string, weaker []string)
}

// Config holds a worker's settings. One of Machine and NoSandbox must be set.
type Config struct {
	Machine Machine
	// NoSandbox makes a worker that takes no jobs, and only tells the servers why.
	NoSandbox *judge.NoSandboxError
	// Slots is how many jobs run at once. It defaults to the number of cores.
	Slots int
	// Lease is how long a silent worker keeps its jobs. It defaults to 15 seconds.
	Lease time.Duration
	// Drain is how long Stop lets jobs run before it hands them back. It defaults to 15 seconds.
	Drain  time.Duration
	Logger *slog.Logger
}

// Worker carries out jobs until it is stopped.
type Worker struct {
	config   Config
	queue    Queue
	id       uuid.UUID
	versions *versionCache
	files    *fileCache
	leases   leases
	slots    chan struct{} // holds a value for each that is in use
	stop     func()
}

// Start announces the worker, so that servers know its languages, and takes jobs until Stop.
func Start(ctx context.Context, queue Queue, config Config) (*Worker, error) {
	if (config.Machine == nil) == (config.NoSandbox == nil) || config.Slots < 0 || config.Lease < 0 {
		return nil, errors.New("a worker needs either a machine or the reason why there is none, and no negative setting")
	}
	config.Slots, config.Logger = cmp.Or(config.Slots, runtime.GOMAXPROCS(0)), cmp.Or(config.Logger, slog.Default())
	config.Lease, config.Drain = cmp.Or(config.Lease, defaultLease), cmp.Or(config.Drain, defaultDrain)
	w := &Worker{
		config: config, queue: queue, id: uuid.Must(uuid.NewV7()),
		versions: newVersionCache(queue, maxCachedBytes), slots: make(chan struct{}, config.Slots),
		files:  newFileCache(queue.Files(), maxCachedFileBytes),
		leases: leases{held: map[Ticket]context.CancelCauseFunc{}},
	}
	if machine, ok := config.Machine.(*judge.Machine); ok {
		w.config.Machine = machineWithFiles{machine, w.files}
	}
	changed := w.changed()
	if err := w.beat(ctx, config.Lease); err != nil {
		return nil, fmt.Errorf("announce the worker: %w", err)
	}
	beating, stopBeating := context.WithCancel(context.WithoutCancel(ctx))
	working, stopWorking := context.WithCancel(beating)
	taking, stopTaking := context.WithCancel(working)
	var heart, claimer sync.WaitGroup
	heart.Go(func() { w.keepAlive(beating, changed) })
	claimer.Go(func() { w.takeJobs(taking, working) })
	w.stop = sync.OnceFunc(func() {
		stopTaking()
		time.AfterFunc(config.Drain, stopWorking)
		claimer.Wait()
		w.files.clear()
		stopBeating()
		heart.Wait()
		_ = w.beat(context.WithoutCancel(ctx), 0) // Without a farewell, the lease runs out.
	})
	return w, nil
}

// Stop takes no more jobs and waits for those under way. What outlasts Config.Drain goes back to the queue.
func (w *Worker) Stop() { w.stop() }

func (w *Worker) changed() <-chan struct{} {
	if w.config.Machine == nil {
		return nil
	}
	return w.config.Machine.Changed()
}

// pause reports whether it lasted its full time.
func pause(ctx context.Context, length time.Duration) bool {
	select {
	case <-time.After(length):
		return true
	case <-ctx.Done():
		return false
	}
}
