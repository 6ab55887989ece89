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

	// Standing is set where the version was found by its slug.
	Standing Standing

	reference string
}

// Standing says how far a problem is published, and whether the reader may change its definition.
type Standing struct {
	Published     int // the version that students get; 0 for a draft
	Latest        int
	EverPublished bool
	Authored      bool // not built in
	Editable      bool
}

// IsDraft reports whether students get no version at all.
func (s Standing) IsDraft() bool { return s.Authored && s.Published == 0 }

// HasUnpublishedEdits reports whether students get an earlier definition than the latest.
func (s Standing) HasUnpublishedEdits() bool { return s.Published != 0 && s.Published != s.Latest }

func standingOf(problem store.Problem, actor access.Actor) Standing {
	standing := Standing{Latest: problem.LatestVersion, EverPublished: problem.EverPublished, Authored: problem.OwnerID != nil}
	standing.Editable = standing.Authored && (actor.Is(access.Admin) || actor.Is(access.Instructor) && *problem.OwnerID == actor.ID)
	if problem.PublishedVersion != nil {
		standing.Published = *problem.PublishedVersion
	}
	return standing
}

// current is the number of the version that the reader works with.
func (s Standing) current() int {
	if s.Editable {
		return s.Latest
	}
	return s.Published
}

// JudgingLanguages lists what a worker needs to judge a program in a language.
func (v Version) JudgingLanguages(language string) []string {
	if v.Checker == nil || v.Checker.Language == language {
		return []string{language}
	}
	return []string{language, v.Checker.Language}
}

// Published returns the version of a problem that students' submissions are judged by.
func (s *Service) Published(ctx context.Context, slug string) (Version, error) {
	return s.Current(ctx, access.Actor{}, slug)
}

// Current returns the version that an actor reads, runs and submits to: the
// latest to one who may edit the problem, and the published one to all others.
func (s *Service) Current(ctx context.Context, actor access.Actor, slug string) (Version, error) {
	missing := fault.New(fault.NotFound, "there is no problem %q", slug)
	if !fault.IsPlainLine(slug) {
		return Version{}, missing
	}
	problem, err := s.store.GetProblem(ctx, slug)
	standing := standingOf(problem, actor)
	if store.IsNotFound(err) || err == nil && (problem.Discarded || standing.current() == 0) {
		return Version{}, missing
	}
	if err != nil {
		return Version{}, err
	}
	version, err := s.Version(ctx, problem.ID, slug, standing.current())
	version.Standing = standing
	return version, err
}

// Version returns a version that a submission or a sheet names.
func (s *Service) Version(ctx context.Context, problemID uuid.UUID, slug string, number int) (Version, error) {
	key := versionKey{problemID, number}
	if version, ok := s.versions.Get(key); ok {
		version.Slug = slug // discarding a draft changes it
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

// editable returns the version that an instructor's change to the tests starts from.
func (s *Service) editable(ctx context.Context, actor access.Actor, slug string) (Version, error) {
	if err := actor.Require(access.Instructor, access.Teach); err != nil {
		return Version{}, err
	}
	return s.Current(ctx, actor, slug)
}

// owned returns the latest version to one who may change the problem's definition.
func (s *Service) owned(ctx context.Context, actor access.Actor, scope access.Scope, slug string) (Version, error) {
	if err := actor.Require(access.Instructor, scope); err != nil {
		return Version{}, err
	}
	version, err := s.Current(ctx, actor, slug)
	switch {
	case err != nil || version.Standing.Editable:
		return version, err
	case !version.Standing.Authored:
		return Version{}, fault.New(fault.Forbidden, "%s is built in: copy it, and change the copy", slug)
	}
	return Version{}, fault.New(fault.Forbidden, "only the owner of %s or an administrator may do this: copy it, and change the copy", slug)
}
