package catalog

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"gavel/judge"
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
	// Exam is set if one keeps the answers from the reader. Tests then come without expected outputs, and nothing is explained.
	Exam *Exam

	reference string
}

// Standing says how far a problem is published, and whether the reader may change its definition.
type Standing struct {
	Published     int // the version that students get; 0 for a draft
	Latest        int
	EverPublished bool
	Authored      bool // not built in
	Editable      bool
	Staff         bool   // the reader may read its hidden tests
	Course        string // the slug of the course that it is private to, if any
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
	others := slices.DeleteFunc(judge.LanguagesToJudge(v.Problem), func(id string) bool { return id == language })
	return append([]string{language}, others...)
}

// Current returns the version that an actor reads, runs and submits to: the
// latest to one who may edit the problem, and the published one to all others.
func (s *Service) Current(ctx context.Context, actor access.Actor, slug string) (Version, error) {
	missing := fault.New(fault.NotFound, "there is no problem %q", slug)
	if !fault.IsPlainLine(slug) {
		return Version{}, missing
	}
	row, err := s.store.GetProblemFor(ctx, store.GetProblemForParams{Slug: slug, Reader: actor.Reader()})
	number := standingOf(row.Problem, actor).current()
	if store.IsNotFound(err) || err == nil && (row.Problem.Discarded || row.Role == roleOutsider || number == 0) {
		return Version{}, missing
	}
	if err != nil {
		return Version{}, err
	}
	exam, err := s.Exam(ctx, actor, row.Problem.ID)
	if err != nil {
		return Version{}, err
	}
	return s.versionAs(ctx, actor, row, number, exam)
}

// What the SQL function problem_role answers, besides "student".
const (
	roleStaff    = "staff"
	roleOutsider = "outsider"
)

func (s *Service) versionAs(ctx context.Context, actor access.Actor, row store.GetProblemForRow, number int, exam *Exam) (Version, error) {
	version, err := s.Version(ctx, row.Problem.ID, row.Problem.Slug, number)
	version.Standing, version.Exam = standingOf(row.Problem, actor), exam
	version.Standing.Staff, version.Standing.Course = row.Role == roleStaff && exam == nil, row.Course
	return version, err
}

// VersionFor is Version with the reader's standing and exam. The caller has checked that they may read it.
func (s *Service) VersionFor(ctx context.Context, actor access.Actor, problemID uuid.UUID, slug string, number int) (Version, error) {
	row, rowErr := s.store.GetProblemFor(ctx, store.GetProblemForParams{Slug: slug, Reader: actor.Reader()})
	exam, err := s.Exam(ctx, actor, problemID)
	if err := cmp.Or(rowErr, err); err != nil {
		return Version{}, err
	}
	return s.versionAs(ctx, actor, row, number, exam)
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
	return s.Taught(ctx, actor, access.Teach, slug)
}

// Taught is Current for an instructor. It refuses one who meets the problem as a course's student.
func (s *Service) Taught(ctx context.Context, actor access.Actor, scope access.Scope, slug string) (Version, error) {
	if err := actor.Require(access.Instructor, scope); err != nil {
		return Version{}, err
	}
	version, err := s.Current(ctx, actor, slug)
	if err != nil || version.Standing.Staff {
		return version, err
	}
	return Version{}, cmp.Or(version.Exam.Refuse("the tools for staff"),
		error(fault.New(fault.Forbidden, "only the staff of %s may do this", version.Standing.Course)))
}

// owned returns the latest version to one who may change the problem's definition.
func (s *Service) owned(ctx context.Context, actor access.Actor, scope access.Scope, slug string) (Version, error) {
	version, err := s.Taught(ctx, actor, scope, slug)
	switch {
	case err != nil || version.Standing.Editable:
		return version, err
	case !version.Standing.Authored:
		return Version{}, fault.New(fault.Forbidden, "%s is built in: copy it, and change the copy", slug)
	}
	return Version{}, fault.New(fault.Forbidden, "only the owner of %s or an administrator may do this: copy it, and change the copy", slug)
}
