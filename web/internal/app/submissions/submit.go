package submissions

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
)

const maxKeyLength = 255

// firstJudging stores a new submission's judging, in the submission's transaction.
type firstJudging func(q *store.Queries, submission uuid.UUID) error

// work is a submission on its way in.
type work struct {
	key       string
	placement Placement
	version   catalog.Version // that of the placement's first assignment, or of practice
	row       store.CreateSubmissionParams
	// prepare does the slow work outside the transaction.
	prepare func(catalog.Version) (firstJudging, error)
}

var errKeyTaken = errors.New("another request holds the idempotency key")

// submit is the one way in for every kind of submission. It answers a repeated idempotency key with the first
// submission, even past a deadline, applies the rules and the rate limit, and stores all or nothing.
func (s *Service) submit(ctx context.Context, actor access.Actor, w work) (Submission, error) {
	if err := fault.CheckLine("Idempotency-Key", w.key, maxKeyLength); err != nil {
		return Submission{}, err
	}
	w.row.ID, w.row.UserID, w.row.ProblemID, w.row.CreatedAt = store.NewID(), actor.ID, w.version.ProblemID, w.placement.at
	if w.placement.named { // a retry is the same request even if its assignments have opened or closed since
		w.row.AssignmentID = w.placement.first().assignmentID()
	}
	claim := store.ClaimIdempotencyKeyParams{UserID: actor.ID, Key: w.key, SubmissionID: w.row.ID}
	if w.key != "" {
		claim.RequestHash = fingerprint(w.row)
		if earlier, err := s.replay(ctx, actor, claim, w.placement); !store.IsNotFound(err) {
			return earlier, err
		}
	}
	if err := s.admit(ctx, actor, w.placement, w.version); err != nil {
		return Submission{}, err
	}
	if err := takeAllowance(s.submitLimit, actor); err != nil {
		return Submission{}, err
	}
	err := s.storeWork(ctx, actor, w, claim)
	if errors.Is(err, errKeyTaken) {
		return s.replay(ctx, actor, claim, w.placement)
	}
	if mustRetry(err) {
		s.submitLimit.Refund(actor.ID.String())
	}
	if err != nil {
		return Submission{}, err
	}
	submission, err := s.load(ctx, actor, w.row.ID)
	submission.Notice = w.placement.Notice()
	return submission, err
}

// storeWork makes a submission for each assignment that the work counts for, since each has its own version and staff.
func (s *Service) storeWork(ctx context.Context, actor access.Actor, w work, claim store.ClaimIdempotencyKeyParams) error {
	rows, judgings := make([]store.CreateSubmissionParams, max(len(w.placement.Counts), 1)), []firstJudging{}
	for i := range rows {
		version, entry := w.version, w.placement.first()
		if rows[i] = w.row; i > 0 {
			rows[i].ID, entry = store.NewID(), &w.placement.Counts[i]
			var err error
			if version, err = s.versionFor(ctx, actor, entry, version.Slug); err != nil {
				return err
			}
		}
		judging, err := w.prepare(version)
		if err != nil {
			return err
		}
		rows[i].AssignmentID, judgings = entry.assignmentID(), append(judgings, judging)
	}
	return s.store.InTx(ctx, func(q *store.Queries) error {
		if err := claimKey(ctx, q, claim); err != nil {
			return err
		}
		err := w.placement.hold(ctx, q)
		for i := 0; i < len(rows) && err == nil; i++ {
			if err = q.CreateSubmission(ctx, rows[i]); err == nil {
				err = judgings[i](q, rows[i].ID)
			}
		}
		return err
	})
}

// fingerprint covers what a submission means, so a retry may be spelled differently.
// It is stored: changing its form would refuse retries across an upgrade.
func fingerprint(row store.CreateSubmissionParams) []byte {
	meaning := fmt.Appendf(nil, "%s %v %q %q %q %q", row.ProblemID, row.SheetID, row.Language, row.Code.Source(), row.Inputs, row.Answers)
	if row.AssignmentID != nil {
		meaning = fmt.Appendf(meaning, " %s", row.AssignmentID)
	}
	if row.Code.Named() {
		for _, file := range row.Code {
			meaning = fmt.Appendf(meaning, " %q %x", file.Name, store.Hash(file.Data))
		}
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

func (s *Service) replay(ctx context.Context, actor access.Actor, claim store.ClaimIdempotencyKeyParams, now Placement) (Submission, error) {
	earlier, err := s.store.GetIdempotencyKey(ctx, store.GetIdempotencyKeyParams{UserID: claim.UserID, Key: claim.Key})
	if err != nil {
		return Submission{}, err
	}
	if !bytes.Equal(earlier.RequestHash, claim.RequestHash) {
		return Submission{}, fault.Field("Idempotency-Key", "Idempotency-Key %q was used for a different submission", claim.Key)
	}
	submission, err := s.load(ctx, actor, earlier.SubmissionID)
	var target Target
	if e := now.first(); e != nil {
		target = e.Target()
	}
	if now.at = submission.CreatedAt; target == submission.Target() {
		submission.Notice = now.Notice()
	}
	return submission, err
}
