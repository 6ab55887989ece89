package insights

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/waiting"
)

// Hunt is a search for holes in a problem's tests.
type Hunt struct {
	Summary
	ID        uuid.UUID
	Version   catalog.Version
	StartedBy string
	CreatedAt time.Time
	Stage     Stage
	// Finished counts the programs that are through the stage, while it runs.
	Finished int
	// Proposals is set once it has ended. Those that catch most come first.
	Proposals []Proposal
	// Caught counts the submissions that at least one proposal catches.
	Caught int
	// Unpublished says that a proposal is a test of the draft only.
	Unpublished bool
	// Outdated lists the reader's assignments that are not judged by a proposal which is a test, until they are rejudged.
	Outdated []catalog.OutdatedPin

	reader reader
}

// Running reports whether the hunt has yet to end.
func (h Hunt) Running() bool { return h.Stage.running() }

// GetHunt returns a hunt to its starter, whose view of the submissions it has, or to an administrator.
func (s *Service) GetHunt(ctx context.Context, actor access.Actor, id uuid.UUID) (Hunt, error) {
	return s.huntFor(ctx, actor, access.Read, id)
}

// AwaitHunt returns a hunt once it has ended, or as it is after limit.
func (s *Service) AwaitHunt(ctx context.Context, hunt Hunt, limit time.Duration) (Hunt, error) {
	if !hunt.Running() || limit <= 0 {
		return hunt, nil
	}
	id, by := hunt.ID, hunt.reader
	err := waiting.Until(ctx, s.hub, id, limit, func() (done bool, err error) {
		hunt, err = s.loadHunt(ctx, by, id)
		return !hunt.Running(), err
	})
	return hunt, err
}

func (s *Service) huntFor(ctx context.Context, actor access.Actor, scope access.Scope, id uuid.UUID) (Hunt, error) {
	if err := actor.Require(access.Instructor, scope); err != nil {
		return Hunt{}, err
	}
	row, err := s.store.GetHunt(ctx, id)
	if store.IsNotFound(err) || err == nil && row.Hunt.OwnerID != actor.ID && !actor.Is(access.Admin) {
		return Hunt{}, noHunt(id)
	}
	if err != nil {
		return Hunt{}, err
	}
	by, err := s.hunter(ctx, actor, scope, row.Slug)
	if err != nil {
		return Hunt{}, err
	}
	return s.loadHunt(ctx, by, id)
}

func noHunt(id uuid.UUID) error { return fault.New(fault.NotFound, "there is no hunt %s", id) }

func (s *Service) loadHunt(ctx context.Context, by reader, id uuid.UUID) (Hunt, error) {
	row, version, err := s.readHunt(ctx, id)
	if store.IsNotFound(err) {
		return Hunt{}, noHunt(id)
	}
	if err != nil {
		return Hunt{}, err
	}
	var found findings
	if err := json.Unmarshal(row.Hunt.Findings, &found); err != nil {
		return Hunt{}, fmt.Errorf("read hunt %s: %w", id, err)
	}
	version.Standing = by.current.Standing
	hunt := Hunt{
		Summary: found.Summary, ID: id, Version: version, StartedBy: row.Username, CreatedAt: row.Hunt.CreatedAt,
		Stage: Stage(row.Hunt.Stage), Finished: row.TasksDone, reader: by,
	}
	if !hunt.Running() {
		hunt.Finished = found.Searched
		err = s.describe(ctx, &hunt, found.Proposals)
	}
	return hunt, err
}
