// Package courses holds the use cases for courses, their members and rosters.
package courses

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/accounts"
	"gavel/web/internal/app/audit"
	"gavel/web/internal/app/enrolment"
	"gavel/web/internal/app/fault"
	"gavel/web/internal/app/gradebook"
	"gavel/web/internal/app/paging"
	"gavel/web/internal/app/throttle"
)

const (
	maxSlugLength  = 64
	maxTitleLength = 200
)

var slugShape = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)

// Service carries out the use cases.
type Service struct {
	store    *store.Store
	accounts *accounts.Service

	// Accounts may be free to make, so an address is limited too, by a class's worth of mistakes.
	guessesByUser, guessesByAddress *throttle.Shared
}

// New returns the service.
func New(db *store.Store, users *accounts.Service) *Service {
	const period = 10 * time.Minute
	return &Service{
		store: db, accounts: users,
		guessesByUser:    throttle.NewShared(db, "wrong codes", 10, period),
		guessesByAddress: throttle.NewShared(db, "wrong codes from this address", 1000, period),
	}
}

// NewCourse describes a course to create. TimeZone is an IANA name.
type NewCourse struct{ Slug, Title, TimeZone string }

func (n NewCourse) tidied() NewCourse {
	return NewCourse{strings.TrimSpace(n.Slug), strings.TrimSpace(n.Title), strings.TrimSpace(n.TimeZone)}
}

func (n NewCourse) check() error {
	switch {
	case !slugShape.MatchString(n.Slug) || len(n.Slug) > maxSlugLength:
		return fault.Field("slug", "slug must be up to %d lower-case letters, digits and single hyphens, such as cs101-fall", maxSlugLength)
	case n.Title == "":
		return fault.Field("title", "title is missing")
	case n.TimeZone == "":
		return fault.Field("time_zone", "time_zone is missing: give a name such as America/New_York")
	}
	if err := cmp.Or(fault.CheckLine("title", n.Title, maxTitleLength), fault.CheckLine("time_zone", n.TimeZone, maxSlugLength)); err != nil {
		return err
	}
	if _, err := enrolment.LoadZone(n.TimeZone); err != nil {
		return fault.Field("time_zone", "time_zone %s", err)
	}
	return nil
}

// Create makes a course, with the actor as its instructor.
func (s *Service) Create(ctx context.Context, actor access.Actor, input NewCourse) (enrolment.Course, error) {
	input = input.tidied()
	if err := cmp.Or(actor.Require(access.Instructor, access.Teach), input.check()); err != nil {
		return enrolment.Course{}, err
	}
	zone, err := enrolment.LoadZone(input.TimeZone)
	if err != nil {
		return enrolment.Course{}, err
	}
	course := enrolment.Course{ID: store.NewID(), Slug: input.Slug, Title: input.Title, Zone: zone, Role: enrolment.Instructor}
	return course, s.store.InTx(ctx, func(q *store.Queries) error {
		err := q.CreateCourse(ctx, store.CreateCourseParams{ID: course.ID, Slug: input.Slug, Title: input.Title, TimeZone: input.TimeZone})
		if store.IsDuplicate(err, "courses_slug_key") {
			taken := fault.Field("slug", "slug %q is taken", input.Slug)
			taken.Code = fault.Conflict
			return taken
		}
		if err == nil && actor.ID != uuid.Nil { // the gavel command is nobody
			err = q.AddCreator(ctx, store.AddCreatorParams{CourseID: course.ID, UserID: actor.ID})
		}
		if err != nil {
			return err
		}
		return record(ctx, q, actor, course.ID, uuid.Nil, "course_created", "Created the course "+course.Slug)
	})
}

// Get returns a course in which the actor has at least the role.
func (s *Service) Get(ctx context.Context, actor access.Actor, slug string, role enrolment.Role) (enrolment.Course, error) {
	return enrolment.Find(ctx, s.store.Queries, actor, slug, role, access.Read)
}

