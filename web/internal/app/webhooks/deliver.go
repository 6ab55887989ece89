package webhooks

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/store/jobs"
)

const (
	// share is how many requests one server has open to one receiver. Receivers never wait for each other's.
	share = 8
	// Anyone can name many hosts for callbacks, so past this many open ones no more are sent.
	mostCallbacks = 256
	// lease is renewed while a receiver takes its time. If a server dies, its deliveries come due when it ends.
	lease = 5 * time.Second
	// The job of a delivery that is being sent, or is overdue, runs again after a time between these.
	shortestSnooze, longestSnooze = time.Second, time.Minute
)

// Deliver is a delivery's job, which River runs again and again until the delivery has ended or its webhook is paused.
// The request is made outside the job, so that slow receivers take no slots from other jobs.
func (s *Service) Deliver(ctx context.Context, id uuid.UUID) error {
	next, err := s.store.GetNextAttempt(ctx, id)
	if store.IsNotFound(err) {
		return nil
	}
	if err != nil {
		return err
	}
	switch wait := time.Duration(next.WaitSeconds * float64(time.Second)); {
	case wait > lease:
		return jobs.Snooze(wait)
	case wait > 0: // This may be a lease, whose attempt will set an earlier time.
		return jobs.Snooze(min(wait, shortestSnooze))
	default:
		s.senders.start(next.Receiver, next.IsCallback, s.sendAllDue)
		// The senders work through a backlog by themselves, so its jobs can rest.
		return jobs.Snooze(min(max(-wait/4, shortestSnooze), longestSnooze))
	}
}

// sendAllDue only logs a failure, since each delivery's job runs again.
func (s *Service) sendAllDue(ctx context.Context, receiver string) {
	for ctx.Err() == nil {
		d, err := s.store.ClaimDelivery(ctx, store.ClaimDeliveryParams{Receiver: receiver, LeaseSeconds: lease.Seconds(), Keys: s.keys.Public()})
		if err != nil {
			if !store.IsNotFound(err) && ctx.Err() == nil {
				s.logger.WarnContext(ctx, "cannot take a delivery", "error", err)
			}
			return
		}
		s.attempt(ctx, d)
	}
}

// StopSending hands back the deliveries under way, for any server to send. Call it once no job runs.
func (s *Service) StopSending() {
	s.senders.stop()
	s.senders.running.Wait()
}

// senders are the goroutines that make one server's requests.
type senders struct {
	ctx     context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	mu        sync.Mutex
	open      map[string]int // by receiver
	callbacks int
}

func newSenders() *senders {
	s := &senders{open: map[string]int{}}
	s.ctx, s.stop = context.WithCancel(context.Background())
	return s
}

// start adds a sender for a receiver, unless it has its share.
func (s *senders) start(receiver string, isCallback bool, send func(context.Context, string)) {
	if s.count(receiver, isCallback, 1) {
		s.running.Go(func() {
			defer s.count(receiver, isCallback, -1)
			send(s.ctx, receiver)
		})
	}
}

func (s *senders) count(receiver string, isCallback bool, change int) (allowed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open[receiver]+change > share || isCallback && s.callbacks+change > mostCallbacks {
		return false
	}
	if s.open[receiver] += change; s.open[receiver] == 0 {
		delete(s.open, receiver)
	}
	if isCallback {
		s.callbacks += change
	}
	return true
}
