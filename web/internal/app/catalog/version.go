package catalog

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"gavel/problems"
	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// Version is one immutable state of a problem. It is shared: do not change it.
type Version struct {
	problems.Problem
	ProblemID uuid.UUID
	Slug      string
	Number    int

	reference string
}

// Published returns the version of a problem that submissions are judged by.
func (s *Service) Published(ctx context.Context, slug string) (Version, error) {
	missing := fault.New(fault.NotFound, "there is no problem %q", slug)
	if !fault.IsPlainLine(slug) {
		return Version{}, missing
	}
	problem, err := s.store.GetProblem(ctx, slug)
	if store.IsNotFound(err) || err == nil && problem.PublishedVersion == nil {
		return Version{}, missing
	}
	if err != nil {
		return Version{}, err
	}
	return s.Version(ctx, problem.ID, slug, *problem.PublishedVersion)
}

// Version returns a version that a submission or a sheet names.
func (s *Service) Version(ctx context.Context, problemID uuid.UUID, slug string, number int) (Version, error) {
	key := versionKey{problemID, number}
	if version, ok := s.versions.Get(key); ok {
		return version, nil
	}
	row, err := s.store.GetProblemVersion(ctx, store.GetProblemVersionParams{ProblemID: problemID, Version: number})
	if err != nil {
		return Version{}, fmt.Errorf("load version %d of %s: %w", number, slug, err)
	}
	version := Version{ProblemID: problemID, Slug: slug, Number: number, reference: row.Reference}
	if err := json.Unmarshal(row.Definition, &version.Problem); err != nil {
		return Version{}, fmt.Errorf("read version %d of %s: %w", number, slug, err)
	}
	s.versions.Add(key, version)
	return version, nil
}

// editable returns the version that an instructor's change starts from.
func (s *Service) editable(ctx context.Context, actor access.Actor, slug string) (Version, error) {
	if err := actor.Require(access.Instructor, access.Teach); err != nil {
		return Version{}, err
	}
	return s.Published(ctx, slug)
}

// revision is a transaction that holds a problem's lock and may give it one new version.
type revision struct {
	q      *store.Queries
	latest store.ProblemVersion
	author uuid.UUID
}

// revise runs change with the problem locked. Expected outputs are computed
// beforehand, outside the lock, so it refuses if their reference has changed since.
func (s *Service) revise(ctx context.Context, actor access.Actor, base Version, change func(revision) error) error {
	return s.store.InTx(ctx, func(q *store.Queries) error {
		problem, err := q.LockProblem(ctx, base.ProblemID)
		if err != nil {
			return err
		}
		latest, err := q.GetProblemVersion(ctx, store.GetProblemVersionParams{
			ProblemID: problem.ID, Version: problem.LatestVersion,
		})
		if err != nil {
			return err
		}
		if latest.Reference != base.reference {
			return fault.New(fault.Conflict, "the reference solution of %s changed meanwhile: try again", base.Slug)
		}
		return change(revision{q: q, latest: latest, author: actor.ID})
	})
}

// publish makes the new version, in which the tests named by closed end and those in opened begin.
func (r revision) publish(ctx context.Context, note string, closed []uuid.UUID, opened []testRow) error {
	var author *uuid.UUID
	if r.author != uuid.Nil {
		author = &r.author
	}
	id := r.latest.ProblemID
	number, err := r.q.AddProblemVersion(ctx, store.AddProblemVersionParams{
		ProblemID: id, Definition: r.latest.Definition, Reference: r.latest.Reference, Note: note, AuthorID: author,
	})
	if err != nil {
		return err
	}
	if err := r.q.CloseTests(ctx, store.CloseTestsParams{ProblemID: id, Version: number, Ids: closed}); err != nil {
		return err
	}
	open := store.OpenTestsParams{ProblemID: id, Version: number}
	for _, test := range opened {
		open.Ids = append(open.Ids, test.ID)
		open.InputHashes = append(open.InputHashes, store.Hash(test.Input))
		open.ExpectedHashes = append(open.ExpectedHashes, store.Hash(test.Expected))
		open.Visible = append(open.Visible, test.Visible)
		open.GroupNames = append(open.GroupNames, test.GroupName)
	}
	if err := r.q.OpenTests(ctx, open); err != nil {
		return err
	}
	return r.q.PublishLatestVersion(ctx, id)
}