// List returns the actor's courses by slug.
func (s *Service) List(ctx context.Context, actor access.Actor, page paging.Request) (paging.Page[enrolment.Course], error) {
	after, pageErr := page.Key()
	all, err := enrolment.Courses(ctx, s.store.Queries, actor)
	all = slices.DeleteFunc(all, func(c enrolment.Course) bool { return c.Slug <= after })
	slices.SortFunc(all, func(a, b enrolment.Course) int { return strings.Compare(a.Slug, b.Slug) })
	return paging.Cut(page, all, func(c enrolment.Course) string { return c.Slug }), cmp.Or(err, pageErr)
}

// Change sets the fields that are not nil.
type Change struct {
	Title, TimeZone *string
	// Review sees whom a new time zone affects.
	Review gradebook.Review
}

// Update changes a course. Deadlines are instants and stay; a new zone changes how they show and where late days end.
func (s *Service) Update(ctx context.Context, actor access.Actor, slug string, change Change) (enrolment.Course, error) {
	return s.edit(ctx, actor, slug, func(q *store.Queries, course enrolment.Course) error {
		zone := course.Zone.String()
		next := NewCourse{course.Slug, *cmp.Or(change.Title, &course.Title), *cmp.Or(change.TimeZone, &zone)}.tidied()
		if err := next.check(); err != nil {
			return err
		}
		if err := review(ctx, q, course, next.TimeZone, change.Review); err != nil {
			return err
		}
		err := q.UpdateCourse(ctx, store.UpdateCourseParams{ID: course.ID, Title: next.Title, TimeZone: next.TimeZone})
		if err != nil || next.TimeZone == zone {
			return err
		}
		return record(ctx, q, actor, course.ID, uuid.Nil, "time_zone_changed",
			fmt.Sprintf("Changed the time zone of %s from %s to %s", slug, zone, next.TimeZone))
	})
}

func review(ctx context.Context, q *store.Queries, course enrolment.Course, zoneName string, review gradebook.Review) error {
	if zoneName == course.Zone.String() {
		return review.Check(gradebook.Effect{})
	}
	zone, err := enrolment.LoadZone(zoneName)
	if err != nil {
		return err
	}
	effect, err := gradebook.ZoneEffect(ctx, q, course, zone)
	if err != nil {
		return err
	}
	return review.Check(effect)
}

// edit runs an instructor's change under the course's lock, and returns the course as it is afterwards,
// whether or not the change went through.
func (s *Service) edit(ctx context.Context, actor access.Actor, slug string, change func(*store.Queries, enrolment.Course) error) (after enrolment.Course, err error) {
	err = s.teach(ctx, actor, slug, func(q *store.Queries, course enrolment.Course) error {
		after = course
		if err := change(q, course); err != nil {
			return err
		}
		after, err = enrolment.Find(ctx, q, actor, slug, enrolment.Instructor, access.Teach)
		return err
	})
	return after, err
}

// teach runs work in a transaction that holds the course's lock, if the actor is still its instructor under the lock.
func (s *Service) teach(ctx context.Context, actor access.Actor, slug string, work func(*store.Queries, enrolment.Course) error) error {
	return s.store.InTx(ctx, func(q *store.Queries) error {
		course, err := enrolment.Find(ctx, q, actor, slug, enrolment.Instructor, access.Teach)
		if err != nil {
			return err
		}
		if err := q.LockCourseMembers(ctx, course.ID); err != nil {
			return err
		}
		if course, err = enrolment.Find(ctx, q, actor, slug, enrolment.Instructor, access.Teach); err != nil {
			return err
		}
		return work(q, course)
	})
}

func record(ctx context.Context, q *store.Queries, actor access.Actor, course, user uuid.UUID, action, summary string) error {
	return audit.Record(ctx, q, actor, audit.Change{Area: audit.Accounts, Action: action, Summary: summary, User: user, Course: course})
}
