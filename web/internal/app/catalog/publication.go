package catalog

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/judge"
	"gavel/judge/worker"
	"gavel/problems/formats/icpc"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/waiting"
)

const statusDone = "done"

// Publication is a request to publish a version, with its check.
type Publication struct {
	ID        uuid.UUID
	Version   Version // the one that is checked
	CreatedAt time.Time
	Status    string // queued, running or done

	QueuePosition int // 1 for the next to be taken; 0 once it is
	Done, Total   int // steps of the check

	// Once it is done, either PublishedAs is the version that students got, or a check in Report has failed,
	// or an import has left the version a draft.
	PublishedAs int
	Report      judge.Report

	// Of an import: what the package holds and Gavel left out, and whether the problem was like that already.
	Skipped   []icpc.Skipped
	Unchanged bool
	// Taken says what each file of an instructor's own folder was taken for.
	Taken []icpc.Taken
}

// Ended reports whether the check is over.
func (p Publication) Ended() bool { return p.Status == statusDone }

// Refusal says what blocked a publication. It is nil while the check runs, and if it passed.
func (p Publication) Refusal() error {
	if !p.Ended() || p.PublishedAs != 0 {
		return nil
	}
	refusal := &fault.Error{Code: fault.Invalid}
	var messages []string
	for _, check := range p.Report.Checks {
		if check.Level != judge.Failed {
			continue
		}
		message := check.Name + ": " + check.Message
		if check.Input != "" {
			message += " Input: " + check.Input
		}
		messages, refusal.Details = append(messages, message), append(refusal.Details, fault.Detail{Message: message})
	}
	refusal.Message = p.Version.Slug + " was not published. " + strings.Join(messages, "\n")
	if p.Report.SuggestedTimeMS > 0 {
		refusal.Message += fmt.Sprintf("\nSuggested time limit: %d ms.", p.Report.SuggestedTimeMS)
	}
	return refusal
}

// GetPublication returns a publication to those who may edit its problem. The nil ID stands for the latest.
func (s *Service) GetPublication(ctx context.Context, actor access.Actor, slug string, id uuid.UUID) (Publication, error) {
	version, err := s.owned(ctx, actor, access.Read, slug)
	if err != nil {
		return Publication{}, err
	}
	return s.loadPublication(ctx, version, id)
}

// AwaitPublication waits up to limit for the end of a publication that the caller was given.
func (s *Service) AwaitPublication(ctx context.Context, p Publication, limit time.Duration) (Publication, error) {
	if p.Ended() || limit <= 0 {
		return p, nil
	}
	err := waiting.Until(ctx, s.hub, p.ID, limit, func() (done bool, err error) {
		unchanged := p.Unchanged
		p, err = s.loadPublication(ctx, p.Version, p.ID)
		p.Unchanged = unchanged
		return p.Ended(), err
	})
	return p, err
}

func (s *Service) loadPublication(ctx context.Context, of Version, id uuid.UUID) (Publication, error) {
	row, err := s.store.GetPublication(ctx, store.GetPublicationParams{ProblemID: of.ProblemID, ID: id})
	if store.IsNotFound(err) {
		return Publication{}, fault.New(fault.NotFound, "%s has no such check", of.Slug)
	}
	if err != nil {
		return Publication{}, err
	}
	p := Publication{ID: row.ID, CreatedAt: row.CreatedAt, Status: row.Status}
	if p.Version, err = s.Version(ctx, of.ProblemID, of.Slug, row.Version); err != nil {
		return Publication{}, err
	}
	if row.Skipped != nil {
		if err := p.readAccount(row.Skipped); err != nil {
			return Publication{}, fmt.Errorf("read what import %s skipped: %w", row.ID, err)
		}
	}
	if p.Ended() {
		return p, p.conclude(row)
	}
	pending, err := s.store.GetPending(ctx, row.ID)
	p.QueuePosition, p.Done, p.Total = pending.Position, pending.Done, pending.Total
	return p, err
}

func (p *Publication) conclude(row store.GetPublicationRow) error {
	var result worker.VerifyResult
	if err := json.Unmarshal(row.Report, &result); err != nil {
		return fmt.Errorf("read the report %s: %w", row.ID, err)
	}
	switch p.Report = result.Report; {
	case row.PublishedAs != nil:
		p.PublishedAs = *row.PublishedAs
	case result.Sound:
		p.Report.Checks = append(p.Report.Checks, failedToPublish("The problem was edited or unpublished during the check: publish again."))
	}
	return nil
}
