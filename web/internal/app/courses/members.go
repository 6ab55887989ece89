package courses

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/paging"
)

// SignIn says whether a member can get into their account, and if not, who can help.
type SignIn string

// The states.
const (
	Active    SignIn = "active"
	Disabled  SignIn = "disabled"
	NeedsLink SignIn = "needs_link"
	LinkMade  SignIn = "link_made"
)

// Member is someone in a course. Name and Email are the roster's, or else the account's. An instructor can add any
// account, and learns its address only once its owner has accepted.
type Member struct {
	UserID                uuid.UUID
	Username, Name, Email string
	StudentID, Section    string
	Role                  enrolment.Role
	SignIn                SignIn
	// Accepted says that they let the staff see their practice and address.
	Accepted bool
	// Linkable says that the actor may make a sign-in link for them.
	Linkable bool
	JoinedAt time.Time
}

func memberFrom(course enrolment.Course, row store.ListCoursePeopleRow) Member {
	keys, user := row.CourseMember, row.User
	member := Member{
		UserID: user.ID, Username: user.Username, Email: keys.Email,
		Name:      cmp.Or(strings.TrimSpace(keys.GivenName+" "+keys.FamilyName), user.Name),
		StudentID: keys.StudentID, Section: keys.Section, Role: enrolment.Role(keys.Role), JoinedAt: keys.JoinedAt,
	}
	if member.Accepted = keys.Accepted; member.Accepted {
		member.Email = cmp.Or(keys.Email, user.Email)
	}
	member.Linkable = row.Unclaimed && !user.Disabled && course.Is(enrolment.Instructor)
	switch {
	case user.Disabled:
		member.SignIn = Disabled
	case !row.Unclaimed:
		member.SignIn = Active
	case row.HasLink:
		member.SignIn = LinkMade
	default:
		member.SignIn = NeedsLink
	}
	return member
}

// loadMembers returns every member, or only the one with the username if that is not empty.
func loadMembers(ctx context.Context, q *store.Queries, course enrolment.Course, username string) ([]Member, error) {
	if !fault.IsPlainLine(username) {
		return nil, nil
	}
	rows, err := q.ListCoursePeople(ctx, store.ListCoursePeopleParams{CourseID: course.ID, Username: username, RowLimit: math.MaxInt32})
	return paging.Map(rows, func(row store.ListCoursePeopleRow) Member { return memberFrom(course, row) }), err
}

func findMember(ctx context.Context, q *store.Queries, course enrolment.Course, username string) (Member, error) {
	found, err := loadMembers(ctx, q, course, username)
	if err != nil || len(found) == 0 || username == "" {
		return Member{}, cmp.Or[error](err, fault.New(fault.NotFound, "%s has no member %q", course.Slug, username))
	}
	return found[0], nil
}

// People returns a course with all its members by username, to its staff.
func (s *Service) People(ctx context.Context, actor access.Actor, slug string) (enrolment.Course, []Member, error) {
	course, err := s.Get(ctx, actor, slug, enrolment.Assistant)
	if err != nil {
		return course, nil, err
	}
	members, err := loadMembers(ctx, s.store.Queries, course, "")
	return course, members, err
}

// Members returns a page of People.
func (s *Service) Members(ctx context.Context, actor access.Actor, slug string, page paging.Request) (paging.Page[Member], error) {
	after, pageErr := page.Key()
	course, err := s.Get(ctx, actor, slug, enrolment.Assistant)
	if err = cmp.Or(err, pageErr); err != nil {
		return paging.Page[Member]{}, err
	}
	rows, err := s.store.ListCoursePeople(ctx, store.ListCoursePeopleParams{CourseID: course.ID, After: after, RowLimit: page.Rows()})
	members := paging.Map(rows, func(row store.ListCoursePeopleRow) Member { return memberFrom(course, row) })
	return paging.Cut(page, members, func(m Member) string { return m.Username }), err
}

// Add brings an existing account into a course. It refuses a member, whose role stays.
func (s *Service) Add(ctx context.Context, actor access.Actor, slug, username string, role enrolment.Role) (Member, error) {
	return s.setRole(ctx, actor, slug, username, role, false)
}

