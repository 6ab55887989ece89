package submissions

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

const maxKeyLength = 255

// firstJudging stores a new submission's judging, in the submission's transaction.
type firstJudging func(*store.Queries) error

var errKeyTaken = errors.New("another request holds the idempotency key")

// submit is the one way in for every kind of submission. It answers a repeated
// idempotency key with the first submission, even past a deadline, applies the rules and the rate limit, lets
// prepare do its slow work outside the transaction, and stores all or nothing.
func (s *Service) submit(
	ctx context.Context, actor access.Actor, key string, entry *Entry, row store.CreateSubmissionParams,
	prepare func(id uuid.UUID) (firstJudging, error),
) (Submission, error) {
	if err := fault.CheckLine("Idempotency-Key", key, maxKeyLength); err != nil {
		return Submission{}, err
	}
	row.ID, row.UserID, row.AssignmentID = store.NewID(), actor.ID, entry.assignmentID()
	claim := store.ClaimIdempotencyKeyParams{UserID: actor.ID, Key: key, SubmissionID: row.ID}
	if key != "" {
		claim.RequestHash = fingerprint(row)
		if earlier, err := s.replay(ctx, actor, claim); !store.IsNotFound(err) {
			return earlier, err
		}
	}
	if err := s.admit(ctx, actor, entry, row); err != nil {
		return Submission{}, err
	}
	if err := takeAllowance(s.submitLimit, actor); err != nil {
		return Submission{}, err
	}
	storeJudging, err := prepare(row.ID)
	if err != nil {
		return Submission{}, err
	}
	err = s.store.InTx(ctx, func(q *store.Queries) error {
		if err := claimKey(ctx, q, claim); err != nil {
			return err
		}
		if err := entry.hold(ctx, q, row.CreatedAt); err != nil {
			return err
		}
		if err := q.CreateSubmission(ctx, row); err != nil {
			return err
		}
		return storeJudging(q)
	})
	if errors.Is(err, errKeyTaken) {
		return s.replay(ctx, actor, claim)
	}
	if err != nil {
		return Submission{}, err
	}
	return s.load(ctx, actor, row.ID)
}

// fingerprint covers what a submission means, so a retry may be spelled differently.
// It is stored: changing its form would refuse retries across an upgrade.
func fingerprint(row store.CreateSubmissionParams) []byte {
	meaning := fmt.Appendf(nil, "%s %v %q %q %q %q", row.ProblemID, row.SheetID, row.Language, row.Source, row.Inputs, row.Answers)
	if row.AssignmentID != nil {
		meaning = fmt.Appendf(meaning, " %s", row.AssignmentID)
	}
	return store.Hash(meaning)
}

// claimKey waits for a parallel request with the same key to commit or fail.
func claimKey(ctx context.Context, q *store.Queries, claim store.ClaimIdempotencyKeyParams) error {
	if claim.Key == "" {
		return nil
	}
	claimed, err := q.ClaimIdempotencyKey(ctx, claim)
	if err == nil && claimed == 0 {
		return errKeyTaken
	}
	return err
}

func (s *Service) replay(ctx context.Context, actor access.Actor, claim store.ClaimIdempotencyKeyParams) (Submission, error) {
	earlier, err := s.store.GetIdempotencyKey(ctx, store.GetIdempotencyKeyParams{UserID: claim.UserID, Key: claim.Key})
	if err != nil {
		return Submission{}, err
	}
	if !bytes.Equal(earlier.RequestHash, claim.RequestHash) {
		return Submission{}, fault.Field("Idempotency-Key", "Idempotency-Key %q was used for a different submission", claim.Key)
	}
	return s.load(ctx, actor, earlier.SubmissionID)
}
