package catalog

import (
	"context"

	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// These are the gates of the use cases for instructors, from the widest to the narrowest. Each returns what Current does.

// Overseen admits any instructor who may read the statement, unless they meet the problem as a course's student.
// Its caller shows hidden tests and solutions only if the standing is Staff.
func (s *Service) Overseen(ctx context.Context, actor access.Actor, scope access.Scope, slug string) (Version, error) {
	if err := actor.Require(access.Instructor, scope); err != nil {
		return Version{}, err
	}
	version, err := s.Current(ctx, actor, slug)
	switch {
	case err != nil:
		return Version{}, err
	case version.Exam != nil:
		return Version{}, version.Exam.Refuse("the tools for staff")
	case !version.Standing.Staff && version.Standing.Course != "":
		return Version{}, fault.New(fault.Forbidden, "only the staff of %s may do this", version.Standing.Course)
	}
	return version, nil
}

// Taught admits the instructors who may read the problem's hidden tests and solutions.
func (s *Service) Taught(ctx context.Context, actor access.Actor, scope access.Scope, slug string) (Version, error) {
	version, err := s.Overseen(ctx, actor, scope, slug)
	if err == nil && !version.Standing.Staff {
		return Version{}, fault.New(fault.Forbidden, "the tests and solutions of %s are only for its owner, the staff of its course and administrators: "+
			"you can assign it as it is, or ask its owner for an export", slug)
	}
	return version, err
}

// Testable admits those who may change the problem's tests: its editors, and any instructor if it is built in.
func (s *Service) Testable(ctx context.Context, actor access.Actor, slug string) (Version, error) {
	version, err := s.Taught(ctx, actor, access.Teach, slug)
	if err == nil && !version.Standing.MayAddTests() {
		return Version{}, errNotEditor(slug)
	}
	return version, err
}

// Extensible is Testable for adding, removing and grouping tests, which not every problem allows.
func (s *Service) Extensible(ctx context.Context, actor access.Actor, slug string) (Version, error) {
	version, err := s.Testable(ctx, actor, slug)
	if err != nil {
		return Version{}, err
	}
	return version, version.RefuseOwnTests()
}

// Managed admits those who may change the problem for everybody who uses it.
func (s *Service) Managed(ctx context.Context, actor access.Actor, slug string) (Version, error) {
	version, err := s.Testable(ctx, actor, slug)
	if err == nil && !version.Standing.Manages {
		return Version{}, fault.New(fault.Forbidden, "%s is built in and shared by every course, so only an administrator may do this: copy it, and change the copy", slug)
	}
	return version, err
}

// owned admits those who may change the problem's definition.
func (s *Service) owned(ctx context.Context, actor access.Actor, scope access.Scope, slug string) (Version, error) {
	version, err := s.Taught(ctx, actor, scope, slug)
	switch {
	case err != nil || version.Standing.Editable:
		return version, err
	case !version.Standing.Authored:
		return Version{}, fault.New(fault.Forbidden, "%s is built in: copy it, and change the copy", slug)
	}
	return Version{}, errNotEditor(slug)
}

func errNotEditor(slug string) error {
	return fault.New(fault.Forbidden, "only the owner of %s, the instructors of its course and administrators may do this: copy it, and change the copy", slug)
}
