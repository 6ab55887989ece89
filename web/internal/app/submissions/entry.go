package submissions

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/catalog"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/grading"
)

// Target names the assignment that work counts for, by slugs. The zero Target is practice.
type Target struct{ Course, Assignment string }

// IsPractice reports whether the work counts for nothing.
func (t Target) IsPractice() bool { return t == Target{} }

// Entry is one of an assignment's problems, as one member of the course may hand it in.
type Entry struct {
	Course     enrolment.Course
	Assignment enrolment.Assignment
	Problem    enrolment.Assigned
	Policy     grading.Policy // with the member's extension
	Used       int            // attempts

	user uuid.UUID
}

var errPinMoved = errors.New("a rejudge has moved the assignment to another version")

// Entry returns what the actor needs to know before handing a problem in.
func (s *Service) Entry(ctx context.Context, actor access.Actor, target Target, slug string) (Entry, error) {
	return s.entry(ctx, actor, access.Read, target, slug)
}

func (s *Service) entry(ctx context.Context, actor access.Actor, scope access.Scope, target Target, slug string) (e Entry, err error) {
	switch {
	case target.Course == "":
		return e, fault.Field("course", "course is missing: give it with assignment, or neither for practice")
	case target.Assignment == "":
		return e, fault.Field("assignment", "assignment is missing: give it with course, or neither for practice")
	}
	q := s.store.Queries
	if e.Course, err = enrolment.Find(ctx, q, actor, target.Course, enrolment.Student, scope); err != nil {
		return e, err
	}
	if e.Assignment, err = e.Course.Assignment(ctx, q, target.Assignment); err != nil {
		return e, err
	}
	i := slices.IndexFunc(e.Assignment.Problems, func(p enrolment.Assigned) bool { return p.Slug == slug })
	if i < 0 {
		return e, fault.New(fault.NotFound, "%s has no problem %q", e.Assignment.Slug, slug)
	}
	policies, err := enrolment.Policies(ctx, q, actor.ID, e.Assignment)
	if err != nil {
		return e, err
	}
	e.Problem, e.Policy, e.user = e.Assignment.Problems[i], policies[0], actor.ID
	e.Used, err = e.countAttempts(ctx, q)
	return e, err
}

// workOn returns the version that judges work for the target, and its Entry unless it is practice.
func (s *Service) workOn(ctx context.Context, actor access.Actor, target Target, slug string) (catalog.Version, *Entry, error) {
	if target.IsPractice() {
		version, err := s.catalog.Current(ctx, actor, slug)
		return version, nil, err
	}
	e, err := s.entry(ctx, actor, access.Submit, target, slug)
	if err != nil {
		return catalog.Version{}, nil, err
	}
	version, err := s.catalog.Version(ctx, e.Problem.ProblemID, slug, e.Problem.Version)
	return version, &e, err
}

// Target names the entry's assignment.
func (e Entry) Target() Target { return Target{Course: e.Course.Slug, Assignment: e.Assignment.Slug} }

// IsTrial reports whether the member is staff, whom neither dates nor the attempt limit bind.
func (e Entry) IsTrial() bool { return e.Course.Is(enrolment.Assistant) }

// Allows reports whether the assignment takes programs in a language.
func (e Entry) Allows(language string) bool {
	return len(e.Assignment.Languages) == 0 || slices.Contains(e.Assignment.Languages, language)
}

// Refusal says why work received at that time is not taken. It is nil if it is.
func (e Entry) Refusal(at time.Time) error {
	name, policy := e.Assignment.Title, e.Policy
	switch {
	case e.IsTrial():
		return nil
	case policy.IsClosed(at):
		return fault.New(fault.Forbidden, "%s closed for you on %s, and this arrived on %s: ask the course's staff for an extension",
			name, e.clock(policy.ClosesAt()), e.clock(at))
	case !policy.IsOpen(at):
		return fault.New(fault.Forbidden, "%s opens on %s, and is due on %s", name, e.clock(policy.OpensAt), e.clock(policy.DueAt))
	case policy.MaxAttempts > 0 && e.Used >= policy.MaxAttempts:
		return fault.New(fault.Forbidden, "you have no attempts left at %s: %s, due on %s, allows %d",
			e.Problem.Slug, name, e.clock(policy.DueAt), policy.MaxAttempts)
	}
	return nil
}

func (e Entry) clock(at time.Time) string {
	return at.In(e.Course.Zone).Format("Mon 2 Jan 2006, 15:04:05 MST")
}

// checkForm refuses code for a sheet, a sheet for code, and a language that is not allowed.
func (e Entry) checkForm(kind Kind, language string) error {
	name, due := e.Assignment.Title, e.clock(e.Policy.DueAt)
	switch isSheet := e.Problem.SheetQuestions > 0; {
	case isSheet && kind != KindSheet:
		return fault.Field("problem", "%s, due on %s, takes %s as an answer sheet: draw one", name, due, e.Problem.Slug)
	case !isSheet && kind != KindCode:
		return fault.Field("problem", "%s, due on %s, takes %s as code", name, due, e.Problem.Slug)
	case kind == KindCode && !e.Allows(language):
		return fault.Field("language", "%s, due on %s, does not take the language %s: use %s",
			name, due, language, strings.Join(e.Assignment.Languages, " or "))
	}
	return nil
}

// admit refuses work that its assignment does not take, and practice during an exam on the problem.
func (s *Service) admit(ctx context.Context, actor access.Actor, e *Entry, row store.CreateSubmissionParams) error {
	if e != nil {
		if err := e.checkForm(Kind(row.Kind), row.Language); err != nil {
			return err
		}
		return e.Refusal(row.CreatedAt)
	}
	return s.catalog.RefuseInExam(ctx, actor, row.ProblemID, "practice submissions and sheets")
}

// hold checks the pin and the attempts again, and keeps both as they are until the transaction ends. Practice has neither.
func (e *Entry) hold(ctx context.Context, q *store.Queries, received time.Time) error {
	if e == nil {
		return nil
	}
	if err := q.ShareAssignment(ctx, e.Assignment.ID); err != nil {
		return err
	}
	if err := q.LockAttempts(ctx, e.user); err != nil {
		return err
	}
	pin, err := q.GetPin(ctx, store.GetPinParams{AssignmentID: e.Assignment.ID, ProblemID: e.Problem.ProblemID})
	if store.IsNotFound(err) || err == nil && (pin.ProblemVersion != e.Problem.Version || pin.SheetQuestions != e.Problem.SheetQuestions) {
		return errPinMoved
	}
	if err != nil {
		return err
	}
	if e.Used, err = e.countAttempts(ctx, q); err != nil {
		return err
	}
	return e.Refusal(received)
}

func (e Entry) countAttempts(ctx context.Context, q *store.Queries) (int, error) {
	return q.CountAttempts(ctx, store.CountAttemptsParams{AssignmentID: e.Assignment.ID, UserID: e.user, ProblemID: e.Problem.ProblemID})
}

func (e *Entry) assignmentID() *uuid.UUID {
	if e == nil {
		return nil
	}
	return &e.Assignment.ID
}

// onReceipt notes the time before anything can wait, and tries again with that time if the pin moves meanwhile.
func onReceipt[T any](try func(received time.Time) (T, error)) (T, error) {
	received := time.Now()
	for {
		if result, err := try(received); !errors.Is(err, errPinMoved) {
			return result, err
		}
	}
}