// SetRole adds an existing account to a course, or changes its role there.
func (s *Service) SetRole(ctx context.Context, actor access.Actor, slug, username string, role enrolment.Role) (Member, error) {
	return s.setRole(ctx, actor, slug, username, role, true)
}

func (s *Service) setRole(ctx context.Context, actor access.Actor, slug, username string, role enrolment.Role, mayChange bool) (member Member, err error) {
	err = s.teach(ctx, actor, slug, func(q *store.Queries, course enrolment.Course) error {
		if !slices.Contains(enrolment.Roles, role) {
			return fault.Field("role", "role %q is not one of student, assistant and instructor", role)
		}
		user, err := findAccount(ctx, q, strings.TrimSpace(username))
		if err != nil {
			return err
		}
		member, err = findMember(ctx, q, course, user.Username)
		if err == nil && !mayChange {
			refusal := fault.Field("username", "%q is a member already, with the role %s. Nothing was changed: to change their role, choose them in the list",
				member.Username, member.Role)
			refusal.Code = fault.Conflict
			return refusal
		}
		if err != nil && fault.From(err).Code != fault.NotFound || member.Role == role {
			return err
		}
		if err := keepAnInstructor(ctx, q, course, member); err != nil {
			return err
		}
		action, summary := "member_added", fmt.Sprintf("Added to %s as %s", slug, role)
		if member.Role != "" {
			action, summary = "member_role_changed", fmt.Sprintf("Changed the role in %s from %s to %s", slug, member.Role, role)
		}
		if err := q.SetMemberRole(ctx, store.SetMemberRoleParams{CourseID: course.ID, UserID: user.ID, Role: string(role)}); err != nil {
			return err
		}
		if member, err = findMember(ctx, q, course, user.Username); err != nil {
			return err
		}
		return record(ctx, q, actor, course.ID, user.ID, action, summary)
	})
	return member, err
}

func findAccount(ctx context.Context, q *store.Queries, username string) (store.User, error) {
	missing := fault.Field("username", "there is no user %.100q: they need an account first", username)
	if !fault.IsPlainLine(username) {
		return store.User{}, missing
	}
	user, err := q.GetUser(ctx, username)
	if store.IsNotFound(err) || user.MergedInto != nil {
		return user, missing
	}
	return user, err
}

// Remove takes someone out of a course. Their keys, submissions, extensions and overrides stay, and count again if they return.
func (s *Service) Remove(ctx context.Context, actor access.Actor, slug, username string) error {
	return s.teach(ctx, actor, slug, func(q *store.Queries, course enrolment.Course) error {
		member, err := findMember(ctx, q, course, username)
		if err != nil {
			return err
		}
		if err := keepAnInstructor(ctx, q, course, member); err != nil {
			return err
		}
		if err := q.RemoveMember(ctx, store.RemoveMemberParams{CourseID: course.ID, UserID: member.UserID}); err != nil {
			return err
		}
		return record(ctx, q, actor, course.ID, member.UserID, "member_removed", fmt.Sprintf("Removed as %s from %s", member.Role, slug))
	})
}

// keepAnInstructor refuses to let the member give up their role if no other instructor could sign in.
func keepAnInstructor(ctx context.Context, q *store.Queries, course enrolment.Course, member Member) error {
	if member.Role != enrolment.Instructor {
		return nil
	}
	other, err := q.HasOtherInstructor(ctx, store.HasOtherInstructorParams{CourseID: course.ID, UserID: member.UserID})
	if err == nil && !other {
		return fault.New(fault.Conflict, "%q is the last instructor of %s: appoint another first", member.Username, course.Slug)
	}
	return err
}

// Member returns a course with one of its members, to its instructors.
func (s *Service) Member(ctx context.Context, actor access.Actor, slug, username string) (enrolment.Course, Member, error) {
	course, err := s.Get(ctx, actor, slug, enrolment.Instructor)
	if err != nil {
		return course, Member{}, err
	}
	member, err := findMember(ctx, s.store.Queries, course, username)
	return course, member, err
}
