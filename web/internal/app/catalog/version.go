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

// Standing says how far a problem is published, and what the reader may do with it.
type Standing struct {
	// Published is the version that students get, and 0 if there is none. Of a built-in problem it is the reader's:
	// the one with the tests of their instructors, or of their colleagues.
	Published     int
	Latest        int
	EverPublished bool
	Authored      bool   // not built in
	Editable      bool   // the reader may change its definition
	Manages       bool   // the reader may change it for everybody: Editable, or an administrator if it is built in
	Staff         bool   // the reader may read its hidden tests
	Course        string // the slug of the course that it is private to, if any

	supplements selection
}

// IsDraft reports whether students get no version at all.
func (s Standing) IsDraft() bool { return s.Authored && s.Published == 0 }

// HasUnpublishedEdits reports whether students get an earlier definition than the latest.
func (s Standing) HasUnpublishedEdits() bool { return s.Published != 0 && s.Published != s.Latest }

// MayAddTests reports whether the reader, if an instructor, may add tests and set groups.
func (s Standing) MayAddTests() bool { return s.Staff && (s.Editable || !s.Authored) }

func (s *Service) standingOf(ctx context.Context, actor access.Actor, row store.GetProblemForRow) (standing Standing, err error) {
	problem := row.Problem
	standing = Standing{
		Latest: problem.LatestVersion, EverPublished: problem.EverPublished, Authored: problem.OwnerID != nil,
		Editable: row.Edits && actor.Is(access.Instructor), Staff: row.Role == roleStaff, Course: row.Course,
	}
	standing.Manages = standing.Editable || actor.Is(access.Admin)
	if problem.PublishedVersion != nil {
		standing.Published = *problem.PublishedVersion
	}
	if problem.Supplemented {
		standing.Published, standing.supplements, err = s.supplemented(ctx, problem, readerOf(actor, problem.ID))
		standing.Latest = standing.Published
	}
	return standing, err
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
	if store.IsNotFound(err) || err == nil && (row.Problem.Discarded || row.Role == roleOutsider) {
		return Version{}, missing
	}
	if err != nil {
		return Version{}, err
	}
	standing, standingErr := s.standingOf(ctx, actor, row)
	exam, err := s.Exam(ctx, actor, row.Problem.ID)
	if err := cmp.Or(standingErr, err); err != nil {
		return Version{}, err
	}
	if standing.current() == 0 {
		return Version{}, missing
	}
	return s.versionAs(ctx, row.Problem, standing, standing.current(), exam)
}

// What the SQL function problem_role answers, besides "student".
const (
	roleStaff    = "staff"
	roleOutsider = "outsider"
)

func (s *Service) versionAs(ctx context.Context, problem store.Problem, standing Standing, number int, exam *Exam) (Version, error) {
	version, err := s.Version(ctx, problem.ID, problem.Slug, number)
	standing.Staff = standing.Staff && exam == nil
	version.Standing, version.Exam = standing, exam
	return version, err
}

// VersionFor is Reworded with the reader's standing and exam. The caller has checked that they may read it.
func (s *Service) VersionFor(ctx context.Context, actor access.Actor, problemID uuid.UUID, slug string, number int) (Version, error) {
	row, rowErr := s.store.GetProblemFor(ctx, store.GetProblemForParams{Slug: slug, Reader: actor.Reader()})
	exam, err := s.Exam(ctx, actor, problemID)
	if err := cmp.Or(rowErr, err); err != nil {
		return Version{}, err
	}
	standing, err := s.standingOf(ctx, actor, row)
	if err == nil && standing.Staff && row.Problem.Supplemented && !actor.Is(access.Admin) {
		var others bool
		others, err = s.store.HoldsOthersSupplements(ctx, store.HoldsOthersSupplementsParams{
			ProblemID: problemID, Version: number, Reader: actor.ID, InstructorIds: standing.supplements.instructors(),
		})
		standing.Staff = !others
	}
	if err != nil {
		return Version{}, err
	}
	version, err := s.versionAs(ctx, row.Problem, standing, number, exam)
	if err != nil || number >= row.Problem.LatestVersion {
		return version, err
	}
	return s.reword(ctx, version)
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
