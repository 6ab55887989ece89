// Package receipts makes a request act once, on whichever server its repeats arrive.
package receipts

import (
	"cmp"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"log/slog"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/waiting"
)

const (
	actTimeout = 2 * time.Minute  // after which a server that died loses its claim
	patience   = 30 * time.Second // how long a repeat waits for the first sending
)

// Key is a hash of all that a request says, which must include a random token. It is never stored.
type Key [sha256.Size]byte

// Action does what a request asks. It returns the reply, and for how long repeats get that; zero lets them act again.
type Action func(ctx context.Context) (reply []byte, keep time.Duration)

// Service keeps the replies.
type Service struct {
	db     *store.Store
	hub    *store.Hub
	logger *slog.Logger
}

// New returns the service.
func New(db *store.Store, hub *store.Hub, logger *slog.Logger) *Service {
	return &Service{db, hub, logger}
}

// Once calls act and returns nil, or returns the reply that an earlier call with the same key has left.
func (s *Service) Once(ctx context.Context, key Key, act Action) (earlier []byte, err error) {
	block, err := aes.NewCipher(key[:])
	if err != nil {
		return nil, err
	}
	seal, err := cipher.NewGCMWithRandomNonce(block)
	if err != nil {
		return nil, err
	}
	// A browser hangs up on the first sending when it makes the second. The first must still reach its end.
	lasting, cancel := context.WithTimeout(context.WithoutCancel(ctx), actTimeout)
	defer cancel()
	id := sha256.Sum256(key[:])
	var claimed int64
	var replies [][]byte
	err = waiting.Until(lasting, s.hub, topic(id[:]), patience, func() (done bool, err error) {
		claimed, err = s.db.ClaimFormReceipt(lasting, store.ClaimFormReceiptParams{ID: id[:], Seconds: actTimeout.Seconds()})
		if err == nil && claimed == 0 {
			replies, err = s.db.GetFormReceipt(ctx, id[:])
		}
		return claimed == 1 || len(replies) == 1, err
	})
	switch {
	case err != nil:
		return nil, err
	case claimed == 1:
		s.actAndKeep(lasting, id[:], seal, act)
		return nil, nil
	case len(replies) == 1:
		return seal.Open(nil, nil, replies[0], nil)
	}
	return nil, fault.New(fault.Unavailable, "Gavel is still working on your first sending of this form")
}

// topic is what a repeat waits on.
func topic(id []byte) uuid.UUID { return uuid.UUID(id) }

// actAndKeep only logs a receipt that cannot be stored, since the action is done and its reply must go out.
func (s *Service) actAndKeep(ctx context.Context, id []byte, seal cipher.AEAD, act Action) {
	var reply []byte
	var keep time.Duration
	defer func() { // also after a panic
		var err error
		if keep == 0 {
			err = s.db.DropFormReceipt(ctx, id)
		} else {
			sealed := seal.Seal(nil, nil, reply, nil)
			err = s.db.KeepFormReceipt(ctx, store.KeepFormReceiptParams{ID: id, Reply: sealed, Seconds: keep.Seconds()})
		}
		if err = cmp.Or(err, s.db.Notify(ctx, topic(id))); err != nil {
			s.logger.WarnContext(ctx, "a form's receipt was not stored", "error", err)
		}
	}()
	reply, keep = act(ctx)
}
