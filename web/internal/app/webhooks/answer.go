package webhooks

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/google/uuid"

	"gavel/store"
)

const (
	longestRetryAfter = 24 * time.Hour
	// Unless the receiver names a time, one event that it keeps refusing holds the others back no longer than this.
	longestUnaskedHold = time.Minute
)

// answer is what counts of a receiver's response.
type answer struct {
	status     int
	retryAfter time.Duration
}

// readRetryAfter takes seconds or a date. Anything else is no wait.
func readRetryAfter(header string, now time.Time) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil || errors.Is(err, strconv.ErrRange) {
		return min(time.Duration(seconds)*time.Second, longestRetryAfter)
	}
	if date, err := http.ParseTime(header); err == nil {
		return min(max(date.Sub(now), 0), longestRetryAfter)
	}
	return 0
}

// heed does what an answer asks for the whole webhook, by the Standard Webhooks specification. Delay is its event's own.
func (a answer) heed(ctx context.Context, q *store.Queries, hook uuid.UUID, delay time.Duration) error {
	switch a.status {
	case http.StatusGone:
		return q.MarkWebhookGone(ctx, hook)
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusGatewayTimeout:
		if a.retryAfter == 0 {
			a.retryAfter = min(delay, longestUnaskedHold)
		}
	case http.StatusServiceUnavailable:
	default:
		return nil
	}
	if a.retryAfter == 0 {
		return nil
	}
	return q.HoldWebhook(ctx, store.HoldWebhookParams{ID: hook, Seconds: a.retryAfter.Seconds()})
}
