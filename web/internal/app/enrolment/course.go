// Package enrolment answers what every use case about a course asks first:
// what the actor is in it, and what its assignments' rules are for them.
package enrolment

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"
	_ "time/tzdata" // deadlines must not depend on the server having a zone database

	"github.com/google/uuid"

	"gavel/store"
	"gavel/web/internal/app/access"
	"gavel/web/internal/app/fault"
)

// Role is a member's standing in one course, whatever it is on the site.
type Role string

// The roles. An assistant sees what an instructor sees, and gives extensions and overrides.
const (
	Student    Role = "student"
	Assistant  Role = "assistant"
	Instructor Role = "instructor"
)

// Roles lists the roles from least to most powerful.
var Roles = []Role{Student, Assistant, Instructor}

// Course is a course as one actor stands to it. An administrator is an instructor of every course.
type Course struct {
	ID          uuid.UUID
	Slug, Title string
	Zone        *time.Location
	JoinCode    string // shown to staff only; empty if joining by code is off
	Role        Role
	Unaccepted  bool // staff added the actor, who has not let them see their practice and address
}

// Is reports whether the actor has the role in the course, or a higher one.
func (c Course) Is(role Role) bool { return slices.Index(Roles, c.Role) >= slices.Index(Roles, role) }

// Find returns a course in which the actor has at least the role. To an outsider it does not exist.
func Find(ctx context.Context, q *store.Queries, actor access.Actor, slug string, role Role, scope access.Scope) (Course, error) {
	if err := actor.Require(access.Student, scope); err != nil {
		return Course{}, err
	}
	missing := fault.New(fault.NotFound, "you have no course %q", slug)
	if !fault.IsPlainLine(slug) {
		return Course{}, missing
	}
	row, err := q.GetCourseForUser(ctx, store.GetCourseForUserParams{UserID: actor.ID, Slug: slug})
	if store.IsNotFound(err) || err == nil && row.Role == "" && !actor.Is(access.Admin) {
		return Course{}, missing
	}
	if err != nil {
		return Course{}, err
	}
	course, err := courseFrom(actor, row.Course, Role(row.Role))
	course.Unaccepted = row.Unaccepted
	if err == nil && !course.Is(role) {
		return Course{}, fault.New(fault.Forbidden, "this needs the role %s in %s, and yours is %s", role, slug, course.Role)
	}
	return course, err
}

// Courses returns the actor's courses by slug: every course, for an administrator.
func Courses(ctx context.Context, q *store.Queries, actor access.Actor) ([]Course, error) {
	if err := actor.Require(access.Student, access.Read); err != nil {
		return nil, err
	}
	rows, err := q.ListCoursesForUser(ctx, store.ListCoursesForUserParams{
		UserID: actor.ID, AllCourses: actor.Is(access.Admin), RowLimit: math.MaxInt32,
	})
	courses := make([]Course, len(rows))
	for i := 0; i < len(rows) && err == nil; i++ {
		courses[i], err = courseFrom(actor, rows[i].Course, Role(rows[i].Role))
		courses[i].Unaccepted = rows[i].Unaccepted
	}
	return courses, err
}

func courseFrom(actor access.Actor, row store.Course, role Role) (Course, error) {
	if actor.Is(access.Admin) {
		role = Instructor
	}
	zone, err := LoadZone(row.TimeZone)
	course := Course{ID: row.ID, Slug: row.Slug, Title: row.Title, Zone: zone, Role: role}
	if row.JoinCode != nil && course.Is(Assistant) {
		course.JoinCode = *row.JoinCode
	}
	return course, err
}

var zones sync.Map // by name; loading one reads a file

// LoadZone returns a named time zone. It refuses "Local", which would be the server's.
func LoadZone(name string) (*time.Location, error) {
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || name == "" || name == "Local" {
		return nil, fmt.Errorf("%q is not a time zone's name, such as America/New_York", name)
	}
	zones.Store(name, zone)
	return zone, nil
}
