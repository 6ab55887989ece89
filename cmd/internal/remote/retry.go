package remote

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"
)

const (
	firstPause   = 100 * time.Millisecond
	longestPause = 3 * time.Second
)

// passing is a failure that may not happen again.
type passing struct {
	error
	after time.Duration // the pause that the server asked for
}

// connectionError takes any failure for a passing one, but those of a wrong address.
func connectionError(err error) error {
	if request, ok := errors.AsType[*url.Error](err); ok {
		err = request.Err
	}
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	if name, ok := errors.AsType[*net.DNSError](err); ok && name.IsNotFound || badCertificate || errors.Is(err, http.ErrSchemeMismatch) {
		return err
	}
	return passing{error: err}
}

// retry repeats an attempt while it fails in passing. An attempt that gets somewhere calls reached, which renews the patience.
func (s *Server) retry(ctx context.Context, attempt func(reached func()) error) error {
	var failingSince time.Time
	pause := firstPause
	for {
		err := attempt(func() { failingSince, pause = time.Time{}, firstPause })
		failure, again := errors.AsType[passing](err)
		if !again || ctx.Err() != nil {
			return err
		}
		if failingSince.IsZero() {
			failingSince = time.Now()
		}
		wait := max(pause, failure.after)
		if time.Since(failingSince)+wait > s.Patience {
			return fmt.Errorf("gave up on %s: %w", s.URL, failure.error)
		}
		s.Retrying(failure.error)
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return ctx.Err()
		}
		pause = min(2*pause, longestPause)
	}
}
