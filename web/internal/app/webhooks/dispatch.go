package webhooks

import (
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"gavel/store"
)

const (
	// share is how many requests one server has open to one receiver. Receivers never wait for each other's.
	share = 8
	// Anyone can name many hosts for callbacks, so past this many open ones no more are claimed.
	mostCallbacks = 256
	claimBatch    = 256
	// lease is renewed while a receiver takes its time. If a server dies, its deliveries come due when it ends.
	lease = 5 * time.Second
	// New deliveries are notified. Retries, redeliveries and ended leases are found by polling.
	pollInterval = 500 * time.Millisecond
)

// openRequests is what one server is sending.
type openRequests map[*store.ClaimDeliveriesRow]bool

func (open openRequests) nextClaim(keys Keys) store.ClaimDeliveriesParams {
	claim := store.ClaimDeliveriesParams{Share: share, LeaseSeconds: lease.Seconds(), RowLimit: claimBatch, Keys: keys.Public()}
	callbacks := 0
	for delivery := range open {
		claim.Busy = append(claim.Busy, delivery.Receiver)
		if delivery.IsCallback {
			callbacks++
		}
	}
	claim.WithCallbacks = callbacks < mostCallbacks
	return claim
}

// Deliver sends what is due until ctx ends. Any number of servers may run it on one database.
func (s *Service) Deliver(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	enqueued, unsubscribe := s.hub.Subscribe(uuid.Max)
	defer unsubscribe()
	open, ended := openRequests{}, make(chan *store.ClaimDeliveriesRow, claimBatch)
	for failing := false; ctx.Err() == nil; {
		claimed, err := s.store.ClaimDeliveries(ctx, open.nextClaim(s.keys))
		if err != nil && !failing && ctx.Err() == nil {
			s.logger.WarnContext(ctx, "cannot read the outbox; trying on", "error", err)
		}
		failing = err != nil
		for _, delivery := range claimed {
			open[&delivery] = true
			running.Go(func() {
				s.attempt(ctx, delivery)
				select {
				case ended <- &delivery:
				case <-ctx.Done():
				}
			})
		}
		select {
		case delivery := <-ended:
			delete(open, delivery)
		case <-enqueued:
		case <-time.After(pollInterval):
		case <-ctx.Done():
		}
		for len(ended) > 0 {
			delete(open, <-ended)
		}
	}
}
