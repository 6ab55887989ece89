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

	starter uuid.UUID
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
	id := hunt.ID
	err := waiting.Until(ctx, s.hub, id, limit, func() (done bool, err error) {
		hunt, err = s.loadHunt(ctx, id)
		return !hunt.Running(), err
	})
	return hunt, err
}

func (s *Service) huntFor(ctx context.Context, actor access.Actor, scope access.Scope, id uuid.UUID) (Hunt, error) {
	if err := actor.Require(access.Instructor, scope); err != nil {
		return Hunt{}, err
	}
	hunt, err := s.loadHunt(ctx, id)
	if err != nil {
		return Hunt{}, err
	}
	if hunt.starter != actor.ID && !actor.Is(access.Admin) {
		return Hunt{}, noHunt(id)
	}
	present, err := s.problem(ctx, actor, scope, hunt.Version.Slug)
	if err != nil {
		return Hunt{}, err
	}
	hunt.Version.Standing = present.Standing
	return hunt, nil
}

func noHunt(id uuid.UUID) error { return fault.New(fault.NotFound, "there is no hunt %s", id) }

func (s *Service) loadHunt(ctx context.Context, id uuid.UUID) (Hunt, error) {
	row, version, err := s.advance(ctx, id)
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
	hunt := Hunt{
		Summary: found.Summary, ID: id, Version: version, StartedBy: row.Username, CreatedAt: row.Hunt.CreatedAt,
		Stage: Stage(row.Hunt.Stage), Finished: row.TasksDone, starter: row.Hunt.OwnerID,
	}
	if !hunt.Running() {
		hunt.Finished = found.Searched
		hunt.Proposals, hunt.Caught, err = s.describe(ctx, version, found.Proposals)
	}
	return hunt, err
}
