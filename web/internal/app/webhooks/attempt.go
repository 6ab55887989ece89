package webhooks

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/url"
	"strings"
	"sync"
	"time"

	"gavel/store"
)

const (
	writeTimeout = 4 * time.Second
	// So much of an answer is read, and dropped, to keep its connection usable.
	maxAnswerBytes = 64 << 10
)

// A rule says how long a receiver has, which of its answers end a delivery, and how long to wait after each failure.
type rule struct {
	timeout time.Duration
	accepts func(status int) bool
	delays  []time.Duration
}

var (
	webhookRule = rule{
		timeout: 15 * time.Second,
		accepts: func(status int) bool { return status/100 == 2 },
		delays: []time.Duration{
			2 * time.Second, 5 * time.Second, 15 * time.Second, time.Minute, 5 * time.Minute, 30 * time.Minute,
			2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 24 * time.Hour, 24 * time.Hour,
		},
	}
	// As in Judge0, a callback has three tries, and any answer ends it.
	callbackRule = rule{
		timeout: 5 * time.Second,
		accepts: func(int) bool { return true },
		delays:  []time.Duration{time.Second, 5 * time.Second},
	}
)

// attempt makes one request for a claimed delivery, and records how it went.
func (s *Service) attempt(ctx context.Context, d store.ClaimDeliveryRow) {
	rule, started := webhookRule, time.Now()
	if d.IsCallback {
		rule = callbackRule
	}
	stopRenewing := s.keepLease(ctx, d)
	got, err := s.send(ctx, d, rule.timeout)
	stopRenewing()

	writing, cancel := context.WithTimeout(context.WithoutCancel(ctx), writeTimeout)
	defer cancel()
	if err != nil && ctx.Err() != nil { // A shutdown is not the receiver's failure.
		err = s.store.SetDeliveryLease(writing, store.SetDeliveryLeaseParams{ID: d.ID, Claim: d.Claim})
	} else {
		outcome := rule.judge(d.Failures, got, err)
		outcome.ID, outcome.Claim, outcome.StartedAt, outcome.DurationMS = d.ID, d.Claim, started, int(time.Since(started).Milliseconds())
		var heedErr error
		if !d.IsCallback { // First, so that the log never shows an answer that is not heeded yet.
			heedErr = got.heed(writing, s.store.Queries, *d.WebhookID, rule.delays[min(d.Failures, len(rule.delays)-1)])
		}
		err = errors.Join(heedErr, s.store.FinishDeliveryAttempt(writing, outcome))
	}
	if err != nil {
		s.logger.WarnContext(writing, "cannot record a delivery, so it will be sent again", "event", d.ID, "error", err)
	}
}

// keepLease renews a delivery's lease until stop returns.
func (s *Service) keepLease(ctx context.Context, d store.ClaimDeliveryRow) (stop func()) {
	sent := make(chan struct{})
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for {
			select {
			case <-sent:
				return
			case <-time.After(lease / 4):
			}
			writing, cancel := context.WithTimeout(ctx, writeTimeout)
			// At worst the event is sent twice.
			_ = s.store.SetDeliveryLease(writing, store.SetDeliveryLeaseParams{ID: d.ID, Claim: d.Claim, LeaseSeconds: lease.Seconds()})
			cancel()
		}
	})
	return func() {
		close(sent)
		renewing.Wait()
	}
}

func (s *Service) send(ctx context.Context, d store.ClaimDeliveryRow, timeout time.Duration) (answer, error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	request, err := s.request(ctx, d)
	if err != nil {
		return answer{}, err
	}
	response, err := s.guard.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, maxAnswerBytes)
	return answer{response.StatusCode, readRetryAfter(response.Header.Get("Retry-After"), time.Now())}, nil
}

func (r rule) judge(failures int, got answer, err error) store.FinishDeliveryAttemptParams {
	outcome := store.FinishDeliveryAttemptParams{State: string(Failed), Failures: failures + 1}
	if err == nil {
		outcome.Status = &got.status
	} else {
		outcome.Error = r.explain(err)
	}
	switch {
	case err == nil && r.accepts(got.status):
		outcome.State, outcome.Failures = string(Delivered), failures
	case failures < len(r.delays) && !errors.Is(err, errNotPermitted) && !errors.Is(err, errGone):
		// Up to a tenth more, so that what failed together does not return together.
		outcome.State, outcome.DelaySeconds = string(Pending), max(r.delays[failures], got.retryAfter).Seconds()*(1+rand.Float64()/10)
	}
	return outcome
}

// explain words an error for the log, without the URL and the server's own addresses.
func (r rule) explain(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Sprintf("no answer within %s", r.timeout)
	}
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		err = fmt.Errorf("cannot find the address of %s", lookup.Name)
	} else if network, ok := errors.AsType[*net.OpError](err); ok {
		err = network.Err
	} else if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	}
	if errors.Is(err, io.EOF) {
		return "the receiver closed the connection without an answer"
	}
	return strings.ToValidUTF8(strings.ReplaceAll(fmt.Sprintf("%.300s", err), "\x00", ""), "?")
}
